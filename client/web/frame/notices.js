// Views that are one small card.

import { navigate } from '../link/address.js';
import { button, html } from '../look/dom.js';
import { t } from '../words/language.js';

/** @param {string} title @param {string} text @param {HTMLElement[]} content */
export function notice(title, text, ...content) {
  const heading = [html('h1', {}, title), html('p', { class: 'muted' }, text)];
  return { element: html('main', { class: 'card narrow stack' }, ...heading, ...content) };
}

/** @param {string} look */
export const homeButton = (look) => button(t('Go to the start page'), () => navigate({}), look);

export function loadingView() {
  return {
    element: html('main', { class: 'late' }, html('p', { class: 'muted empty', role: 'status' }, t('Loading…'))),
    isStandIn: true,
  };
}
