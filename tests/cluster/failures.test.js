// Games go on through the loss of a server or a service. In each test, the first server owns the room.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { join } from 'node:path';
import { Table, enter, register } from './support/client.js';
import { inProject, settled, spawnBound } from './support/cluster.js';
import { describeCluster } from './support/suite.js';
import { eventually, sleep, within } from './support/waiting.js';

const BOT = process.env.GOMOKU_BOT ?? inProject('build/bin/gomoku-bot');
const TAKEOVER_MS = 15_000;
const HANDOVER_MS = 2000;

/** Whoever is charged for a takeover or an outage loses on time. */
const TURN_MS = 4000;
const TIMED = { clock: { initial_ms: 60_000, move_ms: TURN_MS } };
const OUTAGE_MS = TURN_MS + 1000;

function assertUncharged({ players }) {
  for (const { room } of players) {
    assert.equal(room.status, 'playing');
    for (const ms of room.clock.ms) assert.ok(ms > TIMED.clock.initial_ms - TURN_MS, `a clock shows ${ms} ms`);
  }
}

const allAnswer = (servers, path, status) =>
  Promise.all(
    servers.map((server) => eventually(async () => (await server.status(path)) === status, `${status} from ${path}`)),
  );

/** Seats the real bot through `server`, opposite a client who has opened a room on `owner` and then gone to `server`. */
async function facingTheBot(t, owner, server) {
  const host = await (await enter(owner, { name: 'Host' })).ok('create');
  const person = await (await enter(server, { token: host.last.welcome.token })).ok('join', { room: host.room.code });
  const engine = ['--engine', 'python3', '--', inProject('tests/client/bot/scripted_engine.py')];
  const flags = ['--server', `${server.host}:${server.port}`, '--room', host.room.code];
  const players = ['--players', join(server.options.data, 'bots')];
  const bot = spawnBound([BOT, ...flags, ...players, ...engine], { stdio: 'ignore' });
  const exited = once(bot, 'exit');
  t.after(() => bot.kill() && within(exited, "bot's exit"));
  await person.until(({ room }) => room.status === 'playing', 'bot');
  return async (at) => {
    const { length } = person.room.moves;
    await person.ok('move', { at });
    await person.until(({ room }) => room.moves.length === length + 2, "bot's answer");
  };
}

