// Tables of accounts who play rated games without end, each before a spectator.

import { Table, enter, register } from '../support/client.js';
import { eventually, times } from '../support/waiting.js';
import { Person, SIZE } from './person.js';

const TABLES = 24;
/** The longer faults outlast a turn's cap, so whoever is charged for one loses on time. */
const SETTINGS = { size: SIZE, rated: true, clock: { initial_ms: 600_000, move_ms: 7000 } };

class BusyTable {
  /** @type {Person[]} The two players, and the spectator. */
  people = [];
  /** Each step of play that anybody saw gets the next number, which is its index here; the value is when. */
  #steps = [performance.now()];
  #numbers = new Map();
  #longestPause = 0;
  #reached = [0, 0, 0];

  /** @param {number} person @param {object} room */
  note(person, { game, moves, status }) {
    const step = `${game} ${moves.length} ${status}`;
    if (!this.#numbers.has(step)) {
      this.#longestPause = Math.max(this.#longestPause, performance.now() - this.#steps.at(-1));
      this.#numbers.set(step, this.#steps.push(performance.now()) - 1);
    }
    this.#reached[person] = this.#numbers.get(step);
  }

  /** Whether all three have seen a step that was asked for after that time. The first after it may have been under way. */
  hasPlayedSince(time) {
    return this.#steps[Math.min(...this.#reached) - 1] > time;
  }

  /** Since the last call. */
  takeLongestPause() {
    const pause = this.#longestPause;
    this.#longestPause = 0;
    return pause;
  }

  get isOver() {
    const { game } = this.people[0].client.room ?? {};
    return this.people.every(({ client: { room }, isAsking }) => room?.result && room.game === game && !isAsking);
  }

  toString() {
    const describe = ({ name, client: { server, room, last } }) =>
      `${name} on ${server.host} has ${room?.moves.length} moves, ${room?.status}, last error ${last.error?.code}`;
    return `${this.people[0].code} (${this.people.map(describe).join('; ')})`;
  }
}

export class Hall {
  /** @param {object[]} servers @param {import('./witness.js').Witness} witness @param {() => number} random */
  static async open(servers, witness, random) {
    const tables = await times(TABLES, 3, async (number) => {
      const server = (offset) => servers[(number + offset) % servers.length];
      const names = ['Host', 'Guest', 'Watcher'].map((role) => `${role} ${number}`);
      const clients = [await register(server(0), names[0]), await register(server(1), names[1])];
      const { code } = await Table.open(clients, SETTINGS);
      clients.push(await enter(server(2), { name: names[2] }));

      const table = new BusyTable();
      table.people = clients.map((client, index) => {
        client.close();
        const isPatient = index === 2 || (number + index) % 2 === 0;
        const onRoom = (room) => table.note(index, room);
        const { token } = client.last.welcome;
        return new Person({ name: names[index], token, code, isPatient, servers, random, witness, onRoom });
      });
      const [host, guest] = table.people;
      [host.neighbour, guest.neighbour] = [guest, host];
      return table;
    });
    return new Hall(tables, witness);
  }

  constructor(tables, witness) {
    this.tables = tables;
    this.witness = witness;
    this.people = tables.flatMap(({ people }) => people);
    for (const person of this.people) person.stay();
  }

  async #untilAll(holds, what) {
    try {
      await eventually(() => this.witness.violations.length > 0 || this.tables.every(holds), what);
    } catch (error) {
      this.witness.object(`${error.message}:\n  ${this.tables.filter((table) => !holds(table)).join('\n  ')}`);
    }
  }

  /** Waits until every table plays, and returns the longest pause of any since the last call, in milliseconds. */
  async resumed() {
    const now = performance.now();
    await this.#untilAll((table) => table.hasPlayedSince(now), 'play at every table');
    return Math.max(...this.tables.map((table) => table.takeLongestPause()));
  }

  /** Has the games played to their ends, and the witness compare all that was seen with what this server gives. */
  async close(server) {
    for (const person of this.people) person.wantsRematch = false;
    await this.#untilAll((table) => table.isOver, 'end of every game');
    for (const person of this.people) person.leave();

    const archive = await gamesAt(server);
    this.witness.compareArchive(archive);
    for (const { name } of this.tables.flatMap(({ people }) => people.slice(0, 2))) {
      const profile = await server.get(`/api/players/${encodeURIComponent(name)}`);
      this.witness.compareRatings(
        profile,
        archive.filter(({ black, white }) => [black.id, white.id].includes(profile.id)),
      );
    }
  }
}

/** Oldest first. */
async function gamesAt(server) {
  let page = await server.get('/api/games');
  const games = [...page.games];
  while (page.next) {
    page = await server.get(`/api/games?cursor=${encodeURIComponent(page.next)}`);
    games.push(...page.games);
  }
  return games.reverse();
}
