import { t } from '../words/language.js';
import { describePlayers } from '../words/names.js';
import { describeSettings } from '../words/rules.js';
import { named, row, tag, watchLink } from './rows.js';

/** @import { Listing } from '../link/schema.js' */
/** @import { Child } from '../look/dom.js' */

/** @param {Listing & { move_count?: number }} room @param {Child} [control] */
export function roomRow(room, control) {
  const { code, status, settings, locked, spectators, move_count: moves } = room;
  const players = room.seats.some(Boolean) ? describePlayers(room) : code;
  const title = [named(players), status === 'playing' && tag(t('Playing|room'), 'good')];
  const facts = [
    code,
    status === 'finished' && t('Finished'),
    (locked || !settings.public) && t('Private'),
    describeSettings(settings),
    moves ? t('Moves: {count}', { count: moves }) : null,
    spectators > 0 && t('Watching: {count}', { count: spectators }),
  ];
  return row(title, facts, watchLink(code, players), control);
}
