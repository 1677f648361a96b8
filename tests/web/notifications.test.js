// Installing the page, and its notifications. The headless browser has neither windows nor a place for notifications,
// so those two are stood in for, beneath the page's real service worker.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { entrant, startClub, startRound } from './support/events.js';
import { startServer } from './support/programs.js';
import { startProxy } from './support/proxy.js';
import { playMoves, visit } from './support/visitor.js';

const SWITCH = 'Notify me of my turn and my round';

/** An address that browsers hold to be secure. */
const atLocalhost = (url) => url.replace('gomoku.test', 'localhost');

/** Runs in each page. */
function answerPermission(answer) {
  Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
  Notification.requestPermission = async () => (localStorage.permission = answer);
}

/** Runs in the worker. As in a browser, a notification replaces one with its tag, and does not ring again. */
function standInForDesktop() {
  const shown = new Map();
  const changes = new EventTarget();
  const desktop = (self.desktop = { isInFront: false, rings: 0, looks: 0, focused: [], opened: [] });
  const report = () => changes.dispatchEvent(new Event('change'));
  Object.defineProperty(self.WindowClient.prototype, 'focused', {
    get: () => (desktop.looks++, report(), desktop.isInFront),
  });
  self.WindowClient.prototype.focus = async () => (desktop.focused.push(true), report());
  self.clients.openWindow = async (url) => (desktop.opened.push(url), report());
  self.registration.getNotifications = async ({ tag }) =>
    [...shown.values()].filter((each) => !tag || each.tag === tag);
  self.registration.showNotification = async (title, options) => {
    desktop.rings += !shown.has(options.tag);
    shown.set(options.tag, { title, ...options, close: () => (shown.delete(options.tag), report()) });
    report();
  };
  desktop.texts = () => [...shown.values()].map(({ title, body }) => `${title} ${body}`).join();
  desktop.until = async (holds) => {
    while (!holds()) await new Promise((resolve) => changes.addEventListener('change', resolve, { once: true }));
  };
  desktop.click = () => {
    const [notification] = shown.values();
    self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
  };
}

async function openSettings(visitor, answer) {
  await visitor.page.context().addInitScript(answerPermission, answer);
  await visitor.page.reload();
  await visitor.press('Settings');
}

/** Gives the worker, with `shows` to wait for the notifications' texts. */
async function turnOn(visitor) {
  await openSettings(visitor, 'granted');
  const [worker] = await Promise.all([
    visitor.page.context().waitForEvent('serviceworker'),
    visitor.field(SWITCH).click(),
  ]);
  await visitor.page.waitForFunction(
    () => localStorage[Object.keys(localStorage).find((key) => /preferences/.test(key))],
  );
  await worker.evaluate(standInForDesktop);
  await visitor.press('Close');
  const shows = (texts) =>
    worker.evaluate((wanted) => self.desktop.until(() => self.desktop.texts() === wanted), texts);
  return Object.assign(worker, { shows });
}

test("the page can be installed from any screen, under a proxy's path too", async (t) => {
  const url = atLocalhost(await startProxy(t, await startServer(t)));
  const ada = await visit(t, url);
  await ada.createRoom('Ada');
  const browser = await ada.page.context().newCDPSession(ada.page);
  for (const arrive of [() => {}, () => ada.page.reload()]) {
    await arrive();
    const { errors, manifest } = await browser.send('Page.getAppManifest');
    assert.deepEqual([errors, manifest.startUrl, manifest.scope, manifest.display], [[], url, url, 'kStandalone']);
    const links = await ada.page
      .locator('[rel$="icon"]')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    for (const icon of [...manifest.icons.map((each) => each.url), ...links]) {
      assert.match((await ada.page.request.get(icon)).headers()['content-type'], /^image\//, icon);
    }
  }
  assert.deepEqual(await ada.page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
});

test('a turn is told once for all tabs, only out of sight, and a click leads to the board', async (t) => {
  const url = atLocalhost(await startProxy(t, await startServer(t)));
  const ada = await visit(t, url);
  const worker = await turnOn(ada);
  const invite = await ada.createRoom('Ada');
  const home = await ada.openTab(url);
  const bo = await visit(t, invite);
  await bo.accept('Bo');
  await worker.shows('Your turn Ada vs Bo');
  await home.sees('Your turn');
  await playMoves(ada, bo, 'h8');
  await home.sees("Bo's turn");
  await worker.shows('');
  assert.equal(await worker.evaluate(() => self.desktop.rings), 1);
  assert.equal(await home.page.evaluate(() => navigator.serviceWorker.controller), null);

  await ada.page.close();
  await worker.evaluate(() => Object.assign(self.desktop, { isInFront: true, looks: 0 }));
  await bo.play('i9');
  await worker.evaluate(() => self.desktop.until(() => self.desktop.looks > 0));
  await home.press('Return');
  await playMoves(home, bo, 'g8');
  await home.goTo('Study');
  assert.equal(await worker.evaluate(() => self.desktop.rings), 1);

  await worker.evaluate(() => (self.desktop.isInFront = false));
  await bo.play('j10');
  await worker.shows('Your turn Ada vs Bo');
  await worker.evaluate(() => self.desktop.click());
  await playMoves(home, bo, 'f8 k11');
  assert.equal(await worker.evaluate(() => self.desktop.focused.length), 1);

  await worker.shows('Your turn Ada vs Bo');
  await home.page.evaluate(() => dispatchEvent(new Event('focus')));
  await worker.shows('');
  await playMoves(home, bo, 'a1 a2');
  await worker.shows('Your turn Ada vs Bo');
  await home.page.goto('about:blank');
  await worker.evaluate(() => (self.desktop.click(), self.desktop.until(() => self.desktop.opened.length > 0)));
  assert.deepEqual(await worker.evaluate(() => self.desktop.opened), [invite]);
});

test('the start of a round is told, also to whoever moves second', async (t) => {
  const { sue, hold } = await startClub(t);
  const event = await hold({ system: 'swiss', rounds: 1 }, 'Ada');
  const worker = await turnOn(await entrant(t, atLocalhost(event.url), 'Bo'));
  await startRound(sue, 1);
  await worker.shows('Your game in round 1 has begun. Go to my board');
});

test('the setting says why there can be no notifications', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  await ada.press('Settings');
  await ada.sees('only at an https address');
  assert.ok(await ada.field(SWITCH).isDisabled());

  const bo = await visit(t, atLocalhost(server.url));
  await openSettings(bo, 'denied');
  await bo.field(SWITCH).click();
  await bo.sees('Notifications are blocked');
  assert.ok(!(await bo.field(SWITCH).isChecked()));

  const cy = await visit(t, atLocalhost(server.url));
  await openSettings(cy, 'granted');
  await cy.field(SWITCH).waitFor();
  await server.kill();
  await cy.field(SWITCH).click();
  await cy.sees('could not be turned on');
  await server.launch();
  await cy.field(SWITCH).click();
  await cy.sees('While the page is open');
  assert.ok(await cy.field(SWITCH).isChecked());
});
