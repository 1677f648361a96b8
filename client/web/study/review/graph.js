import { html, svg } from '../../look/dom.js';
import { t } from '../../words/language.js';

/** @import { Review } from '../../link/schema.js' */

/** In pixels. A tap this close to a marked move means that one. */
const REACH = 10;
/** Of the height, so that a certain win is drawn inside it. */
const MARGIN = 0.1;

/**
 * Black's chances, with a dot for each marked move. It can be tapped, and dragged along.
 * @param {Review} review @param {(shown: number) => void} stepTo
 */
export function chanceGraph({ chances, remarks }, stepTo) {
  const count = Math.max(1, chances.length - 1);
  const xOf = (/** @type {number} */ shown) => (100 * shown) / count;
  const yOf = (/** @type {number} */ shown) => 100 * (MARGIN + (1 - 2 * MARGIN) * (1 - chances[shown]));
  const points = chances.map((_, shown) => `${xOf(shown)},${yOf(shown)}`).join(' ');
  const cursor = svg('line', { class: 'cursor', y2: '100%' });
  const drawing = svg(
    'svg',
    { role: 'img', 'aria-label': t("Graph of Black's chances") },
    svg(
      'svg',
      { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
      svg('polygon', { points: `0,100 ${points} 100,100` }),
    ),
    svg('line', { class: 'even', x2: '100%', y1: '50%', y2: '50%' }),
    cursor,
    ...remarks.map(({ move, lapse }) =>
      svg('circle', { class: `lapse ${lapse}`, cx: `${xOf(move + 1)}%`, cy: `${yOf(move + 1)}%`, r: 4.5 }),
    ),
  );

  /** @param {PointerEvent} event @param {number} reach */
  function pick({ clientX }, reach) {
    const { left, width } = element.getBoundingClientRect();
    const exact = (count * (clientX - left)) / width;
    const pixelsTo = (/** @type {number} */ shown) => (Math.abs(shown - exact) * width) / count;
    const [nearest] = remarks.map(({ move }) => move + 1).sort((one, other) => pixelsTo(one) - pixelsTo(other));
    stepTo(pixelsTo(nearest) < reach ? nearest : Math.min(Math.max(Math.round(exact), 0), chances.length - 1));
  }
  let pressedAt = 0;
  const element = html('div', { class: 'chance-graph' }, drawing);
  element.addEventListener('pointerdown', (event) => {
    pressedAt = event.clientX;
    element.setPointerCapture(event.pointerId);
    pick(event, REACH);
  });
  element.addEventListener('pointermove', (event) => {
    if (!element.hasPointerCapture(event.pointerId) || Math.abs(event.clientX - pressedAt) < REACH) return;
    pressedAt = Infinity; // It is a drag from now on, and no longer a shaky tap.
    pick(event, 0);
  });

  /** @param {number} shown */
  function show(shown) {
    for (const end of ['x1', 'x2']) cursor.setAttribute(end, `${xOf(shown)}%`);
  }
  return { element, show };
}
