// A tournament's log in plain words.

import { t } from '../../words/language.js';
import { formatSpan } from '../../words/spans.js';
import { describeCause } from './refusals.js';
import { formatOutcome } from './terms.js';

/** @import { Ruling } from '../../link/schema.js' */

/** @param {Ruling} act @param {string} by */
function describeResult({ result, was }, by) {
  const [now, before] = [result, was].map((each) => (each ? formatOutcome(each) : ''));
  if (!now) return t('{by} cleared the result {before}', { by, before });
  return before
    ? t('{by} corrected {before} to {now}', { by, before, now })
    : t('{by} set the result {now}', { by, now });
}

/** @param {Ruling} act @param {string} name Its entrant's. */
export function describeAct(act, name) {
  const by = act.by ?? t('The server');
  const { subject = '', text = '', board } = act;
  const time = formatSpan(act.ms ?? 0);
  /** @type {Record<string, string | undefined>} */
  const sentences = {
    create: t('{by} created the tournament', { by }),
    import: t('{by} imported the tournament', { by }),
    change: t('{by} changed the settings', { by }),
    add_deputy: t('{by} made {subject} a deputy', { by, subject }),
    remove_deputy: t('{by} removed the deputy {subject}', { by, subject }),
    admit: t('{by} admitted {name}', { by, name }),
    reject: t('{by} turned down an application', { by }),
    add_entrant: t('{by} added {name}', { by, name }),
    edit_entrant: t('{by} edited {name}', { by, name }),
    withdraw: t('{by} withdrew {name}', { by, name }),
    return: t('{by} took {name} back', { by, name }),
    check_in: t('{by} checked {name} in', { by, name }),
    check_out: t('{by} undid the check-in of {name}', { by, name }),
    answer_call: t('{by} answered the call of {name}', { by, name }),
    no_show: t('{name} did not come', { name }),
    pair: t('{by} started the round', { by }),
    arrange: t('{by} started the round, paired by hand', { by }),
    no_pairing: `${t('The round could not be paired.')} ${describeCause(text) ?? text}`,
    unpair: t('{by} took the round back', { by }),
    result: describeResult(act, by),
    replay: t('{by} had the game replayed', { by }),
    pause: board ? t('{by} paused the game', { by }) : t('{by} paused the tournament', { by }),
    resume: board ? t('{by} resumed the game', { by }) : t('{by} resumed the tournament', { by }),
    add_time: name
      ? t('{by} gave {name} {time} more', { by, name, time })
      : t('{by} gave both {time} more', { by, time }),
    tell: text ? t('{by} said: {text}', { by, text }) : t('{by} spoke to the players', { by }),
    finish: t('{by} ended the tournament', { by }),
  };
  return sentences[act.act] ?? `${by}: ${act.act}`;
}

/** @param {Ruling} act */
export function describePlace({ round, board }) {
  if (!round) return '';
  return board ? t('Round {round}, board {board}', { round, board }) : t('Round {round}', { round });
}
