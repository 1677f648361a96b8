import { colorOfMove } from '../link/protocol.js';
import { button, html } from '../look/dom.js';
import { moveName } from '../words/game.js';
import { t } from '../words/language.js';

/** The moves, with the means to step back through them while the game goes on. */
export class MoveList {
  /** @type {number | null} How many moves the user wants on the board; null for the live position. */
  lookingBackTo = null;

  /** @type {string[]} */
  #moves = [];
  #list = html('ol', { tabindex: 0, 'aria-label': t('Moves') });
  #steps = {
    Home: this.#stepButton('«', t('Empty board'), () => 0),
    PageUp: this.#stepButton('‹', t('Previous move'), () => this.#shown - 1),
    PageDown: this.#stepButton('›', t('Next move'), () => this.#shown + 1),
    End: this.#stepButton(t('Live'), t('Live: back to the game'), () => Infinity),
  };
  #onStep;

  /** @param {() => void} onStep */
  constructor(onStep) {
    this.#onStep = onStep;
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
    if (this.#shown > unchanged || this.#shown === moves.length) this.lookingBackTo = null;

    for (const item of [...this.#list.children].slice(unchanged)) item.remove();
    for (let index = unchanged; index < moves.length; index++) {
      const stone = html('span', { class: `stone ${colorOfMove(index)}` });
      const onclick = () => this.#stepTo(index + 1);
      this.#list.append(html('li', { onclick }, stone, html('small', {}, `${index + 1} `), moveName(moves[index])));
    }
    this.#showPosition();
  }

  /**
   * Home, Page Up, Page Down and End; away from the board, the left and right arrows too.
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    const isForElse = event.target instanceof Element && event.target.closest('input, select, dialog');
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || isForElse) return;
    /** @type {Record<string, HTMLElement | undefined>} */
    const keys = { ...this.#steps, ArrowLeft: this.#steps.PageUp, ArrowRight: this.#steps.PageDown };
    keys[event.key]?.click();
    if (keys[event.key]) event.preventDefault();
  }

  get #shown() {
    return this.lookingBackTo ?? this.#moves.length;
  }

  /** @param {string} symbol @param {string} meaning @param {() => number} target */
  #stepButton(symbol, meaning, target) {
    const step = button(symbol, () => this.#stepTo(Math.max(target(), 0)), 'quiet');
    step.title = meaning;
    step.setAttribute('aria-label', meaning);
    return step;
  }

  /** @param {number} shown */
  #stepTo(shown) {
    this.lookingBackTo = shown < this.#moves.length ? shown : null;
    this.#showPosition();
    this.#onStep();
  }

  #showPosition() {
    const { Home, PageUp, PageDown, End } = this.#steps;
    const isLive = this.lookingBackTo === null;
    // Not `disabled`, which would drop the keyboard's focus at either end.
    for (const step of [Home, PageUp]) step.setAttribute('aria-disabled', String(this.#shown === 0));
    for (const step of [PageDown, End]) step.setAttribute('aria-disabled', String(isLive));
    End.className = isLive ? 'quiet' : 'primary';

    this.#list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const current = /** @type {HTMLElement | undefined} */ (this.#list.children[this.#shown - 1]);
    current?.setAttribute('aria-current', 'step');
    requestAnimationFrame(() => {
      this.#list.scrollTo(
        (current?.offsetLeft ?? 0) - this.#list.clientWidth / 2,
        (current?.offsetTop ?? 0) - this.#list.clientHeight / 2,
      );
    });
  }
}
