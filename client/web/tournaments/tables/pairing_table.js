import { html } from '../../look/dom.js';
import { named } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { entrantOf, nameOf } from '../facts.js';
import { byeName, formatOutcome } from '../words/terms.js';
import { cell, head, table } from './cells.js';

/** @import { Bye, PairedGame, Tournament } from '../../link/schema.js' */

/** A round's games, and then its byes but for those who have left. @param {Tournament} event @param {number} round */
export function linesOf(event, round) {
  const { games = [], byes = [] } = event.pairings[round - 1] ?? {};
  const isNews = (/** @type {Bye} */ bye) => bye.kind !== 'zero' || !entrantOf(event, bye.entrant).withdrawn;
  return [...(event.system === 'arena' ? [...games].reverse() : games), ...byes.filter(isNews)];
}

/** For paper and the projector. @param {Tournament} event @param {(PairedGame | Bye)[]} lines */
export function pairingTable(event, lines) {
  const who = (/** @type {number} */ entrant) => cell(named(nameOf(event, entrant)), 'who half');
  const rows = lines.map((line) => {
    if ('kind' in line)
      return html(
        'tr',
        {},
        cell(''),
        who(line.entrant),
        html('td', { colspan: 2, class: 'who half minor' }, byeName(line.kind)),
      );
    const result = cell(line.result && formatOutcome(line.result), 'points result');
    return html('tr', {}, cell(String(line.board)), who(line.opener), result, who(line.other));
  });
  return table(
    [
      head(t('Board|number')),
      head(t('Opens'), 'who half'),
      head(t('Result|tournament')),
      head(t('Opponent|tournament'), 'who half'),
    ],
    rows,
  );
}
