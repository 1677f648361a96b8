import { Refusal } from './protocol.js';

/** @import { Message, Request } from './schema.js' */

const CONNECT_TIMEOUT = 8000;
const PING_INTERVAL = 10000;
const PING_TIMEOUT = 15000;
const WAKING_PING_TIMEOUT = 4000;
const OVERDUE_AFTER = 2000;
const FIRST_RETRY = 250;
const LAST_RETRY = 8000;

/**
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(message: Message) => void} received Gets all but the replies.
 * @property {() => void} overdue `isOverdue` has changed.
 * @property {() => void} lost Another attempt follows.
 */

/** A WebSocket that matches replies to requests, notices when it is dead, and keeps trying to come back. */
export class Socket {
  /** True while the server cannot store. Its replies wait then, so silence proves nothing. */
  halted = false;
  /** True while a request has met with silence for longer than a working link needs. */
  isOverdue = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, { resolve: (value: void) => void, reject: (refusal: Refusal) => void }>} */
  #awaited = new Map();
  #lastId = 0;
  #retryDelay = FIRST_RETRY;
  #retry = 0;
  #deadline = 0;
  #suspicion = 0;
  #url;
  #listener;

  /** @param {string} url @param {SocketListener} listener */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    setInterval(() => this.probe(), PING_INTERVAL);
    addEventListener('online', () => this.#wake());
    addEventListener('pageshow', () => this.#wake());
    document.addEventListener('visibilitychange', () => document.hidden || this.#wake());
  }

  /** Drops any earlier connection, with no word to the listener. */
  open() {
    this.close();
    const socket = new WebSocket(this.#url);
    socket.onopen = () => this.#listener.opened();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.fail();
    this.#socket = socket;
    this.expectWord(CONNECT_TIMEOUT);
  }

  /** Stops until the next open(). */
  close() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#retry = this.#deadline = 0;
    this.halted = false;
    this.#endSuspicion();
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = null;
    for (const { reject } of this.#awaited.values()) reject(new Refusal('offline'));
    this.#awaited.clear();
  }

  /** Gives up on the present connection. */
  fail() {
    this.close();
    // With jitter, so that a restarted server's clients do not all return at once.
    this.#retry = setTimeout(() => this.open(), this.#retryDelay * (0.5 + Math.random() / 2));
    this.#retryDelay = Math.min(this.#retryDelay * 2, LAST_RETRY);
    this.#listener.lost();
  }

  /** @param {Request} request @returns {Promise<void>} Rejects with a Refusal. */
  ask(request) {
    return new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) throw new Refusal('offline');
      const id = ++this.#lastId;
      this.#awaited.set(id, { resolve, reject });
      this.#suspicion ||= setTimeout(() => this.#setOverdue(true), OVERDUE_AFTER);
      // Half of a surrogate pair, as a field's length limit can leave, would make the whole request invalid.
      const mend = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
        typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value;
      this.#socket.send(JSON.stringify({ ...request, id }, mend));
    });
  }

  /** @param {Message} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    this.#endSuspicion();
    if (message.type === 'storage') this.halted = !message.working;
    if (message.type !== 'ok' && message.type !== 'error') {
      this.#listener.received(message);
      return;
    }
    if (message.id === undefined) return;
    const awaited = this.#awaited.get(message.id);
    this.#awaited.delete(message.id);
    if (message.type === 'ok') awaited?.resolve();
    else awaited?.reject(new Refusal(message.code, message.message, message));
  }

  #endSuspicion() {
    clearTimeout(this.#suspicion);
    this.#suspicion = 0;
    this.#setOverdue(false);
  }

  /** @param {boolean} isOverdue */
  #setOverdue(isOverdue) {
    if (isOverdue === this.isOverdue) return;
    this.isOverdue = isOverdue;
    this.#listener.overdue();
  }

  /** A phone that wakes often holds a socket that only looks open. */
  #wake() {
    if (this.#retry) this.open();
    else this.#ping(WAKING_PING_TIMEOUT);
  }

  /** Finds out whether the server is still there, unless that is under way. */
  probe() {
    if (!this.#deadline) this.#ping(PING_TIMEOUT);
  }

  /** @param {number} patience */
  #ping(patience) {
    if (this.#socket?.readyState !== WebSocket.OPEN || this.halted) return;
    this.expectWord(patience);
    this.ask({ type: 'ping' }).then(
      () => (this.#retryDelay = FIRST_RETRY), // Only now has the connection proved that it lasts.
      () => {},
    );
  }

  /** Gives up on the connection after this much silence, and no sooner. @param {number} patience */
  expectWord(patience) {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.fail(), patience);
  }
}
