// Lists whose rows have a title, a line of facts and some buttons.

import { followLink, linkTo } from '../link/address.js';
import { button, html, iconButton, setText } from '../look/dom.js';
import { rearrange } from '../look/stray_clicks.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { focusKeeper } from './focus_keeper.js';

/** @import { Route } from '../link/address.js' */
/** @import { Child } from '../look/dom.js' */
/** @import { Feed } from './feed.js' */

const DOTS = 'M4 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0';

/** @param {string} text @param {'good' | 'bad' | ''} [look] */
export const tag = (text, look = '') => html('span', { class: `label ${look}` }, text);

/** A user's text, whose direction must not turn what stands around it. @param {string} text */
export const named = (text) => html('bdi', {}, text);

/** @param {Child} content @param {Route} route @param {string} [look] */
export function routeLink(content, route, look) {
  const onclick = (/** @type {MouseEvent} */ event) => followLink(event, route);
  return html('a', { href: linkTo(route), class: look, onclick }, content);
}

/**
 * Its label names the subject too, since each row has the same button.
 * @template {HTMLElement} Control
 * @param {string} subject @param {Control} control
 */
function about(subject, control) {
  control.setAttribute('aria-label', `${control.textContent}: ${subject}`);
  return control;
}

/** @param {string} text @param {string} subject @param {() => unknown} act @param {string} [look] */
export const rowButton = (text, subject, act, look) => about(subject, button(text, act, look));

/** @param {string} subject @param {() => void} openMenu */
export const manageButton = (subject, openMenu) => iconButton(`${t('Manage')}: ${subject}`, DOTS, openMenu);

/** @param {string} code @param {string} subject */
export const watchLink = (code, subject) => about(subject, routeLink(t('Watch'), { code, watch: true }, 'button'));

/** @param {Child[]} facts */
export function factLine(facts) {
  const parts = facts.filter(Boolean).flatMap((fact, index) => [index > 0 && ' · ', fact]);
  return parts.length > 0 && html('p', { class: 'muted' }, ...parts);
}

/** @param {Child[]} title @param {Child[]} facts @param {Child[]} controls */
export function row(title, facts, ...controls) {
  const text = html('div', {}, html('p', { class: 'entry-title' }, ...title), factLine(facts));
  return html('li', { class: 'entry' }, text, ...controls);
}

/**
 * A row is drawn anew only when its item changes.
 * @template Item
 * @param {(item: Item) => HTMLElement} draw
 * @param {string} [look]
 */
export function rowList(draw, look = 'entries') {
  const rows = html('ul', { class: look });
  const status = html('p', { class: 'muted empty', role: 'status' });
  const element = html('div', { class: 'entry-list', tabindex: -1 }, rows, status);
  const keepingFocus = focusKeeper(element);
  /** @type {Map<string, HTMLElement>} By what they show. */
  let drawn = new Map();
  /** @type {Item[] | undefined} */
  let shown;

  /** @param {Item[]} items */
  function redraw(items) {
    const before = drawn;
    drawn = new Map();
    for (const item of items) {
      let key = JSON.stringify(item);
      while (drawn.has(key)) key += '+';
      drawn.set(key, before.get(key) ?? draw(item));
    }
    for (const [key, each] of before) if (!drawn.has(key)) each.remove();
    [...drawn.values()].forEach((each, index) => {
      if (rows.children[index] !== each) rows.insertBefore(each, rows.children[index] ?? null);
    });
  }

  /** @param {Item[]} items @param {string} emptiness What to say if there are none. */
  function show(items, emptiness) {
    setText(status, items.length > 0 ? '' : emptiness);
    if (JSON.stringify(items) === JSON.stringify(shown)) return;
    // The first rows take nothing's place.
    keepingFocus(() => (shown?.length ? rearrange(rows, () => redraw(items)) : redraw(items)));
    shown = items;
  }
  return { element, show };
}

/** @param {Feed<unknown>} feed @param {string} emptiness @returns Why its list has no rows. */
export function whyEmpty({ answer, refusal }, emptiness) {
  if (answer) return emptiness;
  return refusal ? describeRefusal(refusal) : t('Loading…');
}

/** @param {string | HTMLElement} title @param {Child} control Beside the title. @param {Child[]} content */
export function card(title, control, ...content) {
  const heading = html('div', { class: 'card-title' }, html('h2', {}, title), control);
  return html('section', { class: 'card stack' }, heading, ...content);
}
