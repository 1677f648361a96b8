// What the tables are made of.

import { html } from '../../look/dom.js';
import { markedName } from '../../players/name_tag.js';
import { t } from '../../words/language.js';

/** @import { Entrant } from '../../link/schema.js' */
/** @import { Child } from '../../look/dom.js' */

/** @param {Child} content @param {string} [look] */
export const cell = (content, look) => html('td', { class: look }, content);

/** @param {Child} content @param {string} [look] */
export const head = (content, look) => html('th', { scope: 'col', class: look }, content);

/** @param {Child[]} heads @param {HTMLElement[]} rows */
export const table = (heads, rows) =>
  html('table', { class: 'event-table' }, html('thead', {}, html('tr', {}, ...heads)), html('tbody', {}, ...rows));

/** Lets a table be wider than a phone. @param {string} label */
export const scroller = (label) => html('div', { class: 'scroller', tabindex: 0, role: 'group', 'aria-label': label });

/** @param {string} text */
export const emptyLine = (text) => html('p', { class: 'muted empty' }, text);

/** @param {Entrant} entrant */
export function nameCell(entrant) {
  const rating = entrant.rating !== null && html('span', { class: 'rating' }, String(entrant.rating));
  const gone = entrant.withdrawn && html('span', { class: 'badge' }, t('withdrawn'));
  return html('th', { scope: 'row', class: 'who' }, markedName(entrant), ' ', rating, ' ', gone);
}
