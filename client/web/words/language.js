import { preferences } from '../look/preferences.js';
import { chinese } from './chinese.js';

/** Of the languages that the page has, the one that the user has chosen or else prefers. */
export function language() {
  const wanted = [preferences.language, ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag));
  return wanted?.toLowerCase().startsWith('zh') ? 'zh-CN' : 'en';
}

/** For dates: that language, as the user's region writes it. */
export function locale() {
  return language() === 'en' ? (navigator.languages.find((tag) => /^en(-[A-Z]{2})?$/.test(tag)) ?? 'en') : language();
}

/**
 * The text in the user's language, with each {name} filled in.
 * @param {string} english A literal, so that a test can find it. @param {Record<string, string | number>} [values]
 */
export function t(english, values = {}) {
  const text = language() === 'en' ? english : (chinese[english] ?? english);
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
