// A board of any size, with what a study draws on it.

import { Board } from '../board/board.js';
import { drawAt, drawRing, drawStone } from '../board/drawing.js';
import { CROSS, centred, moverOf, stonesOf } from '../board/position.js';
import { html, svg } from '../look/dom.js';
import { t } from '../words/language.js';

/** @import { BoardListener, BoardView } from '../board/board.js' */
/** @import { Color } from '../link/protocol.js' */
/** @import { Sign } from '../link/schema.js' */

/**
 * @typedef {object} Hint
 * @property {string} at
 * @property {'best' | 'good' | 'bad' | 'branch'} look A bad one is a ring, so that it can lie around a stone.
 * @property {string} meaning For a screen reader.
 * @property {string} [text]
 */

/**
 * @typedef {object} Notes
 * @property {Sign[]} [signs]
 * @property {Hint[]} [hints]
 * @property {string[]} [proof] Moves that would follow, as numbered stones.
 */

const MARKS = {
  triangle: 'M0-.28 .26 .17H-.26z',
  square: 'M-.21-.21h.42v.42h-.42z',
  circle: 'M-.24 0a.24 .24 0 1 0 .48 0a.24 .24 0 1 0-.48 0',
  cross: CROSS,
};

export const markNames = () => ({
  triangle: t('Triangle'),
  square: t('Square'),
  circle: t('Circle'),
  cross: t('Cross'),
});

/** It covers the lines, or the stone's number. @param {Sign} sign @param {Color} [stone] The one under it. */
function drawSign({ mark, label = '' }, stone) {
  const ground = stone ? drawStone(stone) : svg('circle', { class: 'clearing', r: 0.42 });
  const look = stone === 'black' ? 'sign light' : 'sign';
  if (mark) return [ground, svg('path', { class: look, d: MARKS[mark] })];
  return [ground, centred(label, Math.min(0.62, 1.2 / [...label].length), { class: look })];
}

/** @param {Hint} hint */
function drawHint({ look, text = '' }) {
  if (look === 'bad') return [drawRing('hint-bad')];
  const disc = svg('circle', { class: `hint-${look}`, r: look === 'branch' ? 0.2 : 0.47 });
  return [disc, centred(text, 0.48, { class: 'hint-text' })];
}

/** @param {Color} color @param {number} number */
function drawProofStone(color, number) {
  const text = centred(String(number), number < 100 ? 0.54 : 0.4, { class: `proof-number on-${color}` });
  return [drawStone(color, 'proof-stone'), drawRing('proof-ring'), text];
}

/** @param {BoardView} view @param {Notes} notes @returns {{ at: string, shapes: SVGElement[], meaning: string }[]} */
function layOut(view, { signs = [], hints = [], proof = [] }) {
  const colors = new Map(stonesOf(view).map(({ at, color }) => [at, color]));
  return [
    ...signs.map((sign) => ({
      at: sign.at,
      shapes: drawSign(sign, colors.get(sign.at)),
      meaning: sign.mark ? markNames()[sign.mark] : (sign.label ?? ''),
    })),
    ...hints.map((hint) => ({ at: hint.at, shapes: drawHint(hint), meaning: hint.meaning })),
    ...proof.map((at, index) => ({
      at,
      shapes: drawProofStone(moverOf(view, view.moves.length + index), index + 1),
      meaning: t('stone {number} of the forced win', { number: index + 1 }),
    })),
  ].filter(({ at }) => at !== 'pass');
}

export class AnnotatedBoard {
  element = html('div', { class: 'annotated', onmousedown: (/** @type {Event} */ event) => this.#keepKeys(event) });
  /** @type {Board | undefined} */
  #board;
  #size = 0;
  #drawn = '';
  #listener;

  /** @param {Pick<BoardListener, 'chosen'> & Partial<BoardListener>} listener */
  constructor(listener) {
    this.#listener = { barred() {}, aimed() {}, emptyHanded() {}, ...listener };
  }

  /** The point that awaits its second tap. */
  get unconfirmed() {
    return this.#board?.unconfirmed ?? null;
  }

  /** @param {BoardView} view @param {Notes} [notes] */
  show(view, notes = {}) {
    const key = JSON.stringify([view, notes]);
    if (key === this.#drawn) return;
    this.#drawn = key;
    if (!this.#board || view.size !== this.#size) {
      this.#size = view.size;
      this.#board = new Board(view.size, this.#listener);
      this.element.replaceChildren(this.#board.element);
    }
    const items = layOut(view, notes);
    this.#board.show({ ...view, remarks: Object.fromEntries(items.map(({ at, meaning }) => [at, meaning])) });
    this.#board.overlay.replaceChildren(...items.map(({ at, shapes }) => drawAt(at, view.size, ...shapes)));
  }

  /**
   * After a click the arrow keys are to step through the moves, rather than over the points or through a text.
   * @param {Event} event
   */
  #keepKeys(event) {
    event.preventDefault();
    this.element.closest('main')?.focus({ preventScroll: true });
  }
}
