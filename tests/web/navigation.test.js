// The navigation bar, and the screen for watching.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { finishGames } from './support/finished_games.js';
import { startServer } from './support/programs.js';
import { startProxy } from './support/proxy.js';
import { LARGE, PHONE, playMoves, startGame, visit } from './support/visitor.js';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

const tabs = ({ page }) => page.getByRole('navigation').getByRole('link');
const litTab = ({ page }) => page.locator('nav a:not([aria-current="false"])').textContent();

/** Shows the tabs of teachers and of the staff too. */
function showAllTabs({ page }) {
  return page.evaluate(async () => {
    const { SCREENS } = await import(new URL('routes.js', document.querySelector('[type="module"]').src));
    for (const { tab } of Object.values(SCREENS)) delete tab?.isFor;
  });
}

test("Watch has an address of its own, under a proxy's path too, and leads to games and replays", async (t) => {
  const { server, ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8 i9');
  await finishGames(t, server, [{ names: ['Di', 'Ed'] }]);
  const url = await startProxy(t, server);
  const cy = await visit(t, url);
  assert.deepEqual(await tabs(cy).allTextContents(), ['Play', 'Watch', 'Study', 'Tournaments', 'Players']);
  assert.equal(await litTab(cy), 'Play');
  await cy.goTo('Watch');
  await cy.link('Di vs Ed').waitFor();
  assert.equal(cy.page.url(), `${url}watch`);
  await cy.page.reload();
  await cy.link('Di vs Ed').waitFor();
  assert.equal(await cy.page.title(), 'Watch – Gomoku');
  await cy.inspect('watch');

  await cy.page.getByRole('button', { name: 'Ada vs Bo' }).click();
  await cy.seesMoves('h8 i9');
  assert.equal(await litTab(cy), 'Watch');
  assert.equal(await litTab(ada), 'Play');
  await cy.page.goBack();
  await cy.link('Di vs Ed').click();
  await cy.sees('Share and save');
  assert.equal(await litTab(cy), 'Watch');

  await cy.page.goto(`${url}watch/`);
  await bo.resign();
  await cy.sees('Nobody is playing in public just now.');
  await cy.goTo('Play');
  await cy.sees('Five in a row');
  assert.equal(cy.page.url(), url);
});

test('a quick match is shown behind every tab, and takes its player from there', async (t) => {
  const server = await startServer(t);
  const [ada, bo] = [await visit(t, server.url), await visit(t, server.url)];
  await ada.seek('Ada');
  await ada.sees('Looking for an opponent');
  for (const tab of ['Study', 'Tournaments', 'Players', 'Watch']) {
    await ada.goTo(tab);
    await ada.page.waitForFunction((title) => document.title.startsWith(title), tab);
    await ada.sees('Still looking for an opponent…');
  }
  await bo.seek('Bo');
  await ada.seesMoves('');
});

test('the keyboard reaches the tabs, and lands on the new screen', async (t) => {
  const ada = await visit(t, (await startServer(t)).url, SMALL_PHONE);
  await ada.sees('No rooms here yet');
  for (const name of ['Gomoku', 'Play', 'Watch']) {
    await ada.page.keyboard.press('Tab');
    assert.equal(await ada.page.locator(':focus').textContent(), name);
  }
  await ada.inspect('tab-focused', false);
  await ada.page.keyboard.press('Enter');
  await ada.page.locator('main.watch:focus').waitFor();
  assert.equal(await tabs(ada).nth(1).getAttribute('aria-current'), 'page');
});

test('seven tabs fit screens of any width, in both languages and in the dark', async (t) => {
  const ada = await visit(t, (await startServer(t)).url, { ...LARGE, colorScheme: 'dark' });
  await ada.sees('No rooms here yet');
  await showAllTabs(ada);
  for (const [language, heading] of [
    ['中文', '五子连珠'],
    ['English', 'Five in a row'],
  ]) {
    await ada.press(language);
    await ada.sees(heading);
    for (const width of [320, 360, 560, 800, 1100, 1280]) {
      await ada.page.setViewportSize({ width, height: 568 });
      const boxes = await tabs(ada).evaluateAll((links) =>
        links.map((link) => ({ ...link.getBoundingClientRect().toJSON(), isCut: link.scrollWidth > link.clientWidth })),
      );
      assert.equal(boxes.length, 7);
      for (const box of boxes) {
        const fits = box.left >= 0 && box.right <= width && box.bottom <= 568 && box.top === boxes[0].top;
        assert.ok(fits && !box.isCut && box.width >= 40, `${language} at ${width}: ${JSON.stringify(box)}`);
      }
      await ada.inspect(`seven-tabs-${language}`, false);
    }
  }
});

test('on a phone the tabs take nothing from the board, and cover nothing of a room', async (t) => {
  const { ada, bo } = await startGame(t, SMALL_PHONE);
  await playMoves(ada, bo, 'h8 i9');
  const box = (selector) => ada.page.locator(selector).boundingBox();
  const [header, board, chat, bar] = await Promise.all(['header', '.board', '.chat', 'nav'].map(box));
  assert.deepEqual([header.height, board.width], [52, 308]);
  assert.ok(bar.y >= chat.y + chat.height);
  await ada.inspect('room-with-tabs');
  await ada.goTo('Watch');
  await ada.sees('Each game that you finish is kept here.');
  await ada.inspect('watch', false);
  await ada.goTo('Play');
  await ada.sees('Your seat is kept');
});
