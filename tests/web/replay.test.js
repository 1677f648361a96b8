import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { BLACK_WINS, finishGames } from './support/finished_games.js';
import { startServer } from './support/programs.js';
import { startProxy } from './support/proxy.js';
import { LARGE, PHONE, playMoves, startGame, visit } from './support/visitor.js';

const firstMoves = (count) => BLACK_WINS.split(' ').slice(0, count).join(' ');
const choose = (option) => ({ type: 'choose', option });

/** A stranger at the link of this game. */
async function openReplay(t, game = {}, screen = LARGE) {
  const server = await startServer(t);
  const [id] = await finishGames(t, server, [game]);
  const cy = await visit(t, `${server.url}g/${id}`, screen);
  await cy.page.getByRole('grid').waitFor();
  return { server, id, cy };
}

async function download(visitor, name) {
  const link = visitor.page.getByRole('link', { name });
  assert.match(await link.getAttribute('href'), /^http.*\/api\/games\//);
  const [file] = await Promise.all([visitor.page.waitForEvent('download'), link.click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

test('a stranger steps by buttons, keys, wheel, slider and list, and is not made a player', async (t) => {
  const { cy } = await openReplay(t);
  const { page } = cy;
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  await page.reload();
  await cy.sees('Ada wins as Black Five in a row, at move 13.');
  await cy.seesMoves(BLACK_WINS);
  assert.equal(await page.title(), 'Ada vs Bo – Gomoku');
  assert.deepEqual(await page.locator('.score').allTextContents(), ['1', '0']);
  assert.match(await page.locator('.moves li').nth(1).textContent(), /^2 I9 \d+\.\d s$/);
  const winningStones = page.locator('.board circle.red');
  assert.equal(await winningStones.count(), 5);

  await cy.press('Previous move');
  await cy.sees('White G6 Move 12 of 13');
  assert.equal(await winningStones.count(), 0);
  await page.locator('.board').click();
  for (const [key, shown] of [
    ['Home', 0],
    ['ArrowLeft', 0],
    ['ArrowRight', 1],
    ['PageDown', 2],
    ['End', 13],
    ['ArrowLeft', 12],
  ]) {
    await page.keyboard.press(key);
    await cy.seesMoves(firstMoves(shown));
  }
  await page.mouse.wheel(0, -120);
  await cy.seesMoves(firstMoves(11));
  await page.mouse.wheel(0, 120);
  await cy.seesMoves(firstMoves(12));
  assert.equal(await page.getByRole('slider').inputValue(), '12');
  await page.getByRole('slider').fill('3');
  await page.getByRole('slider').press('ArrowRight');
  await cy.seesMoves(firstMoves(4));
  await page.locator('.moves li').nth(2).click();
  await cy.seesMoves(firstMoves(3));

  assert.deepEqual(await page.locator('.board .number').allTextContents(), ['1', '2', '3']);
  await cy.field('Numbers on the stones').uncheck();
  assert.equal(await page.locator('.board .number').count(), 0);
  assert.deepEqual(sockets, []);

  await cy.link('Gomoku').click();
  await cy.sees('Quick match');
  await cy.goTo('Watch');
  await cy.link('Ada vs Bo').waitFor();
});

test('the moves and the link are copied over plain http, and the records downloaded', async (t) => {
  const { server, id, cy } = await openReplay(t, { names: ['小明', '<b>Bo</b>'] });
  assert.equal(await cy.page.evaluate(() => navigator.clipboard), undefined);
  assert.equal(await cy.page.locator('h1').textContent(), '小明 vs <b>Bo</b>');
  await cy.press('Copy: Moves as text');
  await cy.sees('The moves are copied.');
  assert.equal(await cy.pasted(), BLACK_WINS);
  await cy.press('Copy: Link to this game');
  assert.equal(await cy.pasted(), `${server.url}g/${id}`);

  for (const format of ['sgf', 'psq']) {
    const served = await fetch(`http://${server.address}/api/games/${id}.${format}`);
    const wanted = { name: `gomoku-${id}.${format}`, text: await served.text() };
    assert.match(wanted.text, /小明/);
    assert.deepEqual(await download(cy, `Download ${format.toUpperCase()}`), wanted);
  }
});

test('a format that cannot hold the game says why', async (t) => {
  const { cy } = await openReplay(t, { settings: { rule: 'renju' }, turns: ['h8 a1 i8 a3 c3 a5 pass pass'] });
  await cy.sees('Draw Both players passed.');
  assert.deepEqual(await cy.page.locator('.score').allTextContents(), ['½', '½']);
  await cy.sees('that format cannot hold a pass');
  assert.equal(await cy.page.getByRole('link', { name: 'Download PSQ' }).count(), 0);
});

test('a download says beforehand what it drops, as gomoku-record does', async (t) => {
  const settings = { opening: 'swap', undo: false, clock: { initial_ms: 60000 } };
  for (const game of [{}, { turns: ['h8 i9 resign'] }, { settings, turns: ['h8 i9 j10', choose('black'), 'resign'] }]) {
    const { cy } = await openReplay(t, game);
    const program = join(dirname(process.env.GOMOKU_SERVER), 'gomoku-record');
    const { text: input } = await download(cy, 'Download SGF');
    const { stderr } = spawnSync(program, ['convert', '-', '--to', 'psq'], { input, encoding: 'utf8' });
    assert.equal(await cy.page.locator('.download p').last().textContent(), stderr.match(/warning: (.*)/)[1]);
  }
});

test('the choices of an opening are told, and its fifth moves shown', async (t) => {
  const settings = { rule: 'renju', opening: 'soosyrv8', clock: { initial_ms: 600000, increment_ms: 5000 } };
  const fifths = { type: 'propose', points: ['g8', 'j9', 'i7'] };
  const turns = ['h8 i9 j10', choose('black'), 'h9', { type: 'declare', count: 3 }, choose('black'), fifths];
  const { cy } = await openReplay(t, { settings, turns: [...turns, 'j9 g9 j8 resign'] }, PHONE);
  const story = await cy.page.locator('.opening li').allTextContents();
  assert.deepEqual(
    story.map((line) => line.replace(/\(\d+\.\d\ss\)/, '(time)')),
    [
      'Ada placed H8, I9, J10.',
      'Bo chose black. (time)',
      'Ada placed H9.',
      'Ada set the number of fifth moves to 3. (time)',
      'Bo chose black. (time)',
      'Bo proposed G8, J9, I7. (time)',
      'Ada kept J9 as the fifth move.',
    ],
  );
  assert.match((await cy.page.locator('.clock').allTextContents()).join(), /^10:1\d,10:[12]\d$/);
  await cy.page.getByRole('slider').fill('0');
  assert.deepEqual(await cy.page.locator('.clock').allTextContents(), ['10:00', '10:00']);
  assert.deepEqual(await cy.page.locator('.name').allTextContents(), ['Bo', 'Ada']);
  await cy.page.getByRole('slider').fill('4');
  assert.equal(await cy.page.getByRole('gridcell', { name: ': proposed' }).count(), 3);
  await cy.inspect('replay-opening');
});

test("a replay's buttons are in sight on screens of any shape", async (t) => {
  const { cy } = await openReplay(t);
  for (const [width, height] of [
    [360, 640],
    [667, 320],
    [768, 950],
    [1000, 560],
    [1280, 620],
  ]) {
    await cy.page.setViewportSize({ width, height });
    const box = await cy.button('Previous move').boundingBox();
    assert.ok(box.y + box.height <= height, `${width}×${height}`);
  }
});

test('a game without a move can be looked at', async (t) => {
  const { cy } = await openReplay(t, { turns: ['resign'] });
  await cy.page.keyboard.press('ArrowLeft');
  await cy.sees('Bo wins as White Black resigned.');
  assert.ok(await cy.button('Copy: Moves as text').isDisabled());
  assert.ok(await cy.page.getByRole('slider').isDisabled());
});

test('an unknown or deleted game has a page of its own, and a failure can be retried', async (t) => {
  const { server, id, cy } = await openReplay(t);
  for (const wrong of ['0'.repeat(id.length), id.slice(0, 9), `${id}.sgf`]) {
    await cy.page.goto(`${server.url}g/${wrong}`);
    await cy.sees('There is no such game');
  }
  await cy.inspect('no-game');

  await cy.page.route('**/api/games/*', (route) => route.fulfill({ status: 502, body: '<html>' }), { times: 1 });
  await cy.page.goto(`${server.url}g/${id}。`);
  await cy.sees('The server cannot be reached');
  await cy.press('Try again');
  await cy.seesMoves(BLACK_WINS);

  server.administer('delete', id);
  await cy.page.reload();
  await cy.sees('There is no such game');
});

test("under a proxy's path, a private server's replay needs the code, which its link carries", async (t) => {
  const access = '芝麻 & co+.';
  const server = await startServer(t, '--access-code', access);
  const [id] = await finishGames(t, server, [{ settings: { public: false } }], access);
  const url = await startProxy(t, server);
  const cy = await visit(t, `${url}g/${id}`);
  await cy.field('Access code').fill('guess');
  await cy.press('Enter');
  await cy.sees('not the access code');
  await cy.field('Access code').fill(access);
  await cy.press('Enter');
  await cy.sees('anyone with the link can see it');
  await cy.button('Copy: Link to this game').click();
  const shared = await cy.page.getByRole('textbox', { name: 'Link to this game' }).inputValue();
  assert.ok(shared.startsWith(`${url}g/${id}?access=`), shared);
  await cy.page.goto(`${url}g/${id}?access=outdated`);
  await cy.seesMoves(BLACK_WINS);

  const di = await visit(t, shared);
  await di.seesMoves(BLACK_WINS);
  assert.match((await download(di, 'Download SGF')).text, /PB\[Ada\]/);
  await di.goTo('Watch');
  await di.sees('No public game has been finished here yet.');
});

test('a player looks at the replay without leaving the room, and a new game calls them back', async (t) => {
  const { invite, ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8 i9');
  assert.ok(await ada.link('Replay').isHidden());
  await bo.resign();
  await ada.link('Replay').dblclick({ delay: 100 }); // The way back comes to lie under the pointer.
  await ada.sees('Ada wins as Black White resigned.');
  await ada.page.goBack();
  await ada.sees('You win!');
  await ada.page.goForward();
  await ada.button('Back to the room').waitFor();
  await ada.page.reload();
  await ada.button('Back to the room').waitFor();

  await bo.press('New game');
  await ada.sees('Bo offers a new game.');
  assert.equal(await bo.page.locator('.player.offline').count(), 0);
  await ada.press('Back to the room');
  await ada.press('Decline');
  await ada.press('New game');
  await ada.link('Replay').click();
  await ada.sees('Share and save');
  await bo.press('Accept');
  await ada.page.waitForURL(invite);
  await playMoves(bo, ada, 'c3 d4');

  // The earlier game's replay stays open, though another is under way.
  await ada.page.goBack();
  await ada.seesMoves('h8 i9');
  await bo.play('e5');
  await ada.sees('Your turn');
  await ada.page.reload();
  await ada.button('Back to the room').waitFor();
  await ada.seesMoves('h8 i9');
  await ada.page.goForward();
  await playMoves(ada, bo, 'f6');
});

test("on localhost, a replay's link has the public URL, or else the address that the host gives", async (t) => {
  const copyLink = async (visitor) => {
    await visitor.press('Copy: Link to this game');
    return visitor.pasted();
  };
  const published = await startServer(t, '--public-url', 'https://go.example/five');
  const [first] = await finishGames(t, { url: `http://localhost:${published.port}/` }, [{}]);
  const host = await visit(t, `http://localhost:${published.port}/g/${first}`);
  assert.equal(await copyLink(host), `https://go.example/five/g/${first}`);

  const server = await startServer(t);
  const [id] = await finishGames(t, server, [{}]);
  await host.page.goto(`http://localhost:${server.port}/g/${id}`);
  await host.field('Which address').waitFor();
  assert.ok(await host.button('Copy: Link to this game').isDisabled());
  await host.field('Which address').fill('192.168.1.20');
  await host.inspect('replay-localhost');
  assert.equal(await copyLink(host), `http://192.168.1.20:${server.port}/g/${id}`);
  await host.page.reload();
  assert.equal(await copyLink(host), `http://192.168.1.20:${server.port}/g/${id}`);
});

test('the place in a replay outlasts a change of language and a reload, but not leaving it', async (t) => {
  const { cy } = await openReplay(t);
  await cy.page.getByRole('slider').fill('5');
  await cy.press('中文');
  await cy.sees('第 5 手，共 13 手');
  await cy.page.reload();
  await cy.seesMoves(firstMoves(5));
  await cy.goTo('观战');
  await cy.link('Ada 对 Bo').click();
  await cy.seesMoves(BLACK_WINS);
});

test('a replay names the foul that lost', async (t) => {
  const settings = { rule: 'renju', fouls: 'lose' };
  const { cy } = await openReplay(t, { settings, turns: ['h8 a1 i8 a3 j9 a5 j10 a7 j8'] });
  await cy.sees('Bo wins as White Black played a forbidden move: two open threes at once.');
});
