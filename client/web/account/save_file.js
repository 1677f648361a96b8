import { html } from '../look/dom.js';

/** Has the browser download it. @param {string} name @param {string} type @param {string | Blob} content */
export function saveFile(name, type, content) {
  html('a', { href: URL.createObjectURL(new Blob([content], { type })), download: name }).click();
}
