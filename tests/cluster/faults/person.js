import { Client } from '../support/client.js';
import { sleep } from '../support/waiting.js';

export const SIZE = 7;
const POINTS = Array.from(
  { length: SIZE * SIZE },
  (_, index) => 'abcdefg'[index % SIZE] + (1 + Math.floor(index / SIZE)),
);

const HANDSHAKE_MS = 700;
const SILENCE_MS = 2500;
const REPLY_MS = 60_000;
/** Those that a fault, or a request that crosses the opponent's, can bring. */
const FAIR_REFUSALS = ['unavailable', 'stale', 'not_playing', 'offer_pending', 'no_such_offer'];

/** A player or a spectator of one room, who dials any server whenever the connection is lost. */
export class Person {
  /** @type {Client | undefined} */
  client;
  /** @type {Person | undefined} Whose server this one avoids. */
  neighbour;
  wantsRematch = true;
  isAsking = false;
  #isLeaving = false;

  /**
   * One who `isPatient` stays with a server that has gone silent, and so sees what it shows when it wakes.
   * @param {{name: string, token: string, code: string, isPatient: boolean, servers: object[], random: () => number,
   *          witness: import('./witness.js').Witness, onRoom: (room: object) => void}} options
   */
  constructor(options) {
    Object.assign(this, options);
  }

  async stay() {
    while (!this.#isLeaving) {
      const client = new Client(this.#pick(this.servers.filter((server) => server !== this.neighbour?.client?.server)));
      this.client = client.on('room', (room) => {
        this.witness.saw(this.name, room);
        this.onRoom(room);
      });
      const heartbeat = setInterval(() => this.#feelPulse(), 500);
      try {
        await this.#visit(client);
      } catch (error) {
        const isLinkLost = client.closeCode || !client.isOpen;
        if (client.breach || !isLinkLost) this.witness.object(`${this.name} in ${this.code}: ${error.message}`);
      }
      clearInterval(heartbeat);
      client.close();
      await sleep(100);
    }
  }

  leave() {
    this.#isLeaving = true;
    this.client.close();
  }

  #pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  #feelPulse() {
    const { socket, isOpen } = this.client;
    const silence = performance.now() - socket.heardAt;
    if (!isOpen || this.isPatient) return;
    if (silence > SILENCE_MS) socket.close();
    else if (silence > SILENCE_MS / 3) socket.ping();
  }

  /** Returns whether it was granted. */
  async #ask(type, fields) {
    this.isAsking = true;
    const { code, message } = await this.client.ask(type, fields, REPLY_MS);
    this.isAsking = false;
    if (code && !FAIR_REFUSALS.includes(code)) throw new Error(`${type} was refused as ${code}: ${message}`);
    return !code;
  }

  async #visit(client) {
    await client.opened(HANDSHAKE_MS);
    if (!(await this.#ask('hello', { protocol: 1, token: this.token }))) return;
    if (!(await this.#ask('join', { room: this.code }))) return;
    while (!client.closeCode) {
      await sleep(100 + 300 * this.random());
      if (client.breach) throw client.breach;
      // Some move on between games, so that a server that was restarted gets people again.
      if (client.room.result && this.wantsRematch && this.random() < 0.15) return;
      await this.#act(client.room);
    }
  }

  async #act({ you, turn, moves, game, result, offer }) {
    if (you === null) return;
    if (turn?.seat === you) {
      const at = this.#pick(POINTS.filter((point) => !moves.includes(point)));
      const resigns = moves.length >= 4 && (!this.wantsRematch || this.random() < 0.04);
      await (resigns ? this.#ask('resign', { game }) : this.#ask('move', { at, turn: turn.id }));
    } else if (result && you === 0 && !offer && this.wantsRematch) {
      await this.#ask('offer', { kind: 'rematch', game });
    } else if (result && you === 1 && offer && this.wantsRematch) {
      await this.#ask('answer', { offer: offer.id, accept: true });
    }
  }
}
