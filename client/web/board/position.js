// What a full-sized board shows beyond a thumbnail: coordinates, numbers, fouls and stones that were set up.

import { colorOfMove } from '../link/protocol.js';
import { svg } from '../look/dom.js';
import { RADIUS, drawAt, drawLastMove, drawStone, drawStones, drawWinningLine, marginOf, placeOf } from './drawing.js';

/** @import { Color } from '../link/protocol.js' */

/**
 * @typedef {object} Position
 * @property {number} size
 * @property {string[]} moves
 * @property {string[]} [black] These and `white` lie there before the moves.
 * @property {string[]} [white]
 * @property {Color} [side] Who makes the first move. By default black.
 * @property {string[]} [winningLine]
 * @property {number} [undoPlies] How many of the last moves a pending undo would take back.
 * @property {boolean} [numbers]
 * @property {string[]} [only] The points that the turn allows, if not all.
 * @property {Record<string, string>} [forbidden]
 * @property {string[]} [proposed] Fifth moves.
 * @property {string[]} [twins] Symmetric to a proposed one, and so not to be proposed too.
 */

/** @typedef {{ at: string, color: Color, number?: number }} Stone One that was set up has no number. */

export const CROSS = 'M-.2-.2 .2 .2M-.2 .2 .2-.2';

/** @type {Record<string, string | undefined>} */
const FOUL_SYMBOLS = { double_three: '3·3', double_four: '4·4', overline: '6+' };

/** @param {{ side?: Color }} position @param {number} index In its moves, or just beyond them. */
export const moverOf = ({ side }, index) => colorOfMove(index + Number(side === 'white'));

/** @param {Position} position @returns {Stone[]} */
export function stonesOf(position) {
  const laid = (/** @type {Color} */ color) => (position[color] ?? []).map((at) => ({ at, color }));
  const played = position.moves.map((at, index) => ({ at, color: moverOf(position, index), number: index + 1 }));
  return [...laid('black'), ...laid('white'), ...played.filter(({ at }) => at !== 'pass')];
}

/**
 * Text with its middle at the origin, or at x and y. At sizes below 1, WebKit rounds `dominant-baseline` away.
 * @param {string} text
 * @param {number} height
 * @param {Record<string, string | number>} attributes
 */
export const centred = (text, height, attributes) =>
  svg('text', { 'font-size': height, dy: height * 0.36, ...attributes }, text);

/** @param {number} size */
export function drawCoordinates(size) {
  const away = (marginOf(size, true) + RADIUS) / 2;
  const labels = svg('g', { class: 'coordinates' });
  const height = size * 0.025;
  for (let line = 0; line < size; line++) {
    for (const edge of [-away, size - 1 + away]) {
      labels.append(centred(String.fromCharCode(65 + line), height, { x: line, y: edge }));
      labels.append(centred(String(size - line), height, { x: edge, y: line }));
    }
  }
  return labels;
}

/** What is drawn on a stone, if anything. @param {Position} position @param {Stone} stone */
function drawMark({ size, moves, undoPlies = 0, numbers }, { at, color, number }) {
  if (!number) return [];
  const age = moves.length - number;
  if (age < undoPlies) return [drawAt(at, size, svg('path', { class: 'red', d: CROSS }))];
  if (!numbers) return age === 0 ? [drawLastMove(at, size)] : [];
  const look = `number on-${color}${age === 0 ? ' newest' : ''}`;
  return [drawAt(at, size, centred(String(number), number < 100 ? 0.44 : 0.36, { class: look }))];
}

/** @param {Position} position */
function drawRestrictions({ size, only = [], forbidden = {}, proposed = [], twins = [] }) {
  const label = (/** @type {string} */ text, /** @type {number} */ height) =>
    centred(text, height, { class: 'on-point' });
  const squares = only.map((point) => placeOf(point, size)).map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`);
  return [
    svg('path', { class: 'allowed', d: squares.join('') }),
    ...Object.entries(forbidden).map(([point, foul]) =>
      drawAt(point, size, svg('circle', { class: 'forbidden', r: 0.4 }), label(FOUL_SYMBOLS[foul] ?? '×', 0.36)),
    ),
    ...twins.map((point) => drawAt(point, size, svg('path', { class: 'red', d: CROSS }))),
    ...proposed.map((point, index) =>
      drawAt(point, size, drawStone('black', 'proposed'), label(String.fromCharCode(65 + index), 0.46)),
    ),
  ];
}

/** @param {Position} position */
export function drawPosition(position) {
  const { size, winningLine, numbers } = position;
  const stones = stonesOf(position);
  return [
    ...drawRestrictions(position),
    ...drawStones(stones, size),
    ...stones.flatMap((stone) => drawMark(position, stone)),
    ...(winningLine ? drawWinningLine(winningLine, size, !numbers) : []),
  ];
}
