import { Refusal, asRefusal } from './protocol.js';
import { tabStore } from './storage.js';

/** @import { Link } from './link.js' */
/** @import { Settings } from './protocol.js' */
/** @import { Message } from './schema.js' */

/** The search for a quick match. It lasts, over drops and while games are watched, until it is cancelled. */
export class Seek {
  /** @type {Settings | null} Null while none is sought. */
  settings = null;
  /** @type {Refusal | null} Why the last one ended, if neither by a seat nor by a cancel from here. */
  end = null;
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /** A room that crosses a cancel is still entered, since an opponent waits in it. */
  get mayBringRoom() {
    return Boolean(this.settings) || isCancelDue();
  }

  /** @param {Settings} settings */
  start(settings) {
    this.#become(settings);
    this.repeat();
  }

  /** Until the server has heard of it, a connection that died unnoticed could still be paired. */
  cancel() {
    this.#become(null);
    setCancelDue(true);
    this.repeat();
  }

  /** Tells the server what is wanted now. Needed after a hello, and after a join, which ends a connection's seek. */
  repeat() {
    const { socket } = this.#link.session;
    if (isCancelDue()) socket.ask({ type: 'cancel_seek' }).then(() => setCancelDue(false), asRefusal);
    if (!this.settings) return;
    socket.ask({ type: 'seek', settings: this.settings }).catch((error) => {
      const refusal = asRefusal(error);
      if (refusal.code !== 'offline' && !socket.halted) this.#become(null, refusal);
    });
  }

  /** A cancel is urgent, while a seek waits for the table to be joined again. */
  restore() {
    if (!this.settings) this.repeat();
  }

  forget() {
    this.#become(null);
  }

  /** @param {boolean} isSeated */
  entered(isSeated) {
    if (isSeated) this.#become(null);
    else this.repeat();
  }

  /** @param {Message} message */
  take({ type }) {
    if (type === 'seek_ended' && this.settings) this.#become(null, new Refusal('seek_ended'));
  }

  /** @param {Settings | null} settings @param {Refusal | null} [end] */
  #become(settings, end = null) {
    this.settings = settings;
    this.end = end;
    this.#link.changed();
  }
}

// Stored, since a user whose page is stuck may well reload it.
const isCancelDue = () => tabStore.get('cancelSeek', false);
const setCancelDue = (/** @type {boolean} */ isDue) => tabStore.set('cancelSeek', isDue);
