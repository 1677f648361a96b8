import { html } from '../look/dom.js';

/** Has the browser download the text. @param {string} name @param {string} type @param {string} text */
export function saveFile(name, type, text) {
  html('a', { href: URL.createObjectURL(new Blob([text], { type })), download: name }).click();
}
