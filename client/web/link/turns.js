import { asRefusal } from './protocol.js';

/** @import { Link } from './link.js' */
/** @import { Request, Turn } from './schema.js' */

/** @typedef {Extract<Request, { type: Turn['action'] }>} TurnRequest */

/** This player's turns, which a drop does not lose. */
export class Turns {
  /** @type {TurnRequest | null} */
  #unconfirmed = null;
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /**
   * Acts on the current turn. If the link drops first, it is sent again.
   * @param {TurnRequest} request
   */
  async play(request) {
    const turn = this.#link.room?.turn?.id;
    if (this.#unconfirmed?.turn === turn) return; // A double click.
    this.#unconfirmed = { ...request, turn };
    try {
      await this.#link.ask(this.#unconfirmed);
      this.forget();
    } catch (error) {
      if (asRefusal(error).code === 'offline') return;
      this.forget();
      throw error;
    }
  }

  /** A move made just before a drop may never have arrived. If its turn is still open, it has not. */
  sendUnconfirmed() {
    const request = this.#unconfirmed;
    this.forget();
    if (request && request.turn === this.#link.room?.turn?.id) this.#link.tell(request);
  }

  forget() {
    this.#unconfirmed = null;
  }
}
