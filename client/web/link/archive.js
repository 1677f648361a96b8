// Finished games. They come over HTTP, so that looking at one needs no player.

import { Refusal, asRefusal } from './protocol.js';
import { root } from './site.js';

/** @import { Game, GamePage } from './schema.js' */
/** @import { Session } from './session.js' */

const TIMEOUT = 20000;

/** @type {Record<number, string | undefined>} */
const REFUSALS = {
  403: 'bad_access_code',
  404: 'no_such_game',
  429: 'rate_limited',
  502: 'offline',
  503: 'unavailable',
  504: 'offline',
};

/**
 * @param {string} path Below api/.
 * @param {Record<string, string | undefined>} query Empty values are left out.
 */
function apiUrl(path, query) {
  const url = new URL(`api/${path}`, root);
  // Not URLSearchParams, which writes a space as a plus sign.
  url.search = Object.entries(query)
    .flatMap(([name, value]) => (value ? [`${name}=${encodeURIComponent(value)}`] : []))
    .join('&');
  return url;
}

/**
 * @param {string} path
 * @param {Record<string, string | undefined>} query
 * @param {Record<string, string>} [headers]
 * @returns {Promise<string>} Rejects with a Refusal.
 */
async function get(path, query, headers) {
  const lose = () => Promise.reject(new Refusal('offline'));
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), TIMEOUT);
  const answer = await fetch(apiUrl(path, query), { headers, cache: 'no-store', signal: deadline.signal }).catch(lose);
  const text = await answer.text().catch(lose);
  if (answer.ok) return text;
  const isServersOwn = answer.headers.get('Content-Type')?.startsWith('text/plain'); // A proxy sends whole pages.
  throw new Refusal(REFUSALS[answer.status] ?? 'refused', isServersOwn ? text.trim() : `HTTP ${answer.status}`);
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('offline'); // Something else has answered, such as a network's login page.
  }
}

/**
 * @param {Session} session One that has been welcomed.
 * @param {{ isMine: boolean, rule: string, cursor?: string }} filter
 * @returns {Promise<GamePage>} Rejects with a Refusal.
 */
export async function fetchGames({ accessCode, player, welcome }, { isMine, rule, cursor }) {
  const query = { player: isMine ? welcome?.player : '', rule, cursor, access: accessCode };
  return parse(await get('games', query, isMine ? { 'Gomoku-Token': player.token } : {}));
}

/**
 * @param {Session} session
 * @param {string} id
 * @param {string} format
 */
export function recordUrl({ accessCode }, id, format) {
  return apiUrl(`games/${id}.${format}`, { access: accessCode }).href;
}

/** @returns {Promise<string | null>} The address that the host has named for links, if any and if the server says. */
export function fetchPublicUrl() {
  return get('site', {})
    .then(parse)
    .then(
      (site) => site.public_url,
      () => null,
    );
}

/** The search for the game that a link names. While it lasts, there is neither a game nor a refusal. */
export class GameLookup {
  /** @type {Game | null} */
  game = null;
  /** @type {Refusal | null} */
  refusal = null;
  #session;
  #id;
  #onChange;

  /** @param {Session} session @param {string} id @param {() => void} onChange */
  constructor(session, id, onChange) {
    this.#id = id;
    this.#session = session;
    this.#onChange = onChange;
  }

  /** @param {string} [invitedAccess] The link's. If that is an old one, this browser's may still work. */
  async start(invitedAccess) {
    const { accessCode } = this.#session;
    this.refusal = null;
    queueMicrotask(this.#onChange);
    let refusal = await this.#ask(invitedAccess ?? accessCode);
    if (refusal?.code === 'bad_access_code' && invitedAccess && accessCode) refusal = await this.#ask(accessCode);
    this.refusal = refusal;
    this.#onChange();
  }

  /**
   * Tries an access code that the user has typed.
   * @param {string} access
   * @returns {Promise<void>} Rejects with a Refusal, unless the server has let it pass.
   */
  async unlock(access) {
    const refusal = await this.#ask(access);
    if (!hasPassed(refusal)) throw refusal;
    this.refusal = refusal;
    this.#onChange();
  }

  /** @param {string} access @returns {Promise<Refusal | null>} */
  async #ask(access) {
    if (!/^\w{1,100}$/.test(this.#id)) return new Refusal('no_such_game');
    const refusal = await get(`games/${this.#id}`, { access })
      .then((text) => (this.game = parse(text)))
      .then(() => null, asRefusal);
    if (hasPassed(refusal)) this.#session.keepAccessCode(access);
    return refusal;
  }
}

/** @param {Refusal | null} refusal */
const hasPassed = (refusal) => !refusal || refusal.code === 'no_such_game';
