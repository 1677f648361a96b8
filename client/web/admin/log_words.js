// The log in plain words.

import { t } from '../words/language.js';
import { roleName } from './people.js';

/** @import { Happening, LogEntry } from '../link/schema.js' */

/** @param {LogEntry} entry */
export function describeAct(entry) {
  // The first admin may have had a guest's name until that very act.
  const actor = entry.by === entry.target ? entry.target_name : entry.by_name;
  const by = entry.by === null ? t('The host') : actor;
  const name = entry.target_name || entry.target || t('an address'); // Only admins are told which.
  /** @type {Record<string, string | undefined>} */
  const sentences = {
    mute: t('{by} muted {name}', { by, name }),
    unmute: t('{by} unmuted {name}', { by, name }),
    rename: t('{by} renamed {name}', { by, name }),
    ban: t('{by} banned {name}', { by, name }),
    unban: t('{by} lifted the ban on {name}', { by, name }),
    close_report: t('{by} closed a report about {name}', { by, name }),
    close_room: t('{by} closed room {name}', { by, name }),
    delete_game: t('{by} deleted game {name}', { by, name }),
    delete_tournament: t('{by} deleted the tournament {name}', { by, name }),
    delete_study: t('{by} deleted a study of {name}', { by, name }),
    approve: t('{by} approved {name}', { by, name }),
    set_role: t('{by} changed the role of {name}', { by, name }),
    create_account: t('{by} made an account for {name}', { by, name }),
    reset_password: t('{by} reset the password of {name}', { by, name }),
    remove_account: t('{by} deleted the account of {name}', { by, name }),
    create_class: t('{by} made the class {name}', { by, name }),
    set_class: t('{by} changed the class {name}', { by, name }),
    delete_class: t('{by} deleted the class {name}', { by, name }),
    add_pupil: t('{by} added the pupil {name}', { by, name }),
    release_pupil: t('{by} released the pupil {name}', { by, name }),
    announce: entry.detail ? t('{by} put up a notice', { by }) : t('{by} took the notice down', { by }),
    backup: t('{by} made a backup', { by }),
  };
  return sentences[entry.act] ?? `${by}: ${entry.act} ${name}`;
}

/** @param {LogEntry} entry */
export function describeDetail({ act, detail }) {
  if (act === 'rename') return t('New name: {name}', { name: detail });
  if (act === 'close_report') return '';
  if (act !== 'set_role' && act !== 'create_account') return detail;
  return detail
    .split(' ')
    .map((word) => (word === 'teacher' ? t('Teacher') : roleName(word)))
    .join(' · ');
}

/** @param {Happening} happening */
export function describeHappening({ kind, names }) {
  const [name, other] = names;
  /** @type {Record<string, string | undefined>} */
  const sentences = {
    arrival: t('{name} arrived', { name }),
    registration: t('{name} registered', { name }),
    refused_login: t('A login as {name} was refused', { name }),
    game: t('{name} and {other} finished a game', { name, other }),
  };
  return sentences[kind] ?? `${kind}: ${names.join(', ')}`;
}
