import { t } from '../words/language.js';
import { sendHello } from './hello.js';
import { NOBODY, forgetPlayer, handTabTo, playerWith, rememberPlayer, takeUpPlayer, tokensOf } from './players.js';
import { Refusal, asRefusal } from './protocol.js';
import { socketUrl } from './site.js';
import { Socket } from './socket.js';
import { browserStore, tabStore } from './storage.js';

/** @import { Route } from './address.js' */
/** @import { HelloFields, Identity } from './hello.js' */
/** @import { Player } from './players.js' */
/** @import { Message, WelcomeMessage } from './schema.js' */

/**
 * @typedef {object} SessionListener
 * @property {(welcome: WelcomeMessage) => Promise<unknown>} welcomed Restores what the last connection had.
 * @property {(message: Message) => void} received
 * @property {() => void} switched Another player has taken over this page.
 * @property {() => void} changed
 */

/**
 * A hello that the user waits for.
 * @typedef {object} Attempt
 * @property {HelloFields} fields
 * @property {Partial<Player>} [another] It is said as another player, who is to be stored so.
 * @property {(value: void) => void} resolve
 * @property {(why: Refusal) => void} reject
 */

/** Who this page is to the server. After a drop it says hello as the same player. */
export class Session {
  player;
  /** @type {WelcomeMessage | null} The latest, kept while offline. */
  welcome = null;
  connected = false;
  /** @type {Refusal | null} Why it is not connected; null on the first attempt. */
  trouble = null;
  accessCode = browserStore.get('access', '');
  /** How often a player has been chosen in this page, be it the present one. */
  choices = 0;
  /** True from the moment when the server has ended an account's token, until the player changes again. */
  wasSignedOut = false;

  /** @type {Attempt | null} */
  #attempt = null;
  #guestNumber = 100 + Math.floor(Math.random() * 900);
  /** The access code of the link that opened the page, until the server has judged it. */
  #invitedAccess;
  /** @type {string[]} Those of the player's that this connection has not had refused. */
  #untriedTokens = [];
  #hasDialled = false;
  #isOnlooker;
  #listener;

