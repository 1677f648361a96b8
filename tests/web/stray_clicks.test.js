// No click does harm by surprise, least of all on a low phone.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { finishGames } from './support/finished_games.js';
import { startServer } from './support/programs.js';
import { LARGE, LOW_PHONE, centreOf, custom, lay, playMoves, startGame, visit } from './support/visitor.js';

/** Two taps 150 ms apart by the page's reckoning, however long `between` takes. */
async function doubleTap({ page }, target, between) {
  await target.tap({ trial: true });
  const point = await centreOf(target);
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (timestamp) => {
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.02 });
  };
  await tap(start);
  await between(point);
  const clicked = await page.evaluateHandle(() => ({
    done: new Promise((resolve) => addEventListener('click', resolve, true)),
  }));
  await tap(start + 0.15);
  await clicked.evaluate(({ done }) => done);
}

/** True if it is on the screen, and nothing lies over it. */
function isUncovered(locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [2, height - 2].every((down) => element.contains(document.elementFromPoint(x + width / 2, y + down)));
  });
}

test('a double tap on Older turns one page, and opens no replay', async (t) => {
  const server = await startServer(t);
  await finishGames(
    t,
    server,
    Array.from({ length: 38 }, (_, index) => ({ names: [`Ada ${index}`, 'Bo'], turns: ['h8 i9 resign'] })),
  );
  const cy = await visit(t, `${server.url}watch`, LOW_PHONE);
  await doubleTap(cy, cy.button('Older'), ({ x, y }) =>
    cy.page.waitForFunction(
      ([left, top]) => {
        const rows = document.querySelectorAll('.games a');
        if (rows.length !== 8) return false;
        scrollBy(0, rows[2].getBoundingClientRect().top + 30 - top);
        return document.elementFromPoint(left, top)?.closest('.games a');
      },
      [x, y],
    ),
  );
  assert.equal(cy.page.url(), `${server.url}watch`);
});

test('freeing the other seat asks first, from a place where no other button stands', async (t) => {
  const { ada, bo } = await startGame(t, LOW_PHONE);
  await playMoves(ada, bo, 'h8 i9');
  await bo.resign();
  await ada.press('New game');
  const withdraw = await ada.button('Withdraw').boundingBox();
  await ada.press('Withdraw');
  await ada.button('Withdraw').waitFor({ state: 'hidden' });
  assert.ok(Math.abs((await ada.button('Free the other seat').boundingBox()).y - withdraw.y) > 100);
  await ada.inspect('low-finished', false);
  await ada.press('Free the other seat');
  await ada.sees('Take the seat from Bo');
  await bo.sees('White · you');
  await ada.press('Free the other seat');
  await bo.sees('You no longer have a seat here');
  await ada.sees('You win!');
});

test('a button that the opponent brings under the pointer ignores it for a moment', async (t) => {
  const { ada, bo } = await startGame(t, LARGE, { choose: (host) => host.select('Game', 'Gomoku tournament') });
  await lay(ada, 'h8 i9');
  const first = await bo.page.evaluateHandle(() => ({
    takesClicks: new Promise((resolve) => {
      new MutationObserver(() => {
        const button = document.querySelector('.prompt:not([hidden]) button');
        const { x, y } = button?.getBoundingClientRect() ?? {};
        if (button) resolve(document.elementFromPoint(x + 10, y + 10) === button);
      }).observe(document.body, { subtree: true, childList: true });
    }),
  }));
  await lay(ada, 'j8');
  assert.equal(await first.evaluate(({ takesClicks }) => takesClicks), false);
  await bo.press('Play black');
  await ada.sees('Colours swapped: you now play white.');
});

test('on a low phone a refusal, an offer and the chat all show beside the prompt for fifth moves', async (t) => {
  const rules = custom(async (ada) => {
    await ada.select('Rule', 'renju');
    await ada.select('Opening', 'soosyrv8');
    await ada.field('Minutes each').fill('20');
  });
  const { ada, bo } = await startGame(t, LOW_PHONE, rules);
  await ada.tap(ada.cell('a15'));
  assert.ok(await isUncovered(ada.page.getByText('Only the shaded points are allowed now.')));
  await ada.inspect('low-refusal', false);
  await lay(ada, 'h8 h9 h10');
  await ada.press('Draw');
  await bo.button('Accept').waitFor();
  await bo.press('Play black');
  await bo.sees('Colours swapped: you now play black. The offer has lapsed.');
  await ada.sees('Colours swapped: you now play white. The offer has lapsed.');
  await bo.inspect('low-swap', false);
  await lay(ada, 'h7');
  await ada.sees(/Say how many.*Your opponent may then swap colours/);
  await ada.inspect('low-declare', false);
  await ada.press('2');
  await bo.sees('Choose your colour (Black moves next). Fifth moves that Black must propose: 2.');
  await bo.press('Play black');
  await bo.sees('Mark your fifth moves');
  await doubleTap(bo, bo.cell('g8'), () => bo.sees('Propose (1 of 2)'));
  assert.equal(await bo.cell('g8').getAttribute('aria-label'), 'G8: proposed');
  await bo.tap(bo.cell('j9'));
  await bo.press('中文');
  await bo.page.reload();
  await bo.sees('提交打点（2/2）');
  await bo.press('English');

  const propose = bo.button('Propose (2 of 2)');
  const place = await propose.boundingBox();
  await ada.press('Draw');
  await bo.button('Accept').tap({ trial: true });
  await ada.say('Take it or leave it');
  const unread = bo.button('New in the chat: Ada Take it or leave it');
  await unread.tap({ trial: true });
  assert.deepEqual(await propose.boundingBox(), place);
  for (const part of [propose, bo.button('Accept'), unread, bo.cell('h1')])
    assert.ok(await isUncovered(part), String(part));
  await bo.inspect('low-propose', false);

  await bo.press('Propose (2 of 2)');
  for (const player of [ada, bo]) await player.sees('The offer has lapsed.');
  await bo.tap(unread);
  await unread.waitFor({ state: 'hidden' });
  assert.ok(await isUncovered(bo.page.getByRole('log')));
});
