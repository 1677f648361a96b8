// A board as SVG. One unit is one cell, and the origin is the top left intersection.

import { colorOfMove } from '../link/protocol.js';
import { svg } from '../look/dom.js';

/** @import { Color } from '../link/protocol.js' */

export const RADIUS = 0.47;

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

/** @param {{ at: string, color: Color }[]} stones @param {number} size */
export function drawStones(stones, size) {
  const shadow = () => svg('circle', { cx: 0.04, cy: 0.07, r: 0.54, fill: 'url(#stone-shadow)' });
  return [
    ...stones.map(({ at }) => drawAt(at, size, shadow())),
    ...stones.map(({ at, color }) => drawAt(at, size, drawStone(color, 'placed'))),
  ];
}

/** @param {string} point @param {number} size */
export const drawLastMove = (point, size) => drawAt(point, size, svg('circle', { class: 'last', r: 0.13 }));

/** @param {string[]} line @param {number} size @param {boolean} isStruck Through, which would hide numbers. */
export function drawWinningLine(line, size, isStruck) {
  const shapes = line.map((point) => drawAt(point, size, drawRing('red')));
  const places = line.map((point) => placeOf(point, size)).map(({ x, y }) => `${x},${y}`);
  return isStruck ? [...shapes, svg('polyline', { class: 'red', points: places.join(' ') })] : shapes;
}

/**
 * A whole board, too small for coordinates.
 * @param {{ size: number, moves: string[], winningLine?: string[] }} position
 */
export function drawThumbnail({ size, moves, winningLine = [] }) {
  const board = drawEmptyBoard(size, false);
  const stones = moves.map((at, index) => ({ at, color: colorOfMove(index) })).filter(({ at }) => at !== 'pass');
  const last = moves.slice(-1).filter((move) => move !== 'pass');
  board.classList.add('thumbnail');
  board.append(
    ...drawStones(stones, size),
    ...last.map((point) => drawLastMove(point, size)),
    ...drawWinningLine(winningLine, size, true),
  );
  return board;
}
