// What is done through one server holds on the others.

import assert from 'node:assert/strict';
import { Client, PASSWORD, Table, enter, register } from './support/client.js';
import { describeCluster } from './support/suite.js';
import { eventually } from './support/waiting.js';

const WRONG_CODES = 6;

/** Gives the code with which a hello is refused, or 'ok'. */
async function answerTo(server, hello) {
  const client = await new Client(server).opened();
  const reply = await client.ask('hello', { protocol: 1, ...hello });
  client.close();
  return reply.code ?? 'ok';
}

const codesIn = (list) => list?.map(({ code }) => code) ?? [];

describeCluster('three servers', ['--failed-joins-per-hour', `${WRONG_CODES}`], {
  async 'a game is played, watched, rated and archived across them'({ servers: [a, b, c] }) {
    const before = await Promise.all([a, b].map((server) => server.metrics()));
    const table = await Table.open([await register(a, 'Ada'), await register(b, '小明')], { rated: true });
    const watcher = await (await enter(c, { name: 'Watcher' })).ok('join', { room: table.code });
    await table.play(4);
    await table.players[1].ok('chat', { text: 'Well played' });
    await table.players[1].ok('resign');
    await watcher.until(({ room, last }) => room.rating_changes && last.chat?.text === 'Well played', 'ratings');
    await table.players[0].until(({ room }) => room.spectators === 1, 'count of spectators');
    assert.deepEqual((await c.get(`/api/games/${watcher.room.game}`)).moves, table.moves);
    assert.equal((await c.get('/api/players/Ada')).ratings.freestyle.games, 1);
    await eventually(async () => (await c.get('/api/players/Ada')).online, 'sign that Ada is online');

    const after = await Promise.all([a, b].map((server) => server.metrics()));
    const growth = (name) => after.map((metrics, index) => metrics[name] - before[index][name]);
    assert.deepEqual(growth('moves_total'), [4, 0]);
    assert.ok(growth('relayed_requests_total')[1] >= 2);
    for (const count of [...growth('nats_messages_sent_total'), ...growth('nats_messages_received_total')])
      assert.ok(count >= 2);
    for (const metrics of after) assert.ok(metrics.lease_seconds > 0 && metrics.shards_taken_total >= metrics.shards);
  },

  async 'an account is one everywhere, and so is the end of its token'({ servers: [a, b, c] }) {
    const first = await register(a, 'Bo');
    const taken = await (await enter(b, { name: 'Guest' })).ask('register', { name: 'BO', password: PASSWORD });
    assert.equal(taken.code, 'name_taken');
    const second = await enter(b, { login: { name: 'Bo', password: PASSWORD } });
    assert.equal(second.last.welcome.player, first.last.welcome.player);

    await first.ok('change_password', { old: PASSWORD, new: 'a second secret' });
    await second.until(({ last, closeCode }) => last.signed_out && closeCode, 'signing out');
    assert.equal(await answerTo(c, { token: second.last.welcome.token }), 'bad_token');
    assert.equal(await answerTo(c, { token: first.last.welcome.token }), 'ok');
  },

  async "the host's ban and notice reach them all"({ servers: [a, b, c] }) {
    const [rude, polite] = [await register(b, 'Rude'), await enter(c, { name: 'Polite' })];
    await a.administer('ban', 'Rude', '--reason', 'insults');
    await rude.until(({ closeCode }) => closeCode, 'closing');
    assert.equal(await answerTo(c, { token: rude.last.welcome.token }), 'banned');
    await a.administer('announce', 'Tea at five');
    await polite.until(({ last }) => last.notice?.text === 'Tea at five', 'notice');
  },

  async 'none makes a backup to download, whose link could lead to another'({ servers: [a, b] }) {
    const admin = await register(a, 'Keeper');
    await b.administer('set-role', 'Keeper', '--role', 'admin');
    await admin.until(({ last }) => last.account?.account?.role === 'admin', 'role');
    const { code, cause } = await admin.ask('make_backup');
    assert.deepEqual({ code, cause }, { code: 'not_permitted', cause: 'several_servers' });
    await assert.rejects(b.administer('backup-link'), /use the backup command/);
  },

  async 'seeks meet'({ servers: [a, b, c] }) {
    const seekers = await Promise.all([a, b, c].map((server) => enter(server, { name: 'Seeker' })));
    await seekers[2].ok('seek', { settings: { size: 13 } });
    await seekers[2].ok('cancel_seek');
    const pair = seekers.slice(0, 2);
    await Promise.all(pair.map((seeker) => seeker.ok('seek', { settings: { size: 13 } })));
    for (const seeker of pair) await seeker.until(({ room }) => room?.status === 'playing', 'match');
    assert.equal(pair[0].room.code, pair[1].room.code);
    assert.equal(seekers[2].room, undefined);
  },

  async "the lobby and a player's own seats have every server's rooms"({ servers: [a, b, c] }) {
    const table = await Table.ownedBy(a, [a, b]);
    const hidden = await enter(b, { token: table.players[0].last.welcome.token });
    await hidden.ok('create', { settings: { public: false } });
    const viewer = await enter(c, { token: hidden.last.welcome.token });
    await viewer.ok('watch_lobby', { mine: true, live: true });
    await table.play(1);

    await viewer.until(({ last }) => codesIn(last.lobby?.rooms).includes(table.code), 'listing');
    await viewer.until(
      ({ last }) => last.live?.games.find(({ code }) => code === table.code)?.moves.length,
      'live board',
    );
    await viewer.until(
      ({ last }) => last.seats?.rooms.length === 2 && last.seats.rooms.some((room) => room.to_act === 1),
      'seats',
    );
    assert.deepEqual(codesIn(viewer.last.seats.rooms).sort(), [table.code, hidden.room.code].sort());
    const listed = codesIn((await c.get('/api/rooms')).rooms);
    assert.deepEqual([listed.includes(table.code), listed.includes(hidden.room.code)], [true, false]);

    await hidden.ok('leave');
    await viewer.until(({ last }) => last.seats.rooms.length === 1, 'closing of the room');
  },

  async 'a challenge is delivered, declined and accepted'({ servers: [a, b] }) {
    const [challenger, other] = [await register(a, 'Cy'), await register(b, 'Di')];
    const challenge = async () => {
      const { code } = (await challenger.ok('challenge', { player: 'Di' })).room;
      await other.until(({ last }) => codesIn(last.challenges?.rooms).includes(code), 'challenge');
      return { room: code };
    };
    await other.ok('decline_challenge', await challenge());
    await challenger.until(({ last }) => last.closed?.reason === 'declined', 'refusal');
    await other.ok('join', await challenge());
    await challenger.until(({ room }) => room.status === 'playing', 'start');
    await other.until(({ last }) => last.challenges.rooms.length === 0, 'end of the challenge');
  },

  async 'a device code works on another server, once'({ servers: [a, b, c] }) {
    const first = await (await enter(a, { name: 'Eve' })).ok('share_player');
    const hello = { device_code: first.last.device_code.code };
    const second = await enter(b, hello);
    assert.equal(second.last.welcome.player, first.last.welcome.player);
    await first.until(({ last }) => last.device_linked, 'device_linked');
    assert.equal(await answerTo(c, hello), 'bad_device_code');
  },

  async 'a tournament pairs, seats and scores players of all three'({ servers }) {
    const arbiter = await register(servers[0], 'Mei');
    await arbiter.ok('create_tournament', { name: 'Winter cup', system: 'swiss', rounds: 2 });
    const event = { tournament: arbiter.last.tournament.tournament.id };
    const entrants = [];
    for (const index of [0, 1, 2, 1])
      entrants.push(await (await enter(servers[index], { name: 'Entrant' })).ok('enter_tournament', event));
    const watcher = await (await enter(servers[2], { name: 'Watcher' })).ok('watch_tournament', event);

    for (const round of [1, 2]) {
      await arbiter.ok('pair_round', event);
      for (const entrant of entrants) {
        await entrant.until(({ last }) => last.paired?.round === round, 'pairing');
        await entrant.ok('join', { room: entrant.last.paired.room });
      }
      for (const entrant of entrants.filter(({ room }) => room.you === 0)) await entrant.ok('move', { at: 'h8' });
      for (const entrant of entrants.filter(({ room }) => room.you === 1))
        await (await entrant.ok('move', { at: 'i9' })).ok('resign');
    }
    await watcher.until(({ last }) => last.tournament_update?.status === 'finished', 'final standings');
    for (const server of servers) {
      const { standings } = await server.get(`/api/tournaments/${event.tournament}`);
      assert.deepEqual(
        standings.map(({ points }) => points),
        [2, 1, 1, 0],
      );
    }
  },

  async "a study's live board is followed from the others"({ servers: [a, ...others] }) {
    const teacher = await register(a, 'Ms Lee');
    const content = JSON.stringify({ chapters: [{ start: { rule: 'renju' }, nodes: [{}] }] });
    await teacher.ok('upload', { data: Buffer.from(content).toString('base64') });
    await teacher.ok('create_study', { name: 'Forks' });
    const { study } = teacher.last.study_changed;
    const pupils = await Promise.all(others.map((server) => enter(server, { name: 'Pupil' })));
    for (const client of [teacher, ...pupils]) await client.ok('watch_study', { study });
    await teacher.until(({ last }) => last.study_audience?.watching === 2, 'audience');

    await teacher.ok('show_board', { board: { position: { rule: 'renju', moves: ['h8'] }, comment: 'Look' } });
    await teacher.ok('set_study', { study, name: 'Threes' });
    for (const pupil of pupils)
      await pupil.until(
        ({ last }) => last.study_board?.board?.comment === 'Look' && last.study_changed?.name === 'Threes',
        'board',
      );
    teacher.close();
    for (const pupil of pupils) await pupil.until(({ last }) => last.study_board.board === null, 'end of the lesson');
  },

  async 'wrong passwords on two slow the guesses on the third'({ servers: [a, b, c] }) {
    await register(a, 'Target');
    const guess = { login: { name: 'Target', password: 'not the password' } };
    const isSlowed = async (server) => {
      const start = performance.now();
      assert.equal(await answerTo(server, guess), 'bad_login');
      return performance.now() - start > 4000;
    };
    for (const server of [a, a, a, b, b]) await isSlowed(server);
    // Word of the fifth guess may still be on its way when the sixth comes.
    assert.ok((await isSlowed(c)) || (await isSlowed(c)));
  },

  // It comes last, since it uses up this address's guesses.
  async 'wrong room codes count together'({ servers }) {
    const guessers = await Promise.all(servers.map((server) => enter(server, { name: 'Guesser' })));
    let answered = 0;
    while (
      (await guessers[answered % guessers.length].ask('join', { room: `${answered}ZZZZZ` })).code === 'no_such_room'
    )
      assert.ok(++answered <= WRONG_CODES + 2, 'each server counts by itself');
    for (const guesser of guessers)
      await eventually(async () => (await guesser.ask('join', { room: 'ZZZZZZ' })).code === 'rate_limited', 'limit');
  },
});
