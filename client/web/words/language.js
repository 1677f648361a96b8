import { preferences } from '../look/preferences.js';

/** @typedef {{ tag: string, texts: Map<string, string> }} Catalogue The texts are found by their English. */
/**
 * @typedef {'start' | 'more' | 'staff' | 'tournaments' | 'study' | 'training'} Bundle A part of a language, as
 *   client/texts/for_page.cmake deals them.
 */

/** @type {Catalogue} */
const ENGLISH = { tag: 'en', texts: new Map() };
/** @type {Catalogue} */
const CHINESE = { tag: 'zh-CN', texts: new Map() };
let catalogue = ENGLISH;
/** @type {Map<Bundle, Promise<void> | null>} */
const needed = new Map([['start', null]]);

/** Of the languages that the page has, the one that the user has chosen or else prefers. */
export function wantedLanguage() {
  const wanted = [preferences.language, ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag));
  return wanted?.toLowerCase().startsWith('zh') ? 'zh-CN' : 'en';
}

/** @param {Bundle} bundle */
async function fetchBundle(bundle) {
  const answer = await fetch(new URL(`${CHINESE.tag}.${bundle}.json`, import.meta.url));
  for (const [english, text] of Object.entries(await answer.json())) CHINESE.texts.set(english, text);
}

/** Fetches the bundles that are needed, and not yet there or on their way. */
function fetchChinese() {
  for (const [bundle, loading] of needed) {
    if (loading) continue;
    const fetching = fetchBundle(bundle);
    fetching.catch(() => needed.set(bundle, null));
    needed.set(bundle, fetching);
  }
  return Promise.all(needed.values());
}

/** Changes to the wanted language. If its texts cannot be had, the language stays until the next call. */
export async function loadLanguage() {
  const tag = wantedLanguage();
  const loaded =
    tag === 'en'
      ? ENGLISH
      : await fetchChinese().then(
          () => CHINESE,
          () => catalogue,
        );
  if (tag === wantedLanguage()) catalogue = loaded;
}

/** @param {Bundle[]} bundles Needed from now on. Rejects if they cannot be had in the language that is spoken. */
export async function loadTexts(bundles) {
  for (const bundle of bundles) if (!needed.has(bundle)) needed.set(bundle, null);
  if (wantedLanguage() === 'en') return;
  await fetchChinese().catch((error) => catalogue === CHINESE && Promise.reject(error));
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

/** @param {number} ms Unix time. */
export const formatDay = (ms) => new Date(ms).toLocaleDateString(locale(), { dateStyle: 'medium' });

/**
 * The text in the user's language, with each {name} filled in. In 'Draw|result', the end only tells two meanings apart.
 * @param {string} english A literal, so that a test can find it. @param {Record<string, string | number>} [values]
 */
export function t(english, values = {}) {
  const text = catalogue.texts.get(english) ?? english.split('|')[0];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} message The server's. @returns {string} Empty if it cannot be said in the user's language. */
function translateMessage(message) {
  return catalogue === ENGLISH ? message : (catalogue.texts.get(message) ?? '');
}

/**
 * Adds the server's own words for the cause, if they can be said in the user's language.
 * @param {string} refusal @param {string} message
 */
export function withCause(refusal, message) {
  const cause = translateMessage(message);
  return cause ? t('{refusal} ({cause})', { refusal, cause }) : refusal;
}
