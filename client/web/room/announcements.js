// What a screen reader is told, since the eye sees it at once.

import { placeOf, pointAt } from '../board/drawing.js';
import { colorOfMove } from '../link/protocol.js';
import { describeOffer } from '../words/game.js';
import { t } from '../words/language.js';
import { colorName, moveName } from '../words/names.js';

/** @import { Room } from '../link/protocol.js' */

/** @param {Room} room */
function describeTurn({ turn, fifths, settings: { size } }) {
  if (fifths?.points.length) return t('Proposed: {points}.', { points: fifths.points.map(moveName).join(', ') });
  if (!turn?.only || turn.step === 'away') return '';
  const places = turn.only.map((point) => placeOf(point, size));
  const [columns, rows] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const from = moveName(pointAt(Math.min(...columns), Math.max(...rows), size));
  const to = moveName(pointAt(Math.max(...columns), Math.min(...rows), size));
  return t('Allowed: {from} to {to}.', { from, to });
}

/**
 * Empty if there is nothing to tell.
 * @param {Room} before
 * @param {Room} room
 */
export function announcement(before, room) {
  if (room.offer && room.offer.id !== before.offer?.id) return describeOffer(room, room.offer);
  if (room.turn?.id === before.turn?.id) return '';
  const last = room.moves.length - 1;
  const move = last >= before.moves.length ? `${colorName(colorOfMove(last))} ${moveName(room.moves[last])}` : '';
  return [move, describeTurn(room)].filter(Boolean).join('. ');
}
