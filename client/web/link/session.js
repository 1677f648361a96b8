import { t } from '../words/language.js';
import { socketUrl } from './address.js';
import { NOBODY, currentPlayer, forgetPlayer, rememberPlayer } from './players.js';
import { Refusal, asRefusal } from './protocol.js';
import { Socket } from './socket.js';
import { browserStore } from './storage.js';

/** @import { Player } from './players.js' */
/** @import { Message, Welcome } from './protocol.js' */

/**
 * @typedef {object} SessionListener
 * @property {(welcome: Welcome) => Promise<void>} welcomed Restores what the last connection had.
 * @property {(message: Message) => void} received
 * @property {() => void} changed
 */

/** Who this page is to the server. After a drop it says hello as the same player. */
export class Session {
  player = currentPlayer();
  /** @type {Welcome | null} The latest, kept while offline. */
  welcome = null;
  connected = false;
  /** @type {Refusal | null} Why it is not connected; null on the first attempt. */
  trouble = null;
  accessCode = browserStore.get('access', '');
  /** How often another player has taken over this page. */
  switches = 0;

  /** @type {{ changes: Partial<Message>, resolve: (value: void) => void, reject: (why: Refusal) => void } | null} */
  #attempt = null;
  #guestName = t('Guest {number}', { number: 100 + Math.floor(Math.random() * 900) });
  #listener;

  /** @param {SessionListener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.socket = new Socket(socketUrl, {
      opened: () => this.#greet(),
      received: (message) => {
        if (message.type === 'welcome') this.welcome = /** @type {Welcome & Message} */ (message);
        listener.received(message);
      },
      lost: () => this.#goOffline(new Refusal('offline')),
    });
  }

  /** Connects anew, which is the only way to say hello again. */
  dial() {
    this.#goOffline(null);
    this.socket.open();
  }

  /**
   * Connects anew with these fields of `hello` changed. They are kept if the server takes them.
   * @param {{ name?: string, access?: string, device_code?: string }} changes
   * @returns {Promise<void>} Rejects with a Refusal, and the former player is then back.
   */
  change(changes) {
    this.dial();
    return new Promise((resolve, reject) => (this.#attempt = { changes, resolve, reject }));
  }

  /** @param {Player} player */
  switchTo(player) {
    this.player = player;
    this.switches++;
    this.dial();
  }

  async #greet() {
    const attempt = this.#attempt;
    try {
      await this.#listener.welcomed(await this.#sayHello(attempt?.changes ?? {}));
      this.connected = true;
      this.trouble = this.#attempt = null;
      this.#listener.changed();
      attempt?.resolve();
    } catch (error) {
      this.#onRefusal(asRefusal(error));
    }
  }

  /** @param {Partial<Message>} changes */
  async #sayHello(changes) {
    const { name, token } = this.player;
    const identity = changes.device_code ? {} : { name: name || this.#guestName, token: token || undefined };
    await this.socket.ask({
      type: 'hello',
      protocol: 1,
      access: this.accessCode || undefined,
      ...identity,
      ...changes,
    });

    const welcome = /** @type {Welcome} */ (this.welcome);
    const isNamed = name || changes.name || changes.device_code;
    this.player = { name: isNamed ? welcome.name : '', token: welcome.token };
    rememberPlayer(this.player);
    if (changes.device_code) this.switches++;
    if (changes.access) browserStore.set('access', (this.accessCode = changes.access));
    return welcome;
  }

  /** @param {Refusal} refusal */
  #onRefusal(refusal) {
    if (refusal.code === 'offline') return; // Whatever closed the socket has seen to the rest.
    if (refusal.code === 'bad_token') {
      forgetPlayer(this.player); // The server has forgotten us: start anew.
      this.player = { ...NOBODY, name: this.player.name };
      this.#greet();
    } else if (this.#attempt) {
      this.#attempt.reject(refusal);
      this.dial();
    } else {
      if (refusal.mayPass) this.socket.fail();
      else this.socket.close();
      this.#goOffline(refusal);
    }
  }

  /** @param {Refusal | null} trouble */
  #goOffline(trouble) {
    this.connected = false;
    this.trouble = trouble;
    this.#attempt?.reject(trouble ?? new Refusal('offline'));
    this.#attempt = null;
    this.#listener.changed();
  }
}
