import { t } from '../words/language.js';
import { socketUrl } from './address.js';
import { NOBODY, currentPlayer, playerWith, rememberPlayer, tokensOf } from './players.js';
import { Refusal, asRefusal } from './protocol.js';
import { Socket } from './socket.js';
import { browserStore } from './storage.js';

/** @import { Route } from './address.js' */
/** @import { Player } from './players.js' */
/** @import { Message, Welcome } from './protocol.js' */

/**
 * @typedef {object} SessionListener
 * @property {(welcome: Welcome) => Promise<void>} welcomed Restores what the last connection had.
 * @property {(message: Message) => void} received
 * @property {() => void} switched Another player has taken over this page.
 * @property {() => void} changed
 */

/** Who this page is to the server. After a drop it says hello as the same player. */
export class Session {
  player;
  /** @type {Welcome | null} The latest, kept while offline. */
  welcome = null;
  connected = false;
  /** @type {Refusal | null} Why it is not connected; null on the first attempt. */
  trouble = null;
  accessCode = browserStore.get('access', '');

  /** @type {{ changes: Partial<Message>, resolve: (value: void) => void, reject: (why: Refusal) => void } | null} */
  #attempt = null;
  #guestName = t('Guest {number}', { number: 100 + Math.floor(Math.random() * 900) });
  /** The access code of the link that opened the page, until the server has judged it. */
  #invitedAccess;
  /** @type {string[]} Those of the player's that this connection has not had refused. */
  #untriedTokens = [];
  #hasDialled = false;
  #isOnlooker;
  #listener;

  /** @param {Route} route @param {SessionListener} listener */
  constructor(route, listener) {
    // A projector must not keep a player online, so it is always a guest of its own.
    this.#isOnlooker = Boolean(route.bare);
    this.player = this.#isOnlooker ? NOBODY : currentPlayer();
    this.#invitedAccess = route.access;
    this.#listener = listener;
    addEventListener('storage', () => this.#followOtherTabs());
    this.socket = new Socket(socketUrl, {
      opened: () => {
        this.#untriedTokens = tokensOf(this.player);
        this.#greet();
      },
      received: (message) => {
        if (message.type === 'welcome') this.welcome = /** @type {Welcome & Message} */ (message);
        listener.received(message);
      },
      lost: () => this.#goOffline(new Refusal('offline')),
    });
  }

  /** Connects, unless it has begun to. The first hello makes a player. */
  start() {
    if (!this.#hasDialled) this.dial();
  }

  /** Connects anew, which is the only way to say hello again. */
  dial() {
    this.#hasDialled = true;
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
    this.#listener.switched();
    this.dial();
  }

  /** @param {string} code One that the server has let pass. */
  keepAccessCode(code) {
    browserStore.set('access', (this.accessCode = code));
    this.#invitedAccess = undefined;
    if (this.trouble?.code === 'bad_access_code') this.dial();
  }

  /** Another tab may have named this player, or forgotten them. */
  #followOtherTabs() {
    const { name, token } = this.player;
    const stored = playerWith(token);
    if (stored) this.player = stored;
    else if (name && token) this.switchTo(NOBODY);
    this.#listener.changed();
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
    const identity = changes.device_code
      ? {}
      : { name: this.player.name || this.#guestName, token: this.#untriedTokens[0] };
    const access = changes.access ?? this.#invitedAccess ?? this.accessCode;
    await this.socket.ask({ type: 'hello', protocol: 1, access: access || undefined, ...identity, ...changes });

    const welcome = /** @type {Welcome} */ (this.welcome);
    this.player = {
      name: changes.name || changes.device_code ? welcome.name : this.player.name,
      token: welcome.token,
      refused: changes.device_code ? [] : tokensOf(this.player).filter((token) => token !== welcome.token),
    };
    if (!this.#isOnlooker) rememberPlayer(this.player);
    if (changes.device_code) this.#listener.switched();
    this.keepAccessCode(access);
    return welcome;
  }

  /** @param {Refusal} refusal */
  #onRefusal(refusal) {
    if (refusal.code === 'offline') return; // Whatever closed the socket has seen to the rest.
    if (refusal.code === 'bad_token') {
      this.#untriedTokens.shift(); // With none left, hello makes a new player.
      this.#greet();
    } else if (refusal.code === 'bad_access_code' && this.#invitedAccess !== undefined) {
      this.#invitedAccess = undefined; // An old invite: the code that this browser has may still work.
      this.#greet();
    } else if (this.#attempt) {
      this.#attempt.reject(refusal);
      this.dial();
    } else {
      if (refusal.isTemporary) this.socket.fail();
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
