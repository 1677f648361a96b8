import { asRefusal } from './protocol.js';

/** @import { Link } from './link.js' */
/** @import { HeldSeat, Message, WelcomeMessage } from './schema.js' */

/** The rooms where this player holds a seat. */
export class Seats {
  /** @type {Map<string, HeldSeat | undefined>} By code. `welcome` and `room` tell no more than that. */
  held = new Map();
  /** @type {string[]} The codes that the last hello brought, and that were not known before. */
  gained = [];
  /** @type {string | undefined} Kept until the server has heard of it. */
  #toGiveUp;
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /** @param {string} code */
  has(code) {
    return this.held.has(code);
  }

  /** @param {WelcomeMessage} welcome */
  restore({ rooms }) {
    const known = this.held;
    this.#hold(rooms.map((code) => [code, known.get(code)]));
    this.gained = [...this.held.keys()].filter((code) => !known.has(code));
    this.repeat();
  }

  forget() {
    this.held = new Map();
    this.#toGiveUp = undefined;
  }

  /** @param {string} code @param {boolean} isSeated */
  entered(code, isSeated) {
    if (this.#toGiveUp === code) this.#toGiveUp = undefined;
    if (isSeated) this.held.set(code, undefined);
    else this.held.delete(code);
  }

  /** @param {string} code */
  giveUp(code) {
    this.held.delete(code);
    this.#toGiveUp = code;
    this.repeat();
  }

  /** Sends what the server may not have heard. */
  repeat() {
    if (!this.#toGiveUp) return;
    this.#link.session.socket.ask({ type: 'leave', room: this.#toGiveUp }).then(
      () => (this.#toGiveUp = undefined),
      (error) => asRefusal(error).isTemporary || (this.#toGiveUp = undefined),
    );
  }

  /** @param {Message} message */
  take(message) {
    if (message.type === 'seats') this.#hold(message.rooms.map((seat) => [seat.code, seat]));
    else if (message.type === 'closed') this.held.delete(message.room);
  }

  /** @param {[string, HeldSeat | undefined][]} seats */
  #hold(seats) {
    this.held = new Map(seats.filter(([code]) => code !== this.#toGiveUp));
  }
}
