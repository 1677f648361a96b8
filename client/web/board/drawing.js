// A board as SVG. One unit is one cell, and the origin is the top left intersection.

import { colorOfMove } from '../link/protocol.js';
import { svg } from '../look/dom.js';

/** @import { Color } from '../link/protocol.js' */

/**
 * @typedef {object} Position
 * @property {number} size
 * @property {string[]} moves
 * @property {string[]} [winningLine]
 * @property {number} [undoPlies] How many of the last moves a pending undo would take back.
 * @property {boolean} [numbers]
 * @property {string[]} [only] The points that the turn allows, if not all.
 * @property {Record<string, string>} [forbidden]
 * @property {string[]} [proposed] Fifth moves.
 * @property {string[]} [twins] Symmetric to a proposed one, and so not to be proposed too.
 */

const RADIUS = 0.47;
const CROSS = 'M-.2-.2 .2 .2M-.2 .2 .2-.2';

/** @type {Record<string, string | undefined>} */
const FOUL_SYMBOLS = { double_three: '3·3', double_four: '4·4', overline: '6+' };

/** @param {number} column @param {number} row From the top. @param {number} size */
export const pointAt = (column, row, size) => String.fromCharCode(97 + column) + (size - row);

/** @param {string} point @param {number} size */
export const placeOf = (point, size) => ({ x: point.charCodeAt(0) - 97, y: size - Number(point.slice(1)) });

/**
 * The wood beyond the outer lines, in cells.
 * @param {number} size
 * @param {boolean} hasCoordinates
 */
export const marginOf = (size, hasCoordinates) => (hasCoordinates ? 0.5 + size * 0.036 : 0.7);

/** @param {number} size */
function starPoints(size) {
  const middle = (size - 1) / 2;
  const near = size >= 12 ? 3 : 2;
  const stars = size % 2 ? [[middle, middle]] : [];
  for (const side of [near, size - 1 - near]) {
    if (size >= 8) stars.push([side, near], [side, size - 1 - near]);
    if (size >= 19 && size % 2) stars.push([side, middle], [middle, side]);
  }
  return stars;
}

/**
 * Text with its middle at the origin, or at x and y. At sizes below 1, WebKit rounds `dominant-baseline` away.
 * @param {string} text
 * @param {number} height
 * @param {Record<string, string | number>} attributes
 */
const centred = (text, height, attributes) =>
  svg('text', { 'font-size': height, dy: height * 0.36, ...attributes }, text);

/** @param {number} size */
function drawCoordinates(size) {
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

/** @param {number} size @param {boolean} hasCoordinates */
export function drawEmptyBoard(size, hasCoordinates) {
  const last = size - 1;
  const margin = marginOf(size, hasCoordinates);
  const side = last + 2 * margin;
  const lines = Array.from({ length: size }, (_, line) => `M0 ${line}H${last}M${line} 0V${last}`);
  return svg(
    'svg',
    { class: 'wood', viewBox: `${-margin} ${-margin} ${side} ${side}`, 'aria-hidden': 'true' },
    svg('path', { class: 'lines', d: lines.join('') }),
    svg('rect', { class: 'lines border', width: last, height: last }),
    ...starPoints(size).map(([cx, cy]) => svg('circle', { class: 'star', cx, cy, r: Math.min(0.1, size * 0.009) })),
    hasCoordinates && drawCoordinates(size),
  );
}

/**
 * Shapes drawn around the origin, moved to a point.
 * @param {string} point
 * @param {number} size
 * @param {SVGElement[]} shapes
 */
export function drawAt(point, size, ...shapes) {
  const { x, y } = placeOf(point, size);
  return svg('g', { transform: `translate(${x} ${y})` }, ...shapes);
}

/** @param {Color} color @param {string} [look] A class. */
export const drawStone = (color, look) => svg('circle', { class: look, r: RADIUS, fill: `url(#${color}-stone)` });

/** @param {string} look A class. */
export const drawRing = (look) => svg('circle', { class: look, r: RADIUS });

/**
 * What is drawn on a stone, if anything.
 * @param {Position} position
 * @param {number} index
 */
function drawMark({ moves, undoPlies = 0, numbers }, index) {
  const age = moves.length - 1 - index;
  if (age < undoPlies) return [svg('path', { class: 'red', d: CROSS })];
  if (!numbers) return age === 0 ? [svg('circle', { class: 'last', r: 0.13 })] : [];
  const look = `number on-${colorOfMove(index)}${age === 0 ? ' newest' : ''}`;
  return [centred(String(index + 1), index < 99 ? 0.44 : 0.36, { class: look })];
}

/** @param {string[]} line @param {Position} position */
function drawWinningLine(line, { size, numbers }) {
  const shapes = line.map((point) => drawAt(point, size, drawRing('red')));
  const places = line.map((point) => placeOf(point, size)).map(({ x, y }) => `${x},${y}`);
  return numbers ? shapes : [...shapes, svg('polyline', { class: 'red', points: places.join(' ') })];
}

/** @param {Position} position */
function drawRestrictions({ size, only = [], forbidden = {}, proposed = [], twins = [] }) {
  const label = (/** @type {string} */ text, /** @type {number} */ height) => centred(text, height, { class: 'label' });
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
  const { size, moves, winningLine } = position;
  const shadows = [];
  const stones = [];
  for (const [index, move] of moves.entries()) {
    if (move === 'pass') continue;
    shadows.push(drawAt(move, size, svg('circle', { cx: 0.04, cy: 0.07, r: 0.54, fill: 'url(#stone-shadow)' })));
    stones.push(drawAt(move, size, drawStone(colorOfMove(index), 'placed'), ...drawMark(position, index)));
  }
  return [
    ...drawRestrictions(position),
    ...shadows,
    ...stones,
    ...(winningLine ? drawWinningLine(winningLine, position) : []),
  ];
}

/**
 * A whole board, too small for coordinates.
 * @param {Position} position
 */
export function drawThumbnail(position) {
  const board = drawEmptyBoard(position.size, false);
  board.classList.add('thumbnail');
  board.append(...drawPosition(position));
  return board;
}
