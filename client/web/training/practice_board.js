import { Board } from '../board/board.js';
import { drawAt, drawRing } from '../board/drawing.js';
import { CROSS } from '../board/position.js';
import { html, svg } from '../look/dom.js';
import { describeBar } from '../study/words.js';
import { t } from '../words/language.js';
import { moveName } from '../words/names.js';

/** @import { BoardView } from '../board/board.js' */

/** @typedef {{ hint?: string, wrong?: string, shapes?: SVGElement[] }} Marks */

/** A board of any size, with a hint or a wrong move marked on it. */
export class PracticeBoard {
  element = html('div', { class: 'practice-board' });
  /** @type {Board | undefined} */
  #board;
  /** @type {BoardView | undefined} */
  #view;
  /** The point that was last chosen in vain. */
  #barred = '';
  #listener;

  /** @param {(point: string) => void} chosen @param {() => void} onChange `advice` may have changed. */
  constructor(chosen, onChange) {
    const bar = (point = '') => {
      this.#barred = point;
      onChange();
    };
    this.#listener = { chosen, barred: bar, aimed: bar, emptyHanded() {} };
  }

  /** The point that awaits its second tap. */
  get aimed() {
    return this.#board?.unconfirmed;
  }

  /** What to say about the last tap, if anything. */
  get advice() {
    const { aimed } = this;
    if (aimed) return t('Tap {point} again to play there.', { point: moveName(aimed) });
    if (!this.#barred) return '';
    const fouls = this.#view?.forbidden;
    return fouls?.[this.#barred] ? describeBar(this.#barred, fouls) : t('Only the shaded points are allowed now.');
  }

  /** @param {BoardView} view @param {Marks} marks */
  show(view, { hint, wrong, shapes = [] }) {
    const { size } = view;
    if (!this.#board || size !== this.#view?.size) {
      this.#board = new Board(size, this.#listener);
      this.element.replaceChildren(this.#board.element);
    }
    if (JSON.stringify(view) !== JSON.stringify(this.#view)) this.#barred = '';
    this.#view = view;
    this.#board.show({ ...view, remarks: hint ? { [hint]: t('Hint') } : {} });
    this.#board.overlay.replaceChildren(
      ...shapes,
      ...(hint ? [drawAt(hint, size, drawRing('hint'))] : []),
      ...(wrong ? [drawAt(wrong, size, svg('path', { class: 'red', d: CROSS }))] : []),
    );
  }

  focus() {
    this.#board?.focus();
  }
}

/**
 * Makes a change, and moves the focus if that has hidden the control that had it.
 * @param {() => void} change @param {() => { focus: () => void }} heir
 */
export function keepingFocus(change, heir) {
  const focused = document.activeElement;
  change();
  if (focused?.closest('[hidden]')) heir().focus();
}
