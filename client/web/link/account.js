import { forgetPlayer } from './players.js';
import { asRefusal } from './protocol.js';
import { tabStore } from './storage.js';

/** @import { Link } from './link.js' */
/** @import { Listing, Message } from './schema.js' */

const LOGOUT_PATIENCE = 3000;

/** The player's account, and what the server tells them on any screen. */
export class Account {
  /** @type {Listing[]} The rooms to which others have challenged this player. */
  challenges = [];
  /** The admin's word to everyone. */
  notice = '';
  /** It comes only once, so it outlasts a reload until the user has put it away. */
  #recovery = tabStore.get('recovery', { player: '', code: '' });
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /** Null until the server has said who the present player is. It is kept while offline. */
  get #welcome() {
    const { welcome, player } = this.#link.session;
    return welcome?.player === player.id ? welcome : null;
  }

  get isKnown() {
    return Boolean(this.#welcome);
  }

  /** Null for a guest. */
  get info() {
    return this.#welcome?.account ?? null;
  }

  /** False for a guest, and while the account awaits approval. */
  get isActive() {
    return Boolean(this.info && !this.info.pending);
  }

  get isAdmin() {
    return this.info?.role === 'admin';
  }

  get isStaff() {
    return this.isAdmin || this.info?.role === 'moderator';
  }

  get teaches() {
    return Boolean(this.info?.teaches);
  }

  /** @param {{ rated?: boolean }} settings */
  mayPlay({ rated }) {
    return !rated || this.isActive;
  }

  /** True if the server is for accounts only, and this player has none that counts. */
  get isShutOut() {
    return this.#welcome?.guests === false && !this.isActive;
  }

  /** Empty unless there is a new one to show. */
  get recoveryCode() {
    return this.#recovery.player === this.#link.session.player.id ? this.#recovery.code : '';
  }

  dropRecoveryCode() {
    this.#recovery = { player: '', code: '' };
    this.#link.changed();
  }

  /** This browser forgets the token at once, even if the server cannot be told to end it. */
  async signOut() {
    const { session } = this.#link;
    const { id } = session.player;
    forgetPlayer(session.player);
    const impatience = new Promise((resolve) => setTimeout(resolve, LOGOUT_PATIENCE));
    await Promise.race([this.#link.ask({ type: 'logout' }).catch(asRefusal), impatience]);
    if (session.player.id === id) session.forget();
    session.wasSignedOut = false;
  }

  /** @param {Message} message */
  take(message) {
    if (message.type === 'welcome') [this.challenges, this.notice] = [[], ''];
    else if (message.type === 'challenges') this.challenges = message.rooms;
    else if (message.type === 'notice') this.notice = message.text ?? '';
    else if (message.type === 'account' && message.recovery_code) {
      this.#recovery = { player: this.#link.session.welcome?.player ?? '', code: message.recovery_code };
    }
  }

  settle() {
    tabStore.set('recovery', this.recoveryCode ? this.#recovery : undefined);
  }
}
