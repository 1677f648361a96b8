import { placeOf, pointAt } from '../board/drawing.js';
import { startOf, stepsOf } from './tree.js';

/** @import { Tree } from './tree.js' */

/** @typedef {(x: number, y: number, last: number) => [x: number, y: number]} Symmetry */

/** @type {Symmetry} A quarter turn, clockwise. */
export const ROTATION = (x, y, last) => [last - y, x];

/** @type {Symmetry} Left and right change places. */
export const MIRROR = (x, y, last) => [last - x, y];

/** Moves every stone and sign of the tree. @param {Tree} tree @param {Symmetry} symmetry */
export function transform(tree, symmetry) {
  const { size, black, white } = tree.start;

  /** @param {string} point */
  function moved(point) {
    const { x, y } = placeOf(point, size);
    return pointAt(...symmetry(x, y, size - 1), size);
  }
  tree.start = startOf({ ...tree.start, black: black.map(moved), white: white.map(moved) });
  for (const step of stepsOf(tree.root)) {
    if (step.parent && step.move !== 'pass') step.move = moved(step.move);
    step.signs = step.signs.map((sign) => ({ ...sign, at: moved(sign.at) }));
  }
}
