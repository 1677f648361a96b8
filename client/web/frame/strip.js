import { html } from '../look/dom.js';

/** @typedef {{ code: string, build: () => HTMLElement }} Item A piece of news. It is built anew when its code changes. */

/** @param {Node} text @param {HTMLElement[]} buttons */
export const strip = (text, ...buttons) =>
  html('div', { class: 'prompt' }, text, html('div', { class: 'buttons' }, ...buttons));
