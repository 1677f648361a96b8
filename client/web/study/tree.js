// A chapter as a tree of moves, and its form in the protocol.

import { moverOf, stonesOf } from '../board/position.js';

/** @import { Chapter, Diagram, Sign } from '../link/schema.js' */

/**
 * @typedef {object} Step A position in a tree.
 * @property {string} move That led here. The root has none.
 * @property {string} comment
 * @property {Sign[]} signs
 * @property {Step | null} parent
 * @property {Step[]} children The first is the main line.
 */

/** @typedef {{ title: string, start: Diagram, root: Step }} Tree */

/** @type {Diagram} */
export const EMPTY_BOARD = { rule: 'freestyle', size: 15, black: [], white: [], side: 'black', moves: [] };

/** Without the moves, and spelt so that equal starts have equal JSON. @param {Diagram} position @returns {Diagram} */
export function startOf({ rule, size, black, white, side }) {
  return { rule, size, black: [...black].sort(), white: [...white].sort(), side, moves: [] };
}

/** The same stones, with no moves. @param {Diagram} position @returns {Diagram} */
export function flattened(position) {
  const [black, white] = ['black', 'white'].map((color) =>
    stonesOf(position).flatMap((stone) => (stone.color === color ? stone.at : [])),
  );
  return { ...position, black, white, side: moverOf(position, position.moves.length), moves: [] };
}

/** @param {Tree} tree @param {Diagram} position */
export const startsLike = (tree, position) => JSON.stringify(tree.start) === JSON.stringify(startOf(position));

/** @param {Step | null} parent @param {string} [move] */
function addStep(parent, move = '') {
  /** @type {Step} */
  const step = { move, comment: '', signs: [], parent, children: [] };
  parent?.children.push(step);
  return step;
}

/** @param {Step} step @param {string} move */
export const childBy = (step, move) => step.children.find((child) => child.move === move);

/** Gives the step after these moves, and adds those that are missing. @param {Step} from @param {string[]} moves */
export const grow = (from, moves) => moves.reduce((step, move) => childBy(step, move) ?? addStep(step, move), from);

/** Gives the step after as many of these moves as the tree has. @param {Step} from @param {string[]} moves */
export function descend(from, moves) {
  let step = from;
  for (const move of moves) {
    const child = childBy(step, move);
    if (!child) break;
    step = child;
  }
  return step;
}

/** From the first move to this one. @param {Step} last */
export function pathTo(last) {
  const path = [];
  for (let step = last; step.parent; step = step.parent) path.push(step);
  return path.reverse();
}

/** @param {Step} step */
export const movesTo = (step) => pathTo(step).map(({ move }) => move);

/** @param {Step} step @returns {Step} */
export const endOfLine = (step) => (step.children.length > 0 ? endOfLine(step.children[0]) : step);

/** @param {Step} root @returns {Step[]} Each before its children. */
export function stepsOf(root) {
  const steps = [root];
  for (const step of steps) steps.push(...step.children);
  return steps;
}

/** @param {Diagram} position Its moves become the main line. @returns {Tree} */
export function newTree(position) {
  const root = addStep(null);
  grow(root, position.moves);
  return { title: '', start: startOf(position), root };
}

/** @param {Tree} tree */
export function isBlank({ title, start, root }) {
  return [title, start.black, start.white, root.comment, root.signs, root.children].every(({ length }) => !length);
}

/** @param {Tree} tree @returns {Chapter} */
export function chapterOf({ title, start, root }) {
  const indexes = new Map(stepsOf(root).map((step, index) => [step, index]));
  const nodes = [...indexes.keys()].map(({ parent, move, comment, signs }) => ({
    parent: parent ? indexes.get(parent) : undefined,
    move: move || undefined,
    comment: comment.replace(/\p{Surrogate}/gu, '\uFFFD') || undefined,
    signs: signs.length > 0 ? signs.map(({ at, mark, label }) => ({ at, mark, label })) : undefined,
  }));
  return { title: title || undefined, start, nodes };
}

/** @param {Chapter} chapter @returns {Tree} */
function treeOf({ title = '', start, nodes }) {
  /** @type {Step[]} */
  const steps = [];
  for (const { parent, move, comment = '', signs = [] } of nodes) {
    steps.push(Object.assign(addStep(parent === undefined ? null : steps[parent], move), { comment, signs }));
  }
  return { title, start: startOf(start), root: steps[0] };
}

/** @param {string} content As in the protocol. @returns {Tree[]} */
export const treesIn = (content) => JSON.parse(content).chapters.map(treeOf);

/** @param {Tree[]} trees */
export const contentOf = (trees) => JSON.stringify({ chapters: trees.map(chapterOf) });