describeCluster('three servers', ['--no-rate-limits'], {
  async "a killed server's rooms go on, with every move and at nobody's cost"({ servers: [a, b, c] }, t) {
    const exchangeWithBot = await facingTheBot(t, a, b);
    await exchangeWithBot('h8');
    const [away, atHome] = [await Table.ownedBy(a, [b, c], TIMED), await Table.ownedBy(a, [a, b], TIMED)];
    await Promise.all([away.play(4), atHome.play(4)]);

    await a.stop('SIGKILL');
    const goOn = [away.move(), atHome.reseat(0, c).then(() => atHome.move()), exchangeWithBot('i8')];
    await within(Promise.all(goOn), 'takeover', TAKEOVER_MS);
    for (const table of [away, atHome]) {
      await table.play(2);
      assertUncharged(table);
    }
    await settled([b, c]);
  },

  async "a killed server's tournament goes on from the middle of its round"({ servers: [a, b, c] }) {
    const founder = await register(a, 'Mei');
    await founder.ok('create_tournament', { name: 'Winter cup', system: 'swiss', rounds: 2 });
    const event = { tournament: founder.last.tournament.tournament.id };
    const arbiter = await enter(b, { token: founder.last.welcome.token });
    const watcher = await (await enter(c, { name: 'Watcher' })).ok('watch_tournament', event);
    const entrants = [];
    for (const server of [b, c, b, c])
      entrants.push(await (await enter(server, { name: 'Entrant' })).ok('enter_tournament', event));

    const startRound = async (round) => {
      await arbiter.ok('pair_round', event);
      for (const entrant of entrants) {
        await entrant.until(({ last }) => last.paired?.round === round, 'pairing');
        await entrant.ok('join', { room: entrant.last.paired.room });
      }
      const openers = entrants.filter(({ room }) => room.you === 0);
      const opponentOf = (opener) => entrants.find(({ room }) => room.code === opener.room.code && room.you === 1);
      return openers.map((opener) => new Table([opener, opponentOf(opener)]));
    };
    const finish = async (table) => {
      await table.play(2);
      await table.players[1].ok('resign');
    };

    const [early, late] = await startRound(1);
    await finish(early);
    await late.play(3);
    await a.stop('SIGKILL');
    await finish(late);
    for (const table of await startRound(2)) await finish(table);
    await watcher.until(({ last }) => last.tournament_update?.status === 'finished', 'final standings');
    assert.deepEqual(
      watcher.last.tournament_update.standings.map(({ points }) => points),
      [2, 1, 1, 0],
    );
  },

  async 'a server that wakes past its lease shows and stores nothing stale'({ servers }) {
    const [a, b, c] = servers;
    const table = await Table.ownedBy(a, [b, c], TIMED);
    await table.play(2);
    const twin = await enter(a, { token: table.players[0].last.welcome.token });
    await twin.ok('join', { room: table.code });
    const shown = [];
    twin.on('room', ({ moves }) => shown.push(moves));

    a.signal('SIGSTOP');
    const late = twin.ask('move', { at: 'z26', turn: twin.room.turn.id });
    await within(table.play(3), 'takeover', TAKEOVER_MS);
    a.signal('SIGCONT');
    assert.equal((await late).type, 'error');
    await table.play(2);
    await twin.until(({ room }) => room.moves.length === table.moves.length, 'catching up');
    for (const moves of shown) assert.deepEqual(moves, table.moves.slice(0, moves.length));
    assertUncharged(table);
    assert.ok((await a.metrics()).shards_lost_total > 0);

    await settled(servers);
    await table.players[0].ok('resign');
    assert.deepEqual((await a.get(`/api/games/${twin.room.game}`)).moves, table.moves);
  },

  async 'a server that is told to stop hands its rooms over first'({ servers: [a, b, c] }) {
    const table = await Table.ownedBy(a, [b, c], TIMED);
    const visitor = await enter(a, { name: 'Visitor' });
    const pauses = [await table.move()];
    const exit = a.stop('SIGTERM');
    while (a.isRunning) {
      pauses.push(await table.move());
      await sleep(100);
    }
    pauses.push(await table.move());
    assert.ok(Math.max(...pauses) < HANDOVER_MS, `a move took ${Math.max(...pauses)} ms`);
    assert.deepEqual([await exit, await visitor.until(({ closeCode }) => closeCode, 'closing')], [0, 1001]);
    await settled([b, c]);
  },

  async 'a server stops although a request of its client waits for a dead owner'({ servers: [a, b] }) {
    const { code } = await Table.ownedBy(a, [a, a]);
    const visitor = await enter(b, { name: 'Visitor' });
    const relayed = async () => (await b.metrics()).relayed_requests_total;
    const before = await relayed();
    a.signal('SIGSTOP');
    visitor.socket.send(JSON.stringify({ type: 'join', room: code }));
    await eventually(async () => (await relayed()) > before, 'relaying');
    assert.equal(await b.stop('SIGTERM'), 0);
    assert.equal(await visitor.until(({ closeCode }) => closeCode, 'closing'), 1001);
    await a.stop('SIGKILL');
  },

  async 'without PostgreSQL play halts, and then goes on by itself'({ servers, services }) {
    const [a, b] = servers;
    const table = await Table.ownedBy(a, [a, b], TIMED);
    await table.play(3);
    await services.stop(['postgresql']);
    const outage = async () => {
      await Promise.all([
        sleep(OUTAGE_MS),
        allAnswer(servers, '/readyz', 503),
        ...table.players.map((player) =>
          player.until(({ last }) => last.storage?.working === false, 'word of the halt'),
        ),
      ]);
      for (const server of servers) assert.equal(await server.status('/livez'), 200);
      for (const { room } of table.players) assert.equal(room.moves.length, 3);
      await services.start(['postgresql']);
    };
    await Promise.all([table.move(), outage()]);
    await table.play(2);
    assertUncharged(table);
    for (const player of table.players) await player.until(({ last }) => last.storage.working, 'word of its end');
    await allAnswer(servers, '/readyz', 200);
  },

  async "without NATS a server's own games go on, and nobody else loses on time"({ servers, services }) {
    const [a, b] = servers;
    const [relayed, local] = [await Table.ownedBy(a, [a, b], TIMED), await Table.ownedBy(a, [a, a])];
    await relayed.play(3);
    await services.stop(['nats']);
    const outage = async () => {
      await Promise.all([
        sleep(OUTAGE_MS),
        eventually(async () => (await a.metrics()).silent_servers === 2, 'silence'),
      ]);
      await local.play(2);
      await services.start(['nats']);
    };
    await Promise.all([relayed.move(), outage()]);
    await relayed.play(2);
    assertUncharged(relayed);
    await eventually(async () => (await a.metrics()).silent_servers === 0, 'end of the silence');
  },
});
