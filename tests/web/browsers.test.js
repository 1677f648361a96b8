// Needs a display, firefox-esr with geckodriver, and webkit2gtk-driver. .ci/run runs it, and ./run test does not.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startServer } from './support/programs.js';
import { FIREFOX, WEBKIT, openBrowser } from './support/webdriver.js';

const IN_FRONT = '[ancestor::dialog or not(//dialog[@open])]';
const button = (name) => `//button[normalize-space()="${name}"][not(@disabled)]${IN_FRONT}`;
const field = (label) =>
  `//input[@aria-label="${label}" or @id=//label[.="${label}"]/@for or ancestor::label[contains(., "${label}")]]`;
const text = (words) => `//*[text()[contains(., "${words}")]]`;
const playable = (point) => `//*[@data-point="${point}"][contains(@class, "playable")]`;
const stone = (point, number) => `//*[@data-point="${point}"][contains(@aria-label, "move ${number}")]`;

/** From now on, notes what the page throws and what its security policy blocks. */
const WATCH = `void (window.faults = [], ['error', 'unhandledrejection', 'securitypolicyviolation'].forEach((type) =>
  addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.violatedDirective)))))`;

async function visit(t, kind, url) {
  const browser = await openBrowser(t, kind);
  await browser.open(url);
  await browser.evaluate(WATCH);
  await browser.shows(button(url.includes('/r/') ? 'Play' : 'Create a room'));
  await browser.screenshot(`${kind.name}-${url.includes('/r/') ? 'invite' : 'start'}`);
  return browser;
}

for (const [hosts, joins] of [
  [FIREFOX, WEBKIT],
  [WEBKIT, FIREFOX],
]) {
  test(`${hosts.name} invites ${joins.name}, wins, and finds the game among the finished ones`, async (t) => {
    const home = `http://${(await startServer(t)).address}/`;
    const host = await visit(t, hosts, home);
    await host.click(button('Create a room'));
    await host.type(field('Your name'), hosts.name);
    await host.screenshot(`${hosts.name}-create`);
    await host.click(button('Create'));
    await host.shows(text('Link to play'));
    await host.screenshot(`${hosts.name}-link`);
    const guest = await visit(t, joins, await host.evaluate('location.href'));
    await guest.type(field('Your name'), joins.name);
    await guest.click(button('Play'));

    for (const [index, point] of 'h8 h9 i8 i9 j8 j9 k8 k9 l8'.split(' ').entries()) {
      await (index % 2 ? guest : host).click(playable(point));
      for (const browser of [host, guest]) await browser.shows(stone(point, index + 1));
    }
    await host.shows(text('You win!'));
    await guest.type(field('Your message'), 'Well played');
    await guest.click(button('Send'));
    await host.shows(text('Well played'));
    await host.screenshot(`${hosts.name}-won`);
    for (const browser of [host, guest]) assert.deepEqual(await browser.evaluate('faults'), [], browser.name);

    await host.open(home);
    await host.click('//nav/a[.="Watch"]');
    await host.click('//a[contains(@href, "g/")]');
    await host.shows('//*[@role="grid"]');
    await host.screenshot(`${hosts.name}-replay`);
  });
}
