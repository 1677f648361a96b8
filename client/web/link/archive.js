// Finished games. They come over HTTP, so that looking at one needs no player.

import { apiUrl, fetchJson } from './api.js';
import { Refusal, asRefusal } from './protocol.js';

/** @import { Game, GamePage } from './schema.js' */
/** @import { Session } from './session.js' */

/**
 * @param {Session} session One that has been welcomed.
 * @param {{ isMine: boolean, rule: string, cursor?: string }} filter
 * @returns {Promise<GamePage>} Rejects with a Refusal.
 */
export function fetchGames(session, { isMine, rule, cursor }) {
  return fetchJson(session, 'games', { player: isMine ? session.welcome?.player : '', rule, cursor });
}

/**
 * @param {Session} session
 * @param {string} id
 * @param {string} format
 */
export function recordUrl({ accessCode }, id, format) {
  return apiUrl(`games/${id}.${format}`, { access: accessCode }).href;
}

/**
 * @param {Session} session
 * @returns {Promise<string | null>} The address that the host has named for links, if any and if the server says.
 */
export function fetchPublicUrl(session) {
  return fetchJson(session, 'site').then(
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
    const refusal = await fetchJson(this.#session, `games/${this.#id}`, { access })
      .then((game) => (this.game = game))
      .then(() => null, asRefusal);
    if (hasPassed(refusal)) this.#session.keepAccessCode(access);
    return refusal;
  }
}

/** @param {Refusal | null} refusal */
const hasPassed = (refusal) => !refusal || refusal.code === 'no_such_game';
