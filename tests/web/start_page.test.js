// The start page keeps up with what happens elsewhere, and with its user.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startServer } from './support/programs.js';
import { LARGE, TINY_PHONE, playMoves, startGame, visit } from './support/visitor.js';

test('it shows a seat taken elsewhere, the friend who joins, the turn, the result and the seat left', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  const home = await ada.openTab(server.url);
  const games = await ada.openTab(`${server.url}watch`);
  const invite = await ada.createRoom('Ada', () => ada.field('Show in the list').uncheck());
  const row = home.page.locator('.rooms li');
  await row.getByText('Your room').waitFor();
  await games.pick('My games');

  const bo = await visit(t, invite);
  await bo.accept('Bo');
  await row.getByText('Ada vs BoYour turn').waitFor();
  await home.inspect('start-your-turn');
  await playMoves(ada, bo, 'h8');
  await row.getByText("Bo's turn").waitFor();
  await playMoves(bo, ada, 'i9');
  await bo.resign();
  await games.link('Ada vs Bo You won').waitFor();
  await ada.press('Leave');
  await home.sees('No rooms here yet');
});

test('a quick match that is cancelled on a dead connection pairs nobody', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  await ada.sees('No rooms here yet');
  const sought = new Promise((resolve) =>
    ada.page.on('websocket', (socket) => {
      let seekId;
      socket.on('framesent', ({ payload }) => payload.includes('"seek"') && (seekId = JSON.parse(payload).id));
      socket.on('framereceived', ({ payload }) => seekId && JSON.parse(payload).id === seekId && resolve());
    }),
  );
  await ada.seek('Ada');
  await sought;
  server.silence();
  await ada.press('Stop looking');
  await ada.button('Quick match').waitFor();
  const greeted = ada.page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await ada.page.evaluate(() => dispatchEvent(new Event('online')));
  await greeted;

  const [bo, cy] = [await visit(t, server.url), await visit(t, server.url)];
  for (const [visitor, name] of [
    [bo, 'Bo'],
    [cy, 'Cy'],
  ]) {
    await visitor.seek(name);
  }
  await bo.seesMoves('');
  assert.deepEqual((await bo.page.locator('.name').allTextContents()).sort(), ['Bo', 'Cy']);
});

test('a quick match goes on while a game is watched, and says when another tab has stopped it', async (t) => {
  const { server } = await startGame(t);
  const cy = await visit(t, server.url);
  await cy.seek('Cy');
  await cy.sees('Looking for an opponent');
  const tab = await cy.openTab(server.url);
  await tab.seek('Cy');
  await tab.press('Stop looking');
  await cy.sees('The quick match was stopped in another tab');

  await tab.seek('Cy');
  await tab.press('Watch');
  await tab.sees('Still looking for an opponent…');
  await tab.inspect('watching-while-seeking');
  const di = await visit(t, server.url);
  await di.seek('Di');
  await tab.page.locator('.name', { hasText: 'Di' }).waitFor();
  assert.ok(await tab.button('Cancel').isHidden());

  // Taking a seat ends the search on every connection, and so on a dead one too.
  await tab.link('Gomoku').click();
  for (const visitor of [cy, tab]) await visitor.seek('Cy');
  await tab.createRoom('Cy');
  await cy.sees('The quick match was stopped in another tab');
});

test("tabs share the language and the theme, and neither undoes the other's choice", async (t) => {
  const server = await startServer(t);
  const first = await visit(t, server.url, { ...LARGE, colorScheme: 'light' });
  const second = await first.openTab(server.url);
  await first.press('Settings');
  await first.field('Colours').selectOption('dark');
  await second.press('中文');
  await first.sees('五子连珠');
  await first.page.reload();
  await first.sees('五子连珠');
  for (const { page } of [first, second]) assert.equal(await page.locator('html').getAttribute('data-theme'), 'dark');
});

test('a newcomer who clicks again while the server is slow gets one dialog, and no error', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  await ada.sees('No rooms here yet');
  server.freeze();
  await ada.button('Create a room').dblclick();
  await ada.press('Create a room');
  server.thaw();
  await ada.button('Create').waitFor();
  assert.equal(await ada.page.locator('dialog').count(), 1);
  assert.deepEqual(await ada.page.locator('.problem:not(:empty)').allTextContents(), []);
});

test('what was typed is kept, and an error stands beside its field until its cause has gone', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  const problem = ada.page.locator('.problem:not(:empty)');
  async function mend(label, button, typed) {
    await ada.press(button);
    const [input, line] = [await ada.field(label).boundingBox(), await problem.boundingBox()];
    assert.ok(Math.abs(line.y - input.y - input.height) < 10, label);
    await ada.field(label).fill(typed);
    assert.equal(await problem.count(), 0);
  }
  await mend('Room code', 'Go to room', 'K7');
  await ada.press('Quick match');
  await mend('Your name', 'Find an opponent', 'Ada');
  await ada.press('Cancel');
  await ada.press('中文');
  await ada.page.reload();
  await ada.press('English');
  assert.equal(await ada.field('Room code').inputValue(), 'K7');
  await ada.press('Create a room');
  assert.equal(await ada.field('Your name').inputValue(), 'Ada');

  await server.kill();
  await ada.press('Create');
  await problem.getByText('cannot be reached').waitFor();
  await server.launch();
  await problem.waitFor({ state: 'detached' });
});

test('on a small phone it shows the ways to play and the boards under way at once, and asks nothing', async (t) => {
  const { server, ada } = await startGame(t, TINY_PHONE);
  const cy = await visit(t, server.url, TINY_PHONE);
  const isAboveTabs = async ({ page }, selector) => {
    const [part, tabs] = [await page.locator(selector).boundingBox(), await page.getByRole('navigation').boundingBox()];
    return part.y + part.height <= tabs.y;
  };
  assert.ok(await isAboveTabs(cy, '.live .thumbnail'));
  assert.ok(await isAboveTabs(cy, '.ways'));
  assert.ok(!(await isAboveTabs(cy, 'input')));

  await ada.goTo('Play');
  await ada.sees('Your seat is kept');
  assert.ok(await isAboveTabs(ada, '.turn.mine'));
});
