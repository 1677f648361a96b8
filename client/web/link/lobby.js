/** @import { Link } from './link.js' */
/** @import { Listing, LiveGame, Message } from './schema.js' */

/** The public rooms and games. A request fails only with the connection or the store, and is then made again. */
export class Lobby {
  /** @type {{ rooms: Listing[], next: string | null } | null} */
  page = null;
  /** @type {LiveGame[]} */
  live = [];
  /** @type {string | undefined} */
  #cursor;
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /** @param {string | undefined} cursor */
  turnTo(cursor) {
    this.#cursor = cursor;
    this.#watch();
  }

  leave() {
    this.#link.tell({ type: 'leave_lobby' });
  }

  restore() {
    this.repeat();
  }

  repeat() {
    if (!this.#link.room) this.#watch();
  }

  /** @param {Message} message */
  take(message) {
    if (message.type === 'lobby') this.page = { rooms: message.rooms, next: message.next };
    else if (message.type === 'live') this.live = message.games;
  }

  /** This also brings the player's seats, and news of finished games. */
  #watch() {
    this.#link.tell({ type: 'watch_lobby', cursor: this.#cursor, live: true, mine: true });
  }
}
