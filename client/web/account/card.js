import { html } from '../look/dom.js';

/** @param {string} title @param {import('../look/dom.js').Child[]} content */
export const card = (title, ...content) => html('section', { class: 'card stack' }, html('h2', {}, title), ...content);

/** @param {string} text */
export const hint = (text) => html('p', { class: 'muted' }, text);
