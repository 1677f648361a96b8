import { Lobby } from './lobby.js';
import { Refusal, asRefusal, withUpdate } from './protocol.js';
import { Seats } from './seats.js';
import { Seek } from './seek.js';
import { Session } from './session.js';
import { Stopwatch, whenTimeJumps } from './stopwatch.js';
import { tabStore } from './storage.js';

/** @import { Route } from './address.js' */
/** @import { ChatLine, Message, Room, Welcome } from './protocol.js' */

const MAX_CHAT_LINES = 200;
/** A player whose clock may be running should soon learn that the server is silent. */
const CLOCKED_PROBE_INTERVAL = 2000;

/** @typedef {Pick<Room, 'code' | 'game'>} Followed */
/** @type {Followed} */
const NO_ROOM = { code: '', game: null };

/** All that the page knows of the server. After a drop it returns to the same room, seek or page of the lobby. */
export class Link {
  /** @type {Room | null} */
  room = null;
  /** @type {Refusal | null} Why the room is no longer followed. It stays as it last was, until it is left. */
  roomEnd = null;
  /** Since `room.clock` and `room.claim_ms` came. They stand still while the server is waited for. */
  sinceClock = new Stopwatch();
  sinceClaim = new Stopwatch();
  /** @type {ChatLine[]} */
  chat = [];
  /** How often another player has taken over this page. */
  switches = 0;

