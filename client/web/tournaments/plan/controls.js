// What the form of a tournament is made of.

import { checkField, html } from '../../look/dom.js';
import { MINUTE } from '../../words/spans.js';

/** @import { Attributes, Child } from '../../look/dom.js' */

/** A section that is folded away, until a field in it is wrong. @param {string} title @param {Child[]} content */
export function fold(title, ...content) {
  const element = html('details', {}, html('summary', {}, title), html('div', { class: 'stack' }, ...content));
  element.addEventListener('invalid', () => (element.open = true), true);
  return element;
}

/** @param {string} caption @param {boolean} checked */
export function tickBox(caption, checked) {
  const box = html('input', { type: 'checkbox', checked });
  return { element: checkField(caption, box), box };
}

/** A field that does not apply is neither shown nor checked. @param {HTMLElement} element @param {boolean} applies */
export function offer(element, applies) {
  element.hidden = !applies;
  for (const input of element.querySelectorAll('input')) input.readOnly = !applies;
}

/** @param {number | null} ms @param {Attributes} attributes */
export function minutesInput(ms, attributes) {
  const shown = ms === null ? '' : String(Number((ms / MINUTE).toFixed(2)));
  const input = html('input', { type: 'number', step: 'any', value: shown, ...attributes });
  const read = () => (input.value === shown ? ms : input.value ? Math.round(Number(input.value) * MINUTE) : null);
  return { input, read };
}

/** A date and a time, in the user's own zone. @param {number | null} ms Unix time. */
export function timeInput(ms) {
  const local = ms === null ? '' : new Date(ms - new Date(ms).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
  const input = html('input', { type: 'datetime-local', value: local, max: '2999-12-31T23:59' });
  const isChanged = () => input.value !== local;
  return { input, isChanged, read: () => (isChanged() ? new Date(input.value).getTime() || null : ms) };
}
