import { Refusal, asRefusal } from './protocol.js';
import { tabStore } from './storage.js';

/** @import { Message, Settings } from './protocol.js' */
/** @import { Socket } from './socket.js' */

/** The search for a quick match. It lasts, over drops and while games are watched, until it is cancelled. */
export class Seek {
  /** @type {Settings | null} Null while none is sought. */
  settings = null;
  /** @type {Refusal | null} Why the last one ended, if neither by a seat nor by a cancel from here. */
  end = null;
  #socket;
  #onChange;

  /** @param {Socket} socket @param {() => void} onChange */
  constructor(socket, onChange) {
    this.#socket = socket;
    this.#onChange = onChange;
  }

  /** A room that crosses a cancel is still entered, since an opponent waits in it. */
  get mayBringRoom() {
    return Boolean(this.settings) || isCancelDue();
  }

  /** @param {Settings} settings */
  start(settings) {
    this.#become(settings);
    this.resume();
  }

  /** Until the server has heard of it, a connection that died unnoticed could still be paired. */
  cancel() {
    this.#become(null);
    setCancelDue(true);
    this.resume();
  }

  /** Tells the server what is wanted now. Needed after a hello, and after a join, which ends a connection's seek. */
  resume() {
    if (isCancelDue()) this.#socket.ask({ type: 'cancel_seek' }).then(() => setCancelDue(false), asRefusal);
    if (!this.settings) return;
    this.#socket.ask({ type: 'seek', settings: this.settings }).catch((error) => {
      const refusal = asRefusal(error);
      if (refusal.code !== 'offline' && !this.#socket.halted) this.#become(null, refusal);
    });
  }

  /** @param {boolean} isSeated */
  entered(isSeated) {
    if (isSeated) this.#become(null);
    else this.resume();
  }

  /** @param {Message} message */
  take({ type }) {
    if (type === 'seek_ended' && this.settings) this.#become(null, new Refusal('seek_ended'));
  }

  /** @param {Settings | null} settings @param {Refusal | null} [end] */
  #become(settings, end = null) {
    this.settings = settings;
    this.end = end;
    this.#onChange();
  }
}

// Stored, since a user whose page is stuck may well reload it.
const isCancelDue = () => tabStore.get('cancelSeek', false);
const setCancelDue = (/** @type {boolean} */ isDue) => tabStore.set('cancelSeek', isDue);