  /** @param {Route} route @param {SessionListener} listener */
  constructor(route, listener) {
    // A projector must not keep a player online, so it is a guest of its own, unless it has taken over a player's tab.
    this.#isOnlooker = Boolean(route.bare && !history.state?.asPlayer);
    this.player = this.#isOnlooker ? NOBODY : takeUpPlayer();
    this.#invitedAccess = route.access;
    this.#listener = listener;
    addEventListener('storage', () => this.#followOtherTabs());
    addEventListener('pageshow', () => this.#followOtherTabs()); // A page that waits behind Back hears no events.
    this.socket = new Socket(socketUrl, {
      opened: () => {
        this.#untriedTokens = tokensOf(this.player);
        this.#greet();
      },
      received: (message) => {
        this.#take(message);
        listener.received(message);
      },
      overdue: listener.changed,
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
   * @param {{ name?: string, access?: string }} fields
   * @returns {Promise<void>} Rejects with a Refusal.
   */
  change(fields) {
    return this.#try(fields);
  }

  /**
   * Connects anew as a new player, as that of another device, or as an account.
   * @param {Identity} fields
   * @param {Pick<Player, 'isPassing'>} [how]
   * @returns {Promise<void>} Rejects with a Refusal, and the former player is then back.
   */
  become(fields, how = {}) {
    return this.#try(fields, how);
  }

  /** Unless it is connected, tries at once. Rejects with a Refusal. */
  async whenConnected() {
    if (!this.connected) await this.change({});
  }

  /** @param {Player} player */
  switchTo(player) {
    if (player.token !== this.player.token) {
      this.#handOver(player);
      this.dial();
    }
    if (player.token) rememberPlayer(playerWith(player.token) ?? player, true);
    this.choices++;
    this.confirm();
    this.#listener.changed();
  }

  /** @param {Partial<Player>} facts To be stored about the present player. */
  note(facts) {
    this.player = { ...this.player, ...facts };
    if (!this.#isOnlooker) this.player = rememberPlayer(this.player, false);
    this.#listener.changed();
  }

  /** Leaves nothing of the player in this browser. */
  forget() {
    forgetPlayer(this.player);
    this.switchTo(NOBODY);
  }

  /** False while the player is only the browser's latest, and nobody has acted as them in this tab. */
  get isConfirmed() {
    return tabStore.get('confirmed', false);
  }

  confirm() {
    tabStore.set('confirmed', true);
  }

  /** @param {string} code One that the server has let pass. */
  keepAccessCode(code) {
    browserStore.set('access', (this.accessCode = code));
    this.#invitedAccess = undefined;
    if (this.trouble?.code === 'bad_access_code') this.dial();
  }

  /** @param {HelloFields} fields @param {Attempt['another']} [another] @returns {Promise<void>} */
  #try(fields, another) {
    this.dial();
    return new Promise((resolve, reject) => (this.#attempt = { fields, another, resolve, reject }));
  }

  /** @param {Player} player */
  #handOver(player) {
    this.player = player;
    this.wasSignedOut = false;
    handTabTo(player);
    this.#listener.switched();
  }

  /** Another tab may have named this player, or forgotten them. */
  #followOtherTabs() {
    if (this.#isOnlooker) return;
    const { name, token } = this.player;
    const stored = playerWith(token);
    if (stored) this.player = stored;
    else if (name && token) this.switchTo(NOBODY);
    this.#listener.changed();
  }

  /** @param {Message} message */
  #take(message) {
    if (message.type === 'welcome') this.welcome = message;
    else if (message.type === 'signed_out') this.dial(); // Another tab may have stored a newer token.
    if (message.type !== 'account' || !this.welcome) return;
    const { name, account, chat } = message;
    this.welcome = { ...this.welcome, name, account, chat };
    if (this.welcome.player !== this.player.id) return;
    if (account) this.note({ name, account: true });
    // A deleted account is about to be signed out.
    else if (this.player.name && !this.player.account) this.note({ name });
  }

  async #greet() {
    const attempt = this.#attempt;
    try {
      await this.#listener.welcomed(await this.#sayHello(attempt?.fields ?? {}, attempt?.another));
      this.connected = true;
      this.trouble = this.#attempt = null;
      this.#listener.changed();
      attempt?.resolve();
    } catch (error) {
      this.#onRefusal(asRefusal(error));
    }
  }

  /** @param {HelloFields} fields @param {Attempt['another']} another */
  async #sayHello(fields, another) {
    const guestName = t('Guest {number}', { number: this.#guestNumber });
    const identity = another ? {} : { name: this.player.name || guestName, token: this.#untriedTokens[0] };
    const access = fields.access ?? this.#invitedAccess ?? this.accessCode;
    await sendHello(this.socket, { ...identity, ...fields, access: access || undefined });

    const welcome = /** @type {WelcomeMessage} */ (this.welcome);
    const { player: id, name, token } = welcome;
    const account = Boolean(welcome.account);
    const isChosen = Boolean(another || fields.name) || !this.player.token;
    if (another) {
      this.#handOver({ ...another, id, name, token, account, refused: playerWith(token)?.refused });
      this.confirm();
    } else {
      const refused = tokensOf(this.player).filter((earlier) => earlier !== token);
      const isNamed = account || fields.name || this.player.name;
      this.player = { ...this.player, id, name: isNamed ? name : '', token, account, refused };
    }
    if (!this.#isOnlooker) this.player = rememberPlayer(this.player, isChosen);
    this.keepAccessCode(access);
    return welcome;
  }

  /** @param {Refusal} refusal */
  #onRefusal(refusal) {
    if (refusal.code === 'offline') return; // Whatever closed the socket has seen to the rest.
    if (refusal.code === 'bad_token') {
      this.#untriedTokens.shift(); // With none left, a guest's hello makes a new player.
      if (this.#untriedTokens.length > 0 || !this.player.account) return void this.#greet();
      this.forget();
      this.wasSignedOut = true;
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
