// The lists of finished games.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { finishGames } from './support/finished_games.js';
import { startServer } from './support/programs.js';
import { PHONE, playMoves, startGame, visit } from './support/visitor.js';

const titles = ({ page }) => page.locator('.games strong').allTextContents();

test('recent games are paged and filtered, and Back returns to the same place', async (t) => {
  const server = await startServer(t);
  const games = Array.from({ length: 32 }, (_, index) => ({
    names: [`Ada ${index}`, 'Bo'],
    settings: { rule: index === 1 ? 'caro' : 'freestyle' },
    turns: ['h8 i9 resign'],
  }));
  await finishGames(t, server, [...games, { settings: { public: false } }]);
  const cy = await visit(t, `${server.url}watch`);
  await cy.link('Ada 31 vs Bo Bo won').waitFor();
  assert.deepEqual(
    await titles(cy),
    games
      .map(({ names }) => names.join(' vs '))
      .reverse()
      .slice(0, 30),
  );
  assert.ok(await cy.button('Newer').isHidden());

  await cy.press('Older');
  await cy.link('Ada 0 vs Bo').click();
  await cy.seesMoves('h8 i9');
  await cy.page.goBack();
  await cy.link('Ada 0 vs Bo').and(cy.page.locator(':focus')).waitFor();
  assert.deepEqual(await titles(cy), ['Ada 1 vs Bo', 'Ada 0 vs Bo']);
  assert.ok(await cy.button('Older').isHidden());
  await cy.press('Newer');
  await cy.link('Ada 31 vs Bo').waitFor();

  await cy.select('Filter by rule', 'caro');
  await cy.link('Ada 1 vs Bo').waitFor();
  assert.deepEqual(await titles(cy), ['Ada 1 vs Bo']);
  await cy.select('Filter by rule', 'renju');
  await cy.sees('No games with this rule yet.');
});

test("my games include the private ones, and nobody else's", async (t) => {
  const { server, ada, bo } = await startGame(t, PHONE, { choose: (host) => host.field('Show in the list').uncheck() });
  await playMoves(ada, bo, 'h8 i9');
  await bo.resign();
  await finishGames(t, server, [{ names: ['Cy', 'Di'] }]);
  for (const player of [ada, bo]) await player.goTo('Watch');
  await ada.link(/Ada vs Bo You won .* Private/).waitFor();
  await bo.link('Ada vs Bo You lost').waitFor();
  assert.deepEqual(await titles(ada), ['Ada vs Bo']);
  await ada.inspect('my-games');

  await ada.pick('Recent games');
  await ada.link('Cy vs Di').waitFor();
  assert.deepEqual(await titles(ada), ['Cy vs Di']);

  await bo.press('Bo');
  await bo.becomeSomeoneElse('Eve');
  await bo.pick('My games');
  await bo.sees('Each game that you finish is kept here.');
});

test('a list says that it loads or has failed, and shows only the latest answer', async (t) => {
  const server = await startServer(t);
  await finishGames(t, server, [{}]);
  const cy = await visit(t, 'about:blank');
  /** The page's next request for a list waits until the test answers it. */
  const holdRequest = async () => {
    let hand;
    const held = new Promise((resolve) => (hand = resolve));
    await cy.page.route(/api\/games/, hand, { times: 1 });
    return { held };
  };

  const first = await holdRequest();
  await cy.page.goto(`${server.url}watch`);
  await cy.sees('Loading…');
  await (await first.held).fulfill({ status: 429, body: 'slow down' });
  await cy.sees('That was too fast.');
  await cy.press('Try again');
  await cy.link('Ada vs Bo').waitFor();

  const slow = await holdRequest();
  await cy.select('Filter by rule', 'renju');
  const late = await slow.held;
  await cy.select('Filter by rule', 'freestyle');
  await cy.page.locator('.games:not([aria-busy])').waitFor();
  await Promise.all([cy.page.waitForEvent('requestfinished'), late.fulfill({ json: { games: [], next: null } })]);
  await cy.inspect('recent-games');
  assert.deepEqual(await titles(cy), ['Ada vs Bo']);

  await server.kill();
  await cy.select('Filter by rule', 'All rules');
  await cy.button('Try again').waitFor();
  await server.launch();
  await cy.link('Ada vs Bo').waitFor();
});

test("others' games are listed as they end, at most every 30 s", async (t) => {
  const server = await startServer(t);
  const cy = await visit(t, 'about:blank');
  await cy.page.clock.install();
  let [fetches, news] = [0, () => {}];
  cy.page.on('request', (request) => request.url().includes('api/games') && fetches++);
  cy.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => /archive_changed/.test(payload) && news()),
  );
  await cy.page.goto(`${server.url}watch`);
  await cy.sees('No public game has been finished here yet.');
  await finishGames(t, server, [{}]);
  await cy.link('Ada vs Bo').waitFor();

  await Promise.all([new Promise((resolve) => (news = resolve)), finishGames(t, server, [{ names: ['Di', 'Ed'] }])]);
  assert.equal(await cy.link('Di vs Ed').count(), 0);
  assert.equal(fetches, 2);
  await cy.page.clock.fastForward(30000);
  await cy.link('Di vs Ed').waitFor();
});