  /** @type {Set<(message: Message) => void>} */
  #listeners = new Set();
  /** @type {Message | null} */
  #unconfirmedTurn = null;
  /** @type {{ text: string, reply: Promise<void> } | null} The create or join that awaits its reply. */
  #entering = null;
  /** @type {Followed | null} The room behind a replay that was reloaded, until it is joined again. */
  #resumed = null;
  #wasOverdue = false;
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
      welcomed: (welcome) => this.#restore(welcome),
      received: (message) => this.#take(message),
      changed: () => this.#changed(),
    });
    const kept = tabStore.get('room', NO_ROOM);
    if (route.game && kept.code) this.#resumed = kept;
    const { socket } = this.session;
    this.lobby = new Lobby(socket);
    this.seats = new Seats(socket);
    this.seek = new Seek(socket, () => this.#changed());
    whenTimeJumps(() => this.#refreshClocks());
    setInterval(
      () => this.room?.clock && this.room.turn && this.room.you !== null && socket.probe(),
      CLOCKED_PROBE_INTERVAL,
    );
  }

  /** @returns {Followed | null} The room, though it may still have to be joined again. */
  get followed() {
    return this.room ?? this.#resumed;
  }

  get online() {
    return this.session.connected && !this.session.socket.halted && !this.roomEnd;
  }

  /** True while the page cannot know how the clocks stand. */
  get isWaiting() {
    return !this.roomEnd && (!this.online || this.session.socket.isOverdue);
  }

  /**
   * @param {(message: Message) => void} listener Gets each message once it is applied.
   * @returns A way to stop.
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** @param {Message} request @returns {Promise<void>} Rejects with a Refusal. */
  ask(request) {
    return this.session.connected ? this.session.socket.ask(request) : Promise.reject(new Refusal('offline'));
  }

  /**
   * Asks, and gives the message of this type that the request caused. It may follow a `welcome` at once.
   * @param {Message} request
   * @param {string} type
   */
  async fetch(request, type) {
    /** @type {Message} */
    let answer = { type };
    const stop = this.listen((message) => message.type === type && (answer = message));
    await this.session.socket.ask(request).finally(stop);
    return answer;
  }

  /** @param {{ settings: object, color: string, computer?: number }} wishes */
  create(wishes) {
    return this.#enter({ type: 'create', ...wishes });
  }

  /** @param {string} code @param {'player' | 'spectator'} [as] @param {string} [password] */
  async join(code, as, password) {
    if (password) tabStore.set(`password/${code}`, password);
    await this.#enter(joinRequest(code, as));
  }

  /**
   * Acts on the current turn. If the link drops first, it is sent again.
   * @param {Message} request
   */
  async takeTurn(request) {
    const turn = this.room?.turn?.id;
    if (this.#unconfirmedTurn?.turn === turn) return; // A double click.
    this.#unconfirmedTurn = { ...request, turn };
    try {
      await this.ask(this.#unconfirmedTurn);
      this.#unconfirmedTurn = null;
    } catch (error) {
      if (asRefusal(error).code === 'offline') return;
      this.#unconfirmedTurn = null;
      throw error;
    }
  }

  /** Stops following the room, and gives up the seat unless a game is being played. */
  leave() {
    const { room, online } = this;
    this.#forgetRoom();
    if (room && room.status !== 'playing' && this.seats.has(room.code)) this.seats.giveUp(room.code);
    else this.#tell({ type: 'leave', room: room?.code });
    if (!online) this.session.dial();
  }

  /** Stops following the room, and keeps the seat. */
  lookAway() {
    this.#forgetRoom();
    this.session.dial();
  }

  /** Joining again brings them as they are now. */
  #refreshClocks() {
    if (this.room?.turn && this.online) this.#tell(joinRequest(this.room.code, 'spectator'));
  }

  /**
   * For requests that can only fail with the connection, after which #restore does their work.
   * @param {Message} request
   */
  #tell(request) {
    this.session.socket.ask(request).catch(asRefusal);
  }

  /** @param {Message} request */
  async #enter(request) {
    const text = JSON.stringify(request);
    while (this.#entering) {
      if (this.#entering.text === text) return; // A second click.
      await this.#entering.reply.catch(asRefusal);
    }
    this.#entering = { text, reply: this.ask(request).finally(() => (this.#entering = null)) };
    await this.#entering.reply;
  }

  #forgetRoom() {
    this.room = this.roomEnd = this.#resumed = this.#unconfirmedTurn = null;
    this.chat = [];
    this.#changed();
  }

  #forgetPlayer() {
    this.#forgetRoom();
    this.seats = new Seats(this.session.socket);
    this.seek = new Seek(this.session.socket, () => this.#changed());
    this.switches++;
  }

  /** @param {Welcome} welcome */
  async #restore(welcome) {
    const known = this.seats.held;
    this.seats.replace(welcome.rooms);
    this.seats.resume();
    // A seat that appeared during a drop, while seeking, is the match whose news was lost.
    const match = this.seek.settings && [...this.seats.held.keys()].find((code) => !known.has(code));
    const code = match || (!this.roomEnd && this.followed?.code);
    if (!this.room) this.lobby.watch();
    if (!this.seek.settings) this.seek.resume(); // A cancel is urgent, while a seek would be ended by the join.
    if (code) await this.#rejoin(code);
    if (this.seek.settings && (!this.room || this.roomEnd)) this.seek.resume();

    // A move made just before the drop may never have arrived. If its turn is still open, it has not.
    const unconfirmed = this.#unconfirmedTurn;
    this.#unconfirmedTurn = null;
    if (unconfirmed && unconfirmed.turn === this.room?.turn?.id) this.#tell(unconfirmed);
  }

  /** @param {string} code */
  async #rejoin(code) {
    try {
      // A seat's holder gets it back whatever the role asked for, and nobody else should be seated by a reconnect.
      await this.session.socket.ask(joinRequest(code, 'spectator'));
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.isTemporary) throw refusal;
      if (this.room) this.roomEnd = refusal;
      this.#resumed = null;
    }
  }

  /** @param {Message} message */
  #take(message) {
    if (message.type === 'room') this.#takeRoom(/** @type {Room & Message} */ (message));
    else if (message.type === 'update') this.#takeUpdate(message);
    else if (message.type === 'closed') this.#takeClosing(message.room, message.reason);
    else if (message.type === 'chat')
      this.chat = [...this.chat, /** @type {ChatLine & Message} */ (message)].slice(-MAX_CHAT_LINES);
    else if (message.type === 'chat_history') this.chat = message.lines;
    else if (message.type === 'storage' && message.working) this.#repeatRefused();
    for (const part of [this.lobby, this.seats, this.seek]) part.take(message);
    for (const listener of this.#listeners) listener(message);
    this.#changed();
  }

  /** These may have been refused while the server could not store. */
  #repeatRefused() {
    this.seats.resume();
    this.seek.resume();
    if (!this.room) this.lobby.watch();
  }

  /** @param {Room} room */
  #takeRoom(room) {
    if (!this.followed && !this.#entering && !this.seek.mayBringRoom) return; // It was on its way when we left.
    const isSeated = room.you !== null;
    if (!this.room) this.lobby.leave();
    if (this.room?.code !== room.code) this.chat = [];
    if (isSeated) this.session.confirm();
    this.seats.entered(room.code, isSeated);
    this.seek.entered(isSeated);
    this.room = room;
    this.roomEnd = this.#resumed = null;
    this.sinceClock.restart();
    this.sinceClaim.restart();
  }

  /** @param {Message} update */
  #takeUpdate(update) {
    if (!this.room) return;
    if (update.seq !== this.room.seq + 1) {
      this.session.socket.fail(); // Out of step: reconnecting brings the whole state.
      return;
    }
    this.room = withUpdate(this.room, update);
    if ('claim_ms' in update) this.sinceClaim.restart();
    if ('clock' in update) this.sinceClock.restart();
  }

  /** @param {string} code @param {string} reason */
  #takeClosing(code, reason) {
    if (this.room?.code === code) this.roomEnd = new Refusal('closed', reason);
  }

  #changed() {
    if (this.#changeIsDue) return;
    this.#changeIsDue = true;
    queueMicrotask(() => {
      this.#changeIsDue = false;
      const { isOverdue } = this.session.socket;
      if (this.#wasOverdue && !isOverdue) this.#refreshClocks();
      this.#wasOverdue = isOverdue;
      for (const stopwatch of [this.sinceClock, this.sinceClaim]) stopwatch.hold(!this.online || isOverdue);
      const { code, game } = this.followed ?? NO_ROOM;
      tabStore.set('room', { code, game });
      this.#onChange();
    });
  }
}

/**
 * With the password that the tab's player last gave for the room.
 * @param {string} code
 * @param {'player' | 'spectator'} [as]
 */
function joinRequest(code, as) {
  return { type: 'join', room: code, as, password: tabStore.get(`password/${code}`, '') || undefined };
}
