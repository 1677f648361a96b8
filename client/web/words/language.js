import { preferences } from '../look/preferences.js';

/** @typedef {{ tag: string, texts: Map<string, string> }} Catalogue The texts are found by their English. */

/** @type {Catalogue} */
const ENGLISH = { tag: 'en', texts: new Map() };
let catalogue = ENGLISH;

/** Of the languages that the page has, the one that the user has chosen or else prefers. */
export function wantedLanguage() {
  const wanted = [preferences.language, ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag));
  return wanted?.toLowerCase().startsWith('zh') ? 'zh-CN' : 'en';
}

/** @param {string} tag @returns {Promise<Catalogue>} The page's part of client/texts/, which the build puts here. */
async function fetchCatalogue(tag) {
  const answer = await fetch(new URL(`${tag}.json`, import.meta.url));
  const sections = Object.values(await answer.json());
  return { tag, texts: new Map(sections.flatMap(Object.entries)) };
}

/** Changes to the wanted language. If its texts cannot be had, the language stays until the next call. */
export async function loadLanguage() {
  const tag = wantedLanguage();
  if (tag === catalogue.tag) return;
  const loaded = tag === 'en' ? ENGLISH : await fetchCatalogue(tag).catch(() => catalogue);
  if (tag === wantedLanguage()) catalogue = loaded;
}

/** The language that t() speaks. */
export const language = () => catalogue.tag;

/** That language, as the user's region writes it. */
function locale() {
  return language() === 'en' ? (navigator.languages.find((tag) => /^en(-[A-Z]{2})?$/.test(tag)) ?? 'en') : language();
}

/** @param {number} ms Unix time. */
export function formatDate(ms) {
  return new Date(ms).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

/**
 * The text in the user's language, with each {name} filled in. In 'Draw|result', the end only tells two meanings apart.
 * @param {string} english A literal, so that a test can find it. @param {Record<string, string | number>} [values]
 */
export function t(english, values = {}) {
  const text = catalogue.texts.get(english) ?? english.split('|')[0];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} message The server's. @returns {string} Empty if it cannot be said in the user's language. */
export function translateMessage(message) {
  return catalogue === ENGLISH ? message : (catalogue.texts.get(message) ?? '');
}
