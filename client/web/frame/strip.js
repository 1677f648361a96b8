import { html } from '../look/dom.js';

/**
 * @typedef {{ code: string, build: () => HTMLElement }} Item A piece of news. It is built anew when its code changes.
 */

/** @param {Node} text @param {HTMLElement[]} buttons */
export const strip = (text, ...buttons) =>
  html('div', { class: 'prompt' }, text, html('div', { class: 'buttons' }, ...buttons));

/** It may be long, so it scrolls. @param {import('../look/dom.js').Child[]} sender @param {string} text */
export const announcement = (sender, text) =>
  html('p', { class: 'announcement', tabindex: 0 }, html('strong', {}, ...sender), ' ', html('bdi', {}, text));
