import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startDesktop, startServer } from './support/programs.js';
import { LARGE, PHONE, custom, lay, playMoves, startGame, visit } from './support/visitor.js';

const preset = (name) => ({ choose: (ada) => ada.select('Game', name) });

test('Swap2 is played on a phone, by what the page says', async (t) => {
  const { ada, bo } = await startGame(t, PHONE, preset('Gomoku tournament'));
  await ada.sees('Place three stones');
  await bo.sees('Ada is placing a stone of the opening.');
  await lay(ada, 'h8 i9 j8');
  await bo.sees('Choose your colour');
  await bo.inspect('swap2');
  await bo.press('Place two more stones');
  await lay(bo, 'a1 i8');
  await ada.press('Play white');
  await bo.sees('Black · you');
  await playMoves(ada, bo, 'a3 k8 a5 l8');
  await bo.sees('You win!');
});

test('Taraguchi-10 is played on a phone, and all see the fifth moves', async (t) => {
  const { invite, ada, bo } = await startGame(t, PHONE, preset('Renju tournament'));
  await lay(ada, 'h8');
  await bo.press('Play white');
  await bo.sees('Place a stone in the shaded area');
  await bo.tap(bo.cell('h10'));
  await bo.sees('Only the shaded points are allowed');
  await lay(bo, 'h9');
  await ada.press('Play black');
  await lay(ada, 'h10');
  await bo.press('Play white');
  await bo.sees('Place a stone in the shaded area');
  await bo.inspect('area');
  await lay(bo, 'h7');
  await ada.press('Propose ten fifth moves');
  await ada.sees('Mark your fifth moves');

  await ada.tap(ada.cell('g8'));
  await ada.sees('Propose (1 of 10)');
  await ada.cell('i8').tap();
  await ada.sees('symmetric to one that you have marked');
  for (const point of 'a1 a1 g9 g10 g11 i7 i6 j8 j9 j10 h6'.split(' ')) await ada.tap(ada.cell(point));
  await ada.inspect('propose');
  await ada.press('Propose (10 of 10)');

  const cy = await visit(t, `${invite}?watch`, { ...LARGE, colorScheme: 'dark' });
  await cy.sees('Bo is picking one of the fifth moves.');
  assert.equal(await cy.page.getByRole('gridcell', { name: ': proposed' }).count(), 10);
  await cy.inspect('fifths');
  await lay(bo, 'j9 g9');
  await cy.seesMoves('h8 h9 h10 h7 j9 g9');
  await cy.page.goto(`${invite}?watch&bare`);
  await cy.seesMoves('h8 h9 h10 h7 j9 g9');
  await cy.inspect('bare-clocks');
});

test('the number of fifth moves is declared with a button', async (t) => {
  const rules = custom(async (ada) => {
    await ada.select('Rule', 'renju');
    assert.equal(await ada.front.locator('option[value="swap2"], option[value="19"]').count(), 0);
    await ada.select('Opening', 'yamaguchi');
    await ada.field('Minutes each').fill('90');
    await ada.field('Most seconds a turn').fill('300');
    await ada.inspect('rules');
  });
  const { ada, bo } = await startGame(t, PHONE, rules);
  await lay(ada, 'h8 i9 j10');
  await ada.sees(/Say how many.*Your opponent may then swap colours/);
  await ada.inspect('declare');
  await ada.press('12');
  await bo.sees('Choose your colour (White moves next). Fifth moves that Black must propose: 12.');
});

test('a forbidden point is marked and explained, and two passes draw', async (t) => {
  const { ada, bo } = await startGame(
    t,
    LARGE,
    custom((host) => host.select('Rule', 'renju')),
  );
  await playMoves(ada, bo, 'h8 a1 i8 a3 j9 a5 j10 a7');
  await ada.page.getByRole('gridcell', { name: 'J8: forbidden' }).click();
  await ada.sees('J8 is forbidden to black: two open threes at once.');
  await ada.inspect('forbidden');
  for (const player of [ada, ada, bo, bo]) await player.press('Pass');
  await ada.sees('Both players passed.');
});

test('a pause outlasts a restart', async (t) => {
  const { server, ada, bo } = await startGame(t, LARGE, preset('Gomoku tournament'));
  await lay(ada, 'h8');
  await bo.press('Pause');
  await ada.press('Accept');
  await bo.sees('Paused');
  await server.kill();
  await server.launch();
  await ada.page.reload();
  await bo.page.reload();
  await ada.page.locator('.player:not(.offline)').nth(1).waitFor();
  await ada.press('Resume');
  await lay(ada, 'h9');
});

test('a clock ticks, warns and ends the game', async (t) => {
  const { ada, bo } = await startGame(
    t,
    LARGE,
    custom((host) => host.field('Minutes each').fill('0.2')),
  );
  await playMoves(ada, bo, 'h8 i9');
  await ada.sees('Your time is running low.');
  await bo.sees('Black ran out of time.');
  assert.equal(await bo.page.getByRole('timer').first().textContent(), '0:00.0');
});

/** The whole seconds on the first seat's clock. */
async function secondsLeft({ page }) {
  const [minutes, seconds] = (await page.getByRole('timer').first().textContent()).split(':');
  return 60 * Number(minutes) + Number(seconds);
}

/** Waits until the first seat's clock shows at most these seconds. */
function seesClockReach({ page }, limit) {
  return page.waitForFunction((most) => {
    const [minutes, seconds] = document.querySelector('[role="timer"]').textContent.split(':');
    return 60 * Number(minutes) + Number(seconds) <= most;
  }, limit);
}

test("a clock is misled neither by a change of the device's date nor by its sleep", async (t) => {
  const { ada, bo } = await startGame(
    t,
    LARGE,
    custom((host) => host.field('Minutes each').fill('50')),
  );
  await playMoves(ada, bo, 'h8 i9');
  await ada.page.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 9 * 60000;
  });
  await seesClockReach(ada, (await secondsLeft(ada)) - 1);
  assert.ok((await secondsLeft(ada)) > 45 * 60);

  // To the page this is a sleep of 9 minutes, of which its own timer has counted nothing.
  await ada.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() - 9 * 60000;
  });
  await seesClockReach(ada, (await secondsLeft(bo)) - 1);
  assert.ok((await secondsLeft(ada)) > 45 * 60);
});

test('each preset pairs the page with the desktop client', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  for (const name of ['Gomoku tournament', 'Renju tournament', 'Caro']) {
    await ada.page.goto(server.url);
    await ada.seek('Ada', () => ada.select('Play whoever comes next', name));
    const desktop = startDesktop(t, server.address, '--name', 'Bo');
    await desktop('select', 'quick_game', name);
    await desktop('click', 'quick_match');
    await desktop('await_text', 'player_name', 'Ada');
  }
});

test("an opening's buttons are in sight on screens of any shape", async (t) => {
  const { ada, bo } = await startGame(t, LARGE, preset('Gomoku tournament'));
  await lay(ada, 'h8 i9 j8');
  for (const [width, height] of [
    [360, 560],
    [667, 320],
    [844, 340],
    [683, 650],
    [768, 950],
    [960, 900],
    [1280, 620],
  ]) {
    await bo.page.setViewportSize({ width, height });
    const box = await bo.button('Place two more stones').boundingBox();
    assert.ok(box.y + box.height <= height, `${width}×${height}`);
    if (process.env.GOMOKU_SCREENSHOTS)
      await bo.page.screenshot({ path: `${process.env.GOMOKU_SCREENSHOTS}/shape-${width}.png` });
  }
});
