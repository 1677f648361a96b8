// What comes over HTTP.

import { Refusal } from './protocol.js';
import { root } from './site.js';

/** @import { Session } from './session.js' */

/** @typedef {Record<string, string | undefined>} Query Empty values are left out. */

const TIMEOUT = 20000;

/** @type {Record<number, string | undefined>} */
const REFUSALS = {
  401: 'account_needed',
  429: 'rate_limited',
  502: 'offline',
  503: 'unavailable',
  504: 'offline',
};

/** @param {string} path Below api/. @param {Query} query */
export function apiUrl(path, query) {
  const url = new URL(`api/${path}`, root);
  // Not URLSearchParams, which writes a space as a plus sign.
  url.search = Object.entries(query)
    .flatMap(([name, value]) => (value ? [`${name}=${encodeURIComponent(value)}`] : []))
    .join('&');
  return url;
}

/**
 * Asks as the session's player, and with its access code unless the query has another.
 * @param {Session} session @param {string} path Below api/. @param {Query} [query]
 * @returns {Promise<Blob>} Rejects with a Refusal.
 */
export async function fetchBlob({ accessCode, player }, path, query = {}) {
  const lose = () => Promise.reject(new Refusal('offline'));
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), TIMEOUT);
  const url = apiUrl(path, { access: accessCode, ...query });
  const headers = player.token ? { 'Gomoku-Token': player.token } : undefined;
  const answer = await fetch(url, { headers, cache: 'no-store', signal: deadline.signal }).catch(lose);
  if (answer.ok) return answer.blob().catch(lose);
  const text = await answer.text().catch(lose);
  const missing = `no_such_${/^(game|tournament)s/.exec(path)?.[1] ?? 'player'}`;
  const forbidden = text.includes('access code') ? 'bad_access_code' : 'refused';
  const code = { ...REFUSALS, 403: forbidden, 404: missing }[answer.status] ?? 'refused';
  const isServersOwn = answer.headers.get('Content-Type')?.startsWith('text/plain'); // A proxy sends whole pages.
  throw new Refusal(code, isServersOwn ? text.trim() : `HTTP ${answer.status}`);
}

/** The same, as text. @param {Session} session @param {string} path @param {Query} [query] */
const fetchText = async (session, path, query) => (await fetchBlob(session, path, query)).text();

/**
 * The same, parsed.
 * @param {Session} session @param {string} path @param {Query} [query]
 */
export async function fetchJson(session, path, query) {
  const text = await fetchText(session, path, query);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('offline'); // Something else has answered, such as a network's login page.
  }
}
