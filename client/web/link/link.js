import { NOBODY, knownPlayers } from './players.js';
import { Refusal, asRefusal, withUpdate } from './protocol.js';
import { Session } from './session.js';
import { Stopwatch, whenTimeJumps } from './stopwatch.js';
import { tabStore } from './storage.js';

/** @import { Route } from './address.js' */
/** @import { ChatLine, Listing, LiveGame, Message, Room, Settings, Welcome } from './protocol.js' */

const MAX_CHAT_LINES = 200;

/** All that the page knows of the server. After a drop it returns to the same room, seek or page of the lobby. */
export class Link {
  /** @type {Room | null} */
  room = null;
  /** @type {Refusal | null} Why the room is no longer followed. It stays as it last was, until it is left. */
  roomEnd = null;
  /** Since `room.clock` and `room.claim_ms` came. They run on while the link is down, as the server's time does. */
  sinceClock = new Stopwatch();
  sinceClaim = new Stopwatch();
  /** @type {ChatLine[]} */
  chat = [];
  /** @type {Set<string>} The rooms where this player holds a seat. */
  seats = new Set();
  /** @type {{ rooms: Listing[], next: string | null } | null} */
  lobby = null;
  /** @type {LiveGame[]} */
  live = [];
  /** @type {Settings | null} Those for which a quick match is sought. */
  seeking = null;
  /** How often another player has taken over this page. */
  switches = 0;

  /** @type {Set<(message: Message) => void>} */
  #listeners = new Set();
  /** @type {string | undefined} */
  #cursor;
  /** @type {string | undefined} Kept until the server has heard of it. */
  #seatToGiveUp;
  /** @type {Message | null} */
  #unconfirmedTurn = null;
  /** @type {{ text: string, reply: Promise<void> } | null} The create or join that awaits its reply. */
  #entering = null;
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
    // Joining again brings the clocks as they are now.
    whenTimeJumps(() => this.room && this.online && this.#tell(joinRequest(this.room.code, 'spectator')));
  }

  get online() {
    return this.session.connected && !this.session.socket.halted && !this.roomEnd;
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
   * Asks, and gives the message of this type that the request caused.
   * @param {Message} request
   * @param {string} type
   */
  async fetch(request, type) {
    /** @type {Message} */
    let answer = { type };
    const stop = this.listen((message) => message.type === type && (answer = message));
    await this.ask(request).finally(stop);
    return answer;
  }

  /**
   * On a shared computer another name is another person, who must not get these seats.
   * @param {string} name
   */
  async useName(name) {
    const { session } = this;
    if (name === session.player.name && session.connected) return;
    if (name !== session.player.name && session.player.name) {
      const known = knownPlayers().find((player) => player.name === name);
      if (known || this.seats.size > 0 || !session.welcome) session.switchTo(known ?? NOBODY);
    }
    await session.change({ name });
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

  /** @param {Settings} settings */
  async seek(settings) {
    this.seeking = settings;
    this.#changed();
    try {
      await this.ask({ type: 'seek', settings });
    } catch (error) {
      this.seeking = null;
      this.#changed();
      throw error;
    }
  }

  /** A room that crosses the request is still entered, since an opponent waits in it. */
  async cancelSeek() {
    if (this.session.connected) await this.ask({ type: 'cancel_seek' });
    this.seeking = null;
    this.#changed();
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
    if (room && room.status !== 'playing' && this.seats.delete(room.code)) this.#seatToGiveUp = room.code;
    if (!online) {
      this.session.dial();
      return;
    }
    this.#sendLeave(room?.code);
    this.watchLobby(undefined);
  }

  /** @param {string | undefined} code */
  #sendLeave(code) {
    this.session.socket.ask({ type: 'leave', room: code }).then(
      () => (this.#seatToGiveUp = undefined),
      (error) => asRefusal(error).isTemporary || (this.#seatToGiveUp = undefined),
    );
  }

  /** Stops following the room, and keeps the seat. */
  lookAway() {
    this.#forgetRoom();
    this.session.dial();
  }

  /** @param {string | undefined} cursor */
  watchLobby(cursor) {
    this.#cursor = cursor;
    if (!this.room) this.#tell({ type: 'watch_lobby', cursor, live: true });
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
    this.room = this.roomEnd = this.#unconfirmedTurn = null;
    this.chat = [];
    this.#changed();
  }

  #forgetPlayer() {
    this.#forgetRoom();
    this.seeking = null;
    this.seats.clear();
    this.#seatToGiveUp = undefined;
    this.switches++;
  }

  /** @param {Welcome} welcome */
  async #restore(welcome) {
    const seats = welcome.rooms.filter((code) => code !== this.#seatToGiveUp);
    if (this.#seatToGiveUp) this.#sendLeave(this.#seatToGiveUp);
    // A seat that appeared during a drop, while seeking, is the match whose news was lost.
    const match = this.seeking && seats.find((code) => !this.seats.has(code));
    const code = match || (!this.roomEnd && this.room?.code);
    this.seats = new Set(seats);
    this.watchLobby(this.#cursor);
    if (code) await this.#rejoin(code);
    if (this.seeking)
      await this.session.socket.ask({ type: 'seek', settings: this.seeking }).catch((error) => {
        if (asRefusal(error).code !== 'offline') this.seeking = null;
      });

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
    else if (message.type === 'lobby') this.lobby = { rooms: message.rooms, next: message.next };
    else if (message.type === 'live') this.live = message.games;
    else if (message.type === 'storage' && message.working) this.#repeatRefused();
    for (const listener of this.#listeners) listener(message);
    this.#changed();
  }

  /** These may have been refused while the server could not store. */
  #repeatRefused() {
    if (this.#seatToGiveUp) this.#sendLeave(this.#seatToGiveUp);
    this.watchLobby(this.#cursor);
  }

  /** @param {Room} room */
  #takeRoom(room) {
    if (!this.room && !this.#entering && !this.seeking) return; // It was on its way when we left.
    if (!this.room) this.#tell({ type: 'leave_lobby' });
    if (this.room?.code !== room.code) this.chat = [];
    if (this.#seatToGiveUp === room.code) this.#seatToGiveUp = undefined;
    if (room.you === null) this.seats.delete(room.code);
    else this.seats.add(room.code);
    this.room = room;
    this.seeking = null;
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
    this.seats.delete(code);
    if (this.room?.code === code) this.roomEnd = new Refusal('closed', reason);
  }

  #changed() {
    if (this.#changeIsDue) return;
    this.#changeIsDue = true;
    queueMicrotask(() => {
      this.#changeIsDue = false;
      const timeStandsStill = this.session.socket.halted || Boolean(this.roomEnd);
      for (const stopwatch of [this.sinceClock, this.sinceClaim]) stopwatch.hold(timeStandsStill);
      this.#onChange();
    });
  }
}

/**
 * With the password that this tab last gave for the room.
 * @param {string} code
 * @param {'player' | 'spectator'} [as]
 */
function joinRequest(code, as) {
  return { type: 'join', room: code, as, password: tabStore.get(`password/${code}`, '') || undefined };
}
