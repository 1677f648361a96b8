// What a room says of the game's state is true, and enough to decide by.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { LARGE, PHONE, custom, playMoves, startGame } from './support/visitor.js';

/** What the first seat's clock reads over some frames, in which a running one would tick. */
function readings({ page }) {
  return page.evaluate(async () => {
    const seen = new Set();
    for (const end = performance.now() + 1200; performance.now() < end; await new Promise(requestAnimationFrame)) {
      seen.add(document.querySelector('[role="timer"]').textContent);
    }
    return [...seen];
  });
}

test('a clock stands and says that it waits, while the server is gone or frozen', async (t) => {
  const { server, ada, bo } = await startGame(
    t,
    PHONE,
    custom((host) => host.field('Minutes each').fill('5')),
  );
  await playMoves(ada, bo, 'h8 i9');
  const clock = ada.page.getByRole('timer').first();
  for (const [stop, start] of [
    [server.kill, server.launch],
    [server.freeze, server.thaw],
  ]) {
    await stop();
    await clock.getByText('waiting…').waitFor();
    await ada.sees('Waiting for the server…');
    assert.equal((await readings(ada)).length, 1);
    await start();
    await clock.and(ada.page.locator('.running')).waitFor();
  }
  await playMoves(ada, bo, 'g8');
});

test('a game can be called off until it counts, at once if the opponent is away', async (t) => {
  const { ada, bo } = await startGame(t);
  await bo.press('Call the game off');
  await bo.sees('It counts for nobody.');
  await bo.press('Call the game off');
  await ada.sees('Bo called the game off.');
  await bo.sees('The game was called off, and counts for nobody.');

  await ada.press('New game');
  await bo.press('Accept');
  await bo.button('Call the game off').waitFor();
  const [opener, other] = (await bo.page.getByText('Black · you').isVisible()) ? [bo, ada] : [ada, bo];
  await playMoves(opener, other, 'h8');
  await other.page.close();
  await opener.sees('the game does not count yet');
  for (let times = 0; times < 2; times++) await opener.press('Call the game off');
  await opener.sees('The game was called off');
});

test("looking back says so, and the turn's cap is named when it loses", async (t) => {
  const rules = custom(async (host) => {
    await host.field('Minutes each').fill('5');
    await host.field('Most seconds a turn').fill('10');
  });
  const { ada, bo } = await startGame(t, LARGE, rules);
  await playMoves(ada, bo, 'h8 i9');
  assert.ok(await ada.button('Call the game off').isHidden());
  await ada.press('Previous move');
  await ada.sees('Looking back at move 1 of 2 The game waits for you: press Live.');
  await ada.cell('a1').click();
  await ada.sees('This is an earlier position.');
  await ada.press('Live: back to the game');
  await ada.sees('Bo wins as White Black went over the limit for one turn.');
});
