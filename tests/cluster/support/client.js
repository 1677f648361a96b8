import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { sleep, within } from './waiting.js';
import { Socket } from './websocket.js';

export const PASSWORD = 'plum blossom 41';

/** One connection. It emits 'room' whenever the state of its room changes, and 'change' after anything at all. */
export class Client extends EventEmitter {
  /** The latest message of each type. */
  last = {};
  /** The state of the room that it follows. */
  room;
  /** @type {number | undefined} */
  closeCode;
  /** @type {Error | undefined} How the server has broken the protocol. */
  breach;
  isOpen = false;
  #replies = new Map();
  #nextId = 1;

  /** @param {{host: string, port: number}} server */
  constructor(server) {
    super();
    this.server = server;
    this.socket = new Socket(server)
      .on('open', () => (this.isOpen = true))
      .on('text', (text) => this.#receive(JSON.parse(text)))
      .on('close', (code) => (this.closeCode = code));
    for (const event of ['open', 'text', 'close']) this.socket.on(event, () => this.emit('change'));
  }

  #receive(message) {
    this.last[message.type] = message;
    if (message.type === 'ok' || message.type === 'error') this.#replies.set(message.id, message);
    if (message.type === 'room') {
      this.room = message;
    } else if (message.type === 'update') {
      if (message.seq !== this.room?.seq + 1)
        this.breach ??= new Error(`update ${message.seq} follows ${this.room?.seq}`);
      const moves = [...(this.room?.moves ?? []).slice(0, message.keep), ...(message.add ?? [])];
      this.room = { ...this.room, ...message, moves };
    } else {
      return;
    }
    this.emit('room', this.room);
  }

  /**
   * Waits until `holds` gives something truthy, and returns that.
   * @param {(client: Client) => any} holds
   * @param {string} what For the error.
   * @param {number} [ms]
   */
  until(holds, what, ms) {
    let check;
    const outcome = new Promise((resolve, reject) => {
      check = () => {
        if (this.breach) return reject(this.breach);
        const value = holds(this);
        if (value) resolve(value);
        else if (this.closeCode) reject(new Error(`closed with ${this.closeCode} before ${what}`));
      };
      this.on('change', check);
      check();
    });
    return within(outcome, what, ms).finally(() => this.off('change', check));
  }

  /** @param {number} [ms] */
  async opened(ms) {
    await this.until(() => this.isOpen, 'handshake', ms);
    return this;
  }

  /** Returns the reply. @param {string} type @param {object} [fields] @param {number} [ms] */
  async ask(type, fields, ms) {
    const id = this.#nextId++;
    this.socket.send(JSON.stringify({ type, id, ...fields }));
    const reply = await this.until(() => this.#replies.get(id), `reply to ${type}`, ms);
    this.#replies.delete(id);
    return reply;
  }

  /** @param {string} type @param {object} [fields] */
  async ok(type, fields) {
    const reply = await this.ask(type, fields);
    assert.equal(reply.type, 'ok', `${type} was refused as ${reply.code}: ${reply.message}`);
    return this;
  }

  close() {
    this.socket.close();
  }
}

/** Returns a client that has said hello. @param {{host: string, port: number}} server @param {object} hello */
export async function enter(server, hello) {
  return (await new Client(server).opened()).ok('hello', { protocol: 1, ...hello });
}

/** Returns a client that has made an account. @param {{host: string, port: number}} server @param {string} name */
export async function register(server, name) {
  return (await enter(server, { name })).ok('register', { name, password: PASSWORD });
}

/** A game between two clients, who are in the order of their seats. Nobody wins it in its 195 moves. */
export class Table {
  /** The room opens on the first one's server, which thus owns it. @param {Client[]} players @param {object} [settings] */
  static async open(players, settings) {
    const [host, guest] = players;
    await host.ok('create', { settings: { size: 26, ...settings } });
    await guest.ok('join', { room: host.room.code });
    await host.until(({ room }) => room.status === 'playing', 'start');
    return new Table(players);
  }

  /** Opens a game of two guests, who are then on those servers, in a room that `owner` has. */
  static async ownedBy(owner, servers, settings) {
    const players = await Promise.all([owner, servers[1]].map((server) => enter(server, { name: 'Guest' })));
    const table = await Table.open(players, settings);
    if (servers[0] !== owner) await table.reseat(0, servers[0]);
    return table;
  }

  /** @param {Client[]} players */
  constructor(players) {
    this.players = players;
    this.code = players[0].room.code;
    /** Those that a player has seen. */
    this.moves = [];
  }

  /** That seat's player comes back through this server. */
  async reseat(seat, server) {
    this.players[seat].close();
    this.players[seat] = await enter(server, { token: this.players[seat].last.welcome.token });
    await this.players[seat].ok('join', { room: this.code });
  }

  /**
   * Makes the next move, again if a takeover or an outage has it refused, and returns the milliseconds until both see it.
   */
  async move() {
    const start = performance.now();
    const ply = this.moves.length;
    const at = String.fromCharCode(97 + (ply % 15)) + (1 + 2 * Math.floor(ply / 15));
    const mover = this.players[ply % 2];
    const insist = async () => {
      while (mover.room.moves.length === ply) {
        const { code, message } = await mover.ask('move', { at, turn: mover.room.turn?.id });
        if (!code) return;
        assert.ok(['stale', 'unavailable'].includes(code), `${at} was refused as ${code}: ${message}`);
        await sleep(50);
      }
    };
    const sightings = this.players.map((player) =>
      player.until(({ room }) => room.moves.length > ply, `sight of ${at}`),
    );
    await Promise.all([within(insist(), `acceptance of ${at}`), ...sightings]);
    const elapsed = performance.now() - start;
    this.moves.push(at);
    for (const { room } of this.players) assert.deepEqual(room.moves, this.moves);
    return elapsed;
  }

  /** @param {number} count */
  async play(count) {
    for (let made = 0; made < count; made++) await this.move();
  }

  close() {
    for (const player of this.players) player.close();
  }
}
