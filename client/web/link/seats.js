import { asRefusal } from './protocol.js';

/** @import { HeldSeat, Message } from './protocol.js' */
/** @import { Socket } from './socket.js' */

/** The rooms where this player holds a seat. */
export class Seats {
  /** @type {Map<string, HeldSeat | undefined>} By code. `welcome` and `room` tell no more than that. */
  held = new Map();
  /** @type {string | undefined} Kept until the server has heard of it. */
  #toGiveUp;
  #socket;

  /** @param {Socket} socket */
  constructor(socket) {
    this.#socket = socket;
  }

  /** @param {string} code */
  has(code) {
    return this.held.has(code);
  }

  /** @param {string[]} codes */
  replace(codes) {
    this.#hold(codes.map((code) => [code, this.held.get(code)]));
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
    this.resume();
  }

  /** Sends what the server may not have heard. */
  resume() {
    if (!this.#toGiveUp) return;
    this.#socket.ask({ type: 'leave', room: this.#toGiveUp }).then(
      () => (this.#toGiveUp = undefined),
      (error) => asRefusal(error).isTemporary || (this.#toGiveUp = undefined),
    );
  }

  /** @param {Message} message */
  take(message) {
    if (message.type === 'seats') this.#hold(message.rooms.map((/** @type {HeldSeat} */ seat) => [seat.code, seat]));
    else if (message.type === 'closed') this.held.delete(message.room);
  }

  /** @param {[string, HeldSeat | undefined][]} seats */
  #hold(seats) {
    this.held = new Map(seats.filter(([code]) => code !== this.#toGiveUp));
  }
}
