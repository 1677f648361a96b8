import { html, svg } from '../look/dom.js';
import { preferences } from '../look/preferences.js';
import { REACTION_TIME } from '../look/stray_clicks.js';
import { t } from '../words/language.js';
import { colorName } from '../words/names.js';
import { describeFoul } from '../words/turns.js';
import { drawAt, drawEmptyBoard, drawRing, drawStone, marginOf, placeOf, pointAt } from './drawing.js';
import { drawCoordinates, drawPosition, stonesOf } from './position.js';

/** @import { Color } from '../link/protocol.js' */
/** @import { Position, Stone } from './position.js' */

/**
 * @typedef {object} Hand
 * @property {Color} [inHand] The stone that a click would place.
 * @property {boolean} [picksFreely] A click can be taken back, and so needs no second one.
 * @property {boolean} [picksAny] Any point can be chosen, be it taken or forbidden, and with no stone in hand.
 * @property {Record<string, string>} [remarks] What a screen reader adds to a point, for what is drawn in `overlay`.
 */

/** @typedef {Position & Hand} BoardView */

/**
 * @typedef {object} BoardListener
 * @property {(point: string) => void} chosen
 * @property {(point: string) => void} barred
 * @property {() => void} aimed `unconfirmed` may have changed.
 * @property {() => void} emptyHanded A point was clicked with no stone in hand.
 */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Draws a position, and turns clicks, taps and keys into points. It judges nothing. */
export class Board {
  /** @type {string | null} The point that awaits its second tap. */
  unconfirmed = null;

  /** For whatever else its owner draws on the board. */
  overlay = svg('g');

  /** @type {BoardView} */
  #view;
  /** @type {Map<string, Stone>} */
  #taken = new Map();
  /** @type {Map<string, HTMLElement>} Unseen cells lie over the drawing, for the pointer and the screen reader. */
  #cells = new Map();
  /** @type {string | null} */
  #hovered = null;
  #pointerType = '';
  #lastClick = { point: '', time: -Infinity };
  /** True while the focus is here without the user having brought it. */
  #isFocusUnasked = false;
  #stones = svg('g');
  #ghosts = svg('g');
  #listener;

