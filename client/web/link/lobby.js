import { asRefusal } from './protocol.js';

/** @import { Listing, LiveGame, Message } from './protocol.js' */
/** @import { Socket } from './socket.js' */

/** The public rooms and games. A request fails only with the connection or the store, and is then made again. */
export class Lobby {
  /** @type {{ rooms: Listing[], next: string | null } | null} */
  page = null;
  /** @type {LiveGame[]} */
  live = [];
  /** @type {string | undefined} */
  #cursor;
  #socket;

  /** @param {Socket} socket */
  constructor(socket) {
    this.#socket = socket;
  }

  /** @param {string | undefined} cursor */
  turnTo(cursor) {
    this.#cursor = cursor;
    this.watch();
  }

  /** This also brings the player's seats, and news of finished games. */
  watch() {
    this.#socket.ask({ type: 'watch_lobby', cursor: this.#cursor, live: true, mine: true }).catch(asRefusal);
  }

  leave() {
    this.#socket.ask({ type: 'leave_lobby' }).catch(asRefusal);
  }

  /** @param {Message} message */
  take(message) {
    if (message.type === 'lobby') this.page = { rooms: message.rooms, next: message.next };
    else if (message.type === 'live') this.live = message.games;
  }
}
