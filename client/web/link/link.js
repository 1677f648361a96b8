import { Scope } from '../look/scope.js';
import { Account } from './account.js';
import { Chat } from './chat.js';
import { Clocks } from './clocks.js';
import { Events } from './events.js';
import { LOGIN_TIMEOUT } from './hello.js';
import { Lobby } from './lobby.js';
import { Refusal, asRefusal } from './protocol.js';
import { Seats } from './seats.js';
import { Seek } from './seek.js';
import { Session } from './session.js';
import { Table } from './table.js';
import { Turns } from './turns.js';

/** @import { Route } from './address.js' */
/** @import { Message, Request, WelcomeMessage } from './schema.js' */

/**
 * One subject of the link, and what it is told.
 * @typedef {object} Part
 * @property {(message: Message) => void} [take] Gets every message, in the order of the parts.
 * @property {(welcome: WelcomeMessage) => unknown} [restore] After each hello. The link is online once all have
 *   settled.
 * @property {() => void} [repeat] Asks again for what may have been refused while the server could not store.
 * @property {() => void} [forget] Another player has taken over the page.
 * @property {() => void} [settle] After any change, before the page shows it.
 */

/** All that the page knows of the server, in a part for each subject. */
export class Link {
  /** How often another player has taken over this page. */
  switches = 0;

  account = new Account(this);
  seats = new Seats(this);
  lobby = new Lobby(this);
  seek = new Seek(this);
  table = new Table(this);
  turns = new Turns(this);
  clocks = new Clocks(this);
  chat = new Chat();
  events = new Events(this);

  /** @type {Part[]} */
  #parts = [
    this.account,
    this.seats,
    this.lobby,
    this.seek,
    this.table,
    this.turns,
    this.clocks,
    this.chat,
    this.events,
  ];
  /** @type {Set<(message: Message) => void>} */
  #listeners = new Set();
  #changeIsDue = false;
  #onChange;

  /**
   * @param {Route} route That opened the page.
   * @param {() => void} onChange Called once for all changes made together.
   */
  constructor(route, onChange) {
    this.#onChange = onChange;
    this.session = new Session(route, {
      switched: () => this.#forgetPlayer(),
      welcomed: (welcome) => Promise.all(this.#parts.map((part) => part.restore?.(welcome))),
      received: (message) => this.#take(message),
      changed: () => this.changed(),
    });
  }

  /** The state of the room that is followed. */
  get room() {
    return this.table.room;
  }

  get online() {
    return this.session.connected && !this.session.socket.halted && !this.table.end;
  }

  /** @param {Scope} scope @param {(message: Message) => void} listener Gets each message once it is applied. */
  listen(scope, listener) {
    this.#listeners.add(listener);
    scope.onEnd(() => this.#listeners.delete(listener));
  }

  /** @param {Request} request @returns {Promise<void>} Rejects with a Refusal. */
  ask(request) {
    return this.session.connected ? this.session.socket.ask(request) : Promise.reject(new Refusal('offline'));
  }

  /** The same, with the patience that checking a password needs. @param {Request} request */
  askWithPassword(request) {
    if (this.session.connected) this.session.socket.expectWord(LOGIN_TIMEOUT);
    return this.ask(request);
  }

  /**
   * For requests that can only fail with the connection or the store, after which a part does their work again.
   * @param {Request} request
   */
  tell(request) {
    this.session.socket.ask(request).catch(asRefusal);
  }

  /**
   * Asks, and gives the message of this type that the request caused. It may follow a `welcome` at once.
   * @template {Message['type']} Type
   * @param {Request} request
   * @param {Type} type
   */
  async fetch(request, type) {
    const waiting = new Scope();
    /** @type {Message | undefined} */
    let answer;
    this.listen(waiting, (message) => message.type === type && (answer = message));
    await this.session.socket.ask(request).finally(() => waiting.end());
    return /** @type {Extract<Message, { type: Type }>} */ (answer);
  }

  /** For a part that has changed other than by a message. */
  changed() {
    if (this.#changeIsDue) return;
    this.#changeIsDue = true;
    queueMicrotask(() => {
      this.#changeIsDue = false;
      for (const part of this.#parts) part.settle?.();
      this.#onChange();
    });
  }

  #forgetPlayer() {
    for (const part of this.#parts) part.forget?.();
    this.switches++;
    this.changed();
  }

  /** @param {Message} message */
  #take(message) {
    for (const part of this.#parts) part.take?.(message);
    if (message.type === 'storage' && message.working) for (const part of this.#parts) part.repeat?.();
    for (const listener of this.#listeners) listener(message);
    this.changed();
  }
}