  /**
   * @param {number} size
   * @param {BoardListener} [listener] None for a board that is only looked at.
   */
  constructor(size, listener) {
    this.#view = { size, moves: [] };
    this.#listener = listener;
    const drawing = drawEmptyBoard(size, true);
    drawing.append(drawCoordinates(size), this.#stones, this.overlay, this.#ghosts);
    this.element = html('div', { class: 'board' }, drawing, this.#buildGrid(size));
    this.#cursor().tabIndex = 0;
  }

  /** @param {BoardView} view */
  show(view) {
    if (JSON.stringify(view) === JSON.stringify(this.#view)) return;
    if (!view.inHand || view.moves.join() !== this.#view.moves.join()) this.unconfirmed = null;
    this.#view = view;
    this.#taken = new Map(stonesOf(view).map((stone) => [stone.at, stone]));
    this.#stones.replaceChildren(...drawPosition(view));
    for (const [point, cell] of this.#cells) {
      cell.setAttribute('aria-label', [this.#describe(point), view.remarks?.[point]].filter(Boolean).join(', '));
      cell.classList.toggle('playable', this.#isPlayable(point));
    }
    this.#drawGhosts();
  }

  /** Takes the focus back. Until an arrow key is used, Enter must be confirmed: it may have been meant for a button. */
  focus() {
    this.#cursor().focus({ preventScroll: true });
    this.#isFocusUnasked = true;
  }

  /** @param {number} size */
  #buildGrid(size) {
    const grid = html('div', {
      role: 'grid',
      'aria-label': this.#listener
        ? t('Board. Move with the arrow keys, and place a stone with Enter.')
        : t('Board. Explore it with the arrow keys, and step through the game with Page Up and Page Down.'),
      onpointerdown: (/** @type {PointerEvent} */ event) => (this.#pointerType = event.pointerType),
      onpointerleave: () => this.#hover(null),
    });
    const margin = marginOf(size, true);
    grid.style.inset = `${(100 * (margin - 0.5)) / (size - 1 + 2 * margin)}%`;
    for (let row = 0; row < size; row++) {
      const points = Array.from({ length: size }, (_, column) => pointAt(column, row, size));
      grid.append(html('div', { role: 'row' }, ...points.map((point) => this.#buildCell(point))));
    }
    return grid;
  }

  /** @param {string} point */
  #buildCell(point) {
    const cell = html('div', {
      role: 'gridcell',
      tabindex: -1,
      'data-point': point,
      onclick: (/** @type {MouseEvent} */ event) => this.#onClick(point, event.timeStamp),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(point, event),
      onpointerenter: (/** @type {PointerEvent} */ event) => this.#hover(event.pointerType === 'touch' ? null : point),
      onfocus: () => {
        this.#cursor().tabIndex = -1;
        cell.tabIndex = 0;
        this.#isFocusUnasked = false;
      },
    });
    this.#cells.set(point, cell);
    return cell;
  }

  /** The one cell that Tab stops at; at first the centre. */
  #cursor() {
    const { size } = this.#view;
    const cells = [...this.#cells.values()];
    return cells.find((cell) => cell.tabIndex === 0) ?? cells[(size >> 1) * (size + 1)];
  }

  /** @param {string} point @param {number} time */
  #onClick(point, time) {
    const needsConfirmation = this.#pointerType === 'touch' || preferences.confirmClicks;
    const isSecond = point === this.#lastClick.point && time - this.#lastClick.time < REACTION_TIME;
    // Whoever plays each stone by two taps will mark a point so too, and does not mean to take the mark back.
    if (isSecond && needsConfirmation && this.#view.picksFreely) return;
    this.#lastClick = { point, time };
    this.#choose(point, needsConfirmation);
  }

  /** @param {string} point @param {KeyboardEvent} event */
  #onKey(point, event) {
    const { size } = this.#view;
    const { x, y } = placeOf(point, size);
    const step = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) this.#cells.get(pointAt(x + step[0], y + step[1], size))?.focus();
    else if (event.key === 'Escape') this.#aim(null);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) this.#choose(point, this.#isFocusUnasked);
    event.preventDefault();
  }

  /** @param {string} point */
  #isPlayable(point) {
    const { inHand, picksAny, only, forbidden, twins } = this.#view;
    const isBarred = forbidden?.[point] || twins?.includes(point) || (only && !only.includes(point));
    return picksAny || (Boolean(inHand) && !this.#taken.has(point) && !isBarred);
  }

  /** @param {string} point @param {boolean} needsConfirmation */
  #choose(point, needsConfirmation) {
    const isPlayable = this.#isPlayable(point);
    const isOnlyAimed = isPlayable && needsConfirmation && !this.#view.picksFreely && this.unconfirmed !== point;
    this.#aim(isOnlyAimed ? point : null);
    if (isOnlyAimed) return;
    if (isPlayable) this.#listener?.chosen(point);
    else if (!this.#view.inHand) this.#listener?.emptyHanded();
    else if (!this.#taken.has(point)) this.#listener?.barred(point);
  }

  /** @param {string | null} point */
  #aim(point) {
    this.unconfirmed = point;
    this.#drawGhosts();
    this.#listener?.aimed();
  }

  /** @param {string | null} point */
  #hover(point) {
    this.#hovered = point;
    this.#drawGhosts();
  }

  #drawGhosts() {
    const { size, inHand } = this.#view;
    this.#ghosts.replaceChildren();
    if (!inHand) return;
    if (this.unconfirmed) {
      // A finger hides the point, so lines lead to it from the edges.
      const { x, y } = placeOf(this.unconfirmed, size);
      this.#ghosts.append(svg('path', { class: 'aim thin', d: `M0 ${y}H${size - 1}M${x} 0V${size - 1}` }));
      this.#ghosts.append(drawAt(this.unconfirmed, size, drawStone(inHand, 'aimed'), drawRing('aim')));
    }
    if (this.#hovered && this.#isPlayable(this.#hovered)) {
      this.#ghosts.append(drawAt(this.#hovered, size, drawStone(inHand, 'ghost')));
    }
  }

  /** @param {string} point */
  #describeEmpty(point) {
    const { only, forbidden, proposed, twins } = this.#view;
    if (forbidden?.[point]) return t('forbidden, {reason}', { reason: describeFoul(forbidden[point]) });
    if (proposed?.includes(point)) return t('proposed');
    return twins?.includes(point) || (only && !only.includes(point)) ? t('not allowed') : '';
  }

  /** @param {string} point */
  #describe(point) {
    const stone = this.#taken.get(point);
    if (!stone) return [point.toUpperCase(), this.#describeEmpty(point)].filter(Boolean).join(': ');
    if (!stone.number) return `${point.toUpperCase()}, ${colorName(stone.color)}`;
    return t('{point}, {color}, move {number}', {
      point: point.toUpperCase(),
      color: colorName(stone.color),
      number: stone.number,
    });
  }
}
