import { colorOfMove } from '../link/protocol.js';
import { button, html } from '../look/dom.js';
import { formatMoveTime } from '../words/archive.js';
import { t } from '../words/language.js';
import { moveName } from '../words/names.js';

const KEEPERS_OF_KEYS = 'input:not([type="checkbox"]), textarea, select, dialog';

/** False if the key is meant for something else. @param {KeyboardEvent} event */
export function isForTheMoves(event) {
  const isForElse = event.target instanceof Element && event.target.closest(KEEPERS_OF_KEYS);
  return !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || isForElse);
}

/** @param {string} symbol @param {string} meaning @param {() => void} onclick */
export function stepButton(symbol, meaning, onclick) {
  const step = button(symbol, onclick, 'quiet');
  step.title = meaning;
  step.setAttribute('aria-label', meaning);
  return step;
}

/** The moves, with the means to step through them: of a game that goes on, or of a finished one. */
export class MoveList {
  /** @type {number | null} How many moves the user wants on the board; null for all. */
  lookingBackTo = null;

  /** @type {string[]} */
  #moves = [];
  #list = html('ol', { tabindex: 0, 'aria-label': t('Moves') });
  #steps;
  #onStep;
  #finished;

  /** @param {() => void} onStep @param {{ move_ms: number[] }} [finished] The game, if it is a replay. */
  constructor(onStep, finished) {
    this.#onStep = onStep;
    this.#finished = finished;
    this.#steps = {
      Home: stepButton('«', t('Empty board'), () => this.stepTo(0)),
      PageUp: stepButton('‹', t('Previous move'), () => this.stepTo(this.shown - 1)),
      PageDown: stepButton('›', t('Next move'), () => this.stepTo(this.shown + 1)),
      End: finished
        ? stepButton('»', t('Last move'), () => this.stepTo(Infinity))
        : stepButton(t('Live'), t('Live: back to the game'), () => this.stepTo(Infinity)),
    };
    this.element = html(
      'div',
      { class: 'moves card' },
      this.#list,
      html('div', { class: 'steps' }, ...Object.values(this.#steps)),
    );
    this.#showPosition();
  }

  /**
   * A look back ends if the move that it shows is gone.
   * @param {string[]} moves
   */
  show(moves) {
    if (moves.join() === this.#moves.join()) return;
    let unchanged = 0;
    while (unchanged < moves.length && moves[unchanged] === this.#moves[unchanged]) unchanged++;
    this.#moves = moves;
    if (this.shown > unchanged || this.shown === moves.length) this.lookingBackTo = null;

    for (const item of [...this.#list.children].slice(unchanged)) item.remove();
    for (let index = unchanged; index < moves.length; index++) this.#list.append(this.#item(index));
    this.#showPosition();
  }

  /**
   * Home, Page Up, Page Down and End; away from the board, the left and right arrows too.
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    if (!isForTheMoves(event)) return;
    /** @type {Record<string, HTMLElement | undefined>} */
    const keys = { ...this.#steps, ArrowLeft: this.#steps.PageUp, ArrowRight: this.#steps.PageDown };
    keys[event.key]?.click();
    if (keys[event.key]) event.preventDefault();
  }

  /** How many moves are on the board. */
  get shown() {
    return this.lookingBackTo ?? this.#moves.length;
  }

  /** @param {number} count Of moves to show; beyond either end, that end. */
  stepTo(count) {
    this.lookingBackTo = Math.max(count, 0) < this.#moves.length ? Math.max(count, 0) : null;
    this.#showPosition();
    this.#onStep();
  }

  /** @param {number} index */
  #item(index) {
    const time = this.#finished?.move_ms[index];
    return html(
      'li',
      { onclick: () => this.stepTo(index + 1) },
      html('span', { class: `stone ${colorOfMove(index)}` }),
      html('small', {}, `${index + 1} `),
      moveName(this.#moves[index]),
      time !== undefined && html('small', { class: 'time' }, ` ${formatMoveTime(time)}`),
    );
  }

  #showPosition() {
    const { Home, PageUp, PageDown, End } = this.#steps;
    const isAtEnd = this.lookingBackTo === null;
    // Not `disabled`, which would drop the keyboard's focus at either end.
    for (const step of [Home, PageUp]) step.setAttribute('aria-disabled', String(this.shown === 0));
    for (const step of [PageDown, End]) step.setAttribute('aria-disabled', String(isAtEnd));
    End.className = isAtEnd || this.#finished ? 'quiet' : 'primary';

    this.#list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const current = /** @type {HTMLElement | undefined} */ (this.#list.children[this.shown - 1]);
    current?.setAttribute('aria-current', 'step');
    requestAnimationFrame(() => {
      this.#list.scrollTo(
        (current?.offsetLeft ?? 0) - this.#list.clientWidth / 2,
        (current?.offsetTop ?? 0) - this.#list.clientHeight / 2,
      );
    });
  }
}
