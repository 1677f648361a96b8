// The ways through a replay that a room's move list does not have.

import { checkField, html } from '../look/dom.js';
import { preferences, setPreferences } from '../look/preferences.js';
import { t } from '../words/language.js';

/** @import { MoveList } from '../room/move_list.js' */

/** In pixels. A wheel's notch is at least this, while a touchpad sends many small events. */
const SCROLL_PER_STEP = 40;

/** @param {MoveList} moves @param {number} count */
export function moveSlider(moves, count) {
  const element = html('input', { type: 'range', min: 0, max: count, disabled: count === 0, 'aria-label': t('Move') });
  element.addEventListener('input', () => moves.stepTo(element.valueAsNumber));
  return { element, show: () => (element.valueAsNumber = moves.shown) };
}

export function numbersSwitch() {
  const box = html('input', { type: 'checkbox', checked: preferences.replayNumbers });
  box.addEventListener('change', () => setPreferences({ replayNumbers: box.checked }));
  return checkField(t('Numbers on the stones'), box);
}

/** @param {HTMLElement} area @param {(step: number) => void} stepBy One move on, or back. */
export function stepByWheel(area, stepBy) {
  let scrolled = 0;

  /** @param {WheelEvent} event */
  function onWheel(event) {
    // These zoom, or swipe back through the history.
    if (event.ctrlKey || Math.abs(event.deltaX) >= Math.abs(event.deltaY)) return;
    event.preventDefault();
    if (Math.sign(scrolled) !== Math.sign(event.deltaY)) scrolled = 0;
    scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * SCROLL_PER_STEP;
    if (Math.abs(scrolled) < SCROLL_PER_STEP) return;
    stepBy(Math.sign(scrolled));
    scrolled = 0;
  }
  area.addEventListener('wheel', onWheel, { passive: false });
}
