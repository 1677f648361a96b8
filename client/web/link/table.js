import { Refusal, asRefusal, withUpdate } from './protocol.js';
import { tabStore } from './storage.js';

/** @import { Link } from './link.js' */
/** @import { Room } from './protocol.js' */
/** @import { Message, Request, UpdateMessage } from './schema.js' */

/** @typedef {Pick<Room, 'code' | 'game'>} Followed */
/** @type {Followed} */
const NO_ROOM = { code: '', game: null };

/** The room that this page follows. After a drop it returns there. */
export class Table {
  /** @type {Room | null} */
  room = null;
  /** @type {Refusal | null} Why the room is no longer followed. It stays as it last was, until it is left. */
  end = null;

  /** @type {{ text: string, reply: Promise<void> } | null} The create or join that awaits its reply. */
  #entering = null;
  /** @type {Followed | null} The room that was followed before a reload, until it is joined again. */
  #recalled = null;
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /** @returns {Followed | null} The room, though it may still have to be joined again. */
  get followed() {
    return this.room ?? this.#recalled;
  }

  /** The id of the room's game, for a request that must not meet a later one. */
  get game() {
    return this.room?.game ?? undefined;
  }

  /** Follows the room that this tab followed before it was reloaded, if any. */
  recall() {
    const kept = tabStore.get('room', NO_ROOM);
    if (kept.code) this.#recalled = kept;
  }

  /** @param {Omit<Extract<Request, { type: 'create' }>, 'type'>} wishes */
  create(wishes) {
    return this.#enter({ type: 'create', ...wishes });
  }

  /** @param {Omit<Extract<Request, { type: 'challenge' }>, 'type'>} wishes */
  challenge(wishes) {
    return this.#enter({ type: 'challenge', ...wishes });
  }

  /** @param {string} code @param {'player' | 'spectator'} [as] @param {string} [password] */
  async join(code, as, password) {
    if (password) tabStore.set(`password/${code}`, password);
    await this.#enter(joinRequest(code, as));
  }

  /** Joining again brings the whole state as it is now. */
  refresh() {
    if (this.room && this.#link.online) this.#link.tell(joinRequest(this.room.code, 'spectator'));
  }

  /** Stops following the room, and gives up the seat unless a game is being played. */
  leave() {
    const { room } = this;
    const { online, seats, session } = this.#link;
    this.forget();
    if (room && room.status !== 'playing' && seats.has(room.code)) seats.giveUp(room.code);
    else this.#link.tell({ type: 'leave', room: room?.code });
    if (!online) session.dial();
  }

  /** Stops following the room, and keeps the seat. */
  lookAway() {
    this.forget();
    this.#link.session.dial();
  }

  forget() {
    this.room = this.end = this.#recalled = null;
    this.#link.chat.forget();
    this.#link.turns.forget();
    this.#link.changed();
  }

  async restore() {
    const { seats, seek, turns } = this.#link;
    // A seat that appeared during a drop, while seeking, is the match whose news was lost.
    const code = (seek.settings && seats.gained[0]) || (!this.end && this.followed?.code);
    if (code) await this.#rejoin(code);
    if (seek.settings && (!this.room || this.end)) seek.repeat(); // No sooner, since a join ends a seek.
    turns.sendUnconfirmed();
  }

  /** @param {Message} message */
  take(message) {
    if (message.type === 'room') this.#takeRoom(message);
    else if (message.type === 'update') this.#takeUpdate(message);
    else if (message.type === 'closed' && message.room === this.room?.code)
      this.end = new Refusal('closed', message.reason);
  }

  settle() {
    const { code, game } = this.followed ?? NO_ROOM;
    tabStore.set('room', { code, game });
  }

  /** @param {Request} request */
  async #enter(request) {
    const text = JSON.stringify(request);
    while (this.#entering) {
      if (this.#entering.text === text) return; // A second click.
      await this.#entering.reply.catch(asRefusal);
    }
    this.#entering = { text, reply: this.#link.ask(request).finally(() => (this.#entering = null)) };
    await this.#entering.reply;
  }

  /** @param {string} code */
  async #rejoin(code) {
    try {
      // A seat's holder gets it back whatever the role asked for, and nobody else should be seated by a reconnect.
      await this.#link.session.socket.ask(joinRequest(code, 'spectator'));
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.isTemporary) throw refusal;
      if (this.room) this.end = refusal;
      this.#recalled = null;
    }
  }

  /** @param {Room} room */
  #takeRoom(room) {
    const { chat, lobby, seats, seek, session } = this.#link;
    if (!this.followed && !this.#entering && !seek.mayBringRoom) return; // It was on its way when we left.
    const isSeated = room.you !== null;
    if (!this.room) lobby.leave();
    if (this.room?.code !== room.code) chat.forget();
    if (isSeated) session.confirm();
    seats.entered(room.code, isSeated);
    seek.entered(isSeated);
    this.room = room;
    this.end = this.#recalled = null;
  }

  /** @param {UpdateMessage} update */
  #takeUpdate(update) {
    if (!this.room) return;
    if (update.seq === this.room.seq + 1) this.room = withUpdate(this.room, update);
    else this.#link.session.socket.fail(); // Out of step: reconnecting brings the whole state.
  }
}

/**
 * With the password that the tab's player last gave for the room.
 * @param {string} code
 * @param {'player' | 'spectator'} [as]
 * @returns {Request}
 */
function joinRequest(code, as) {
  return { type: 'join', room: code, as, password: tabStore.get(`password/${code}`, '') || undefined };
}
