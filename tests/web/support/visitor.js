import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';

import axe from 'axe-core';
import { chromium } from 'playwright-core';

import { startServer } from './programs.js';

export const PHONE = { viewport: { width: 360, height: 680 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const LOW_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
export const TINY_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 600 } };
export const LARGE = { viewport: { width: 1440, height: 860 } };

/** Within these, the page takes two taps for a double one. */
const DOUBLE_TAP = { ms: 500, pixels: 30 };

let browser;

before(async () => {
  // The shell draws the same pages as the whole browser, in half the time.
  const installed = ['/usr/bin/chromium-headless-shell', '/usr/bin/chromium'].find(existsSync);
  const executablePath = process.env.GOMOKU_CHROMIUM ?? installed;
  const args = ['--no-proxy-server', '--host-resolver-rules=MAP gomoku.test 127.0.0.1'];
  args.push('--disable-gpu', '--disable-software-rasterizer'); // Imitating a GPU costs a sixth of the tests' time.
  browser = await chromium.launch({ executablePath, args });
});
after(() => browser.close());

/** Someone at a browser of their own. The test fails if the page throws, or breaks its security policy. */
export async function visit(t, url, options = LARGE) {
  const context = await browser.newContext({ locale: 'en-GB', ...options });
  context.setDefaultTimeout(60000);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on('console', (line) => /Content Security Policy|Trusted/.test(line.text()) && faults.push(line.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(url);
  return new Visitor(page, options.hasTouch);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.evaluate((element) => element.getBoundingClientRect().toJSON());
  return { x: x + width / 2, y: y + height / 2 };
}

class Visitor {
  #lastTap = { x: 0, y: 0, time: -Infinity };

  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  async openTab(url) {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Visitor(page, this.hasTouch);
  }

  /** Where the user can act: an open dialog, or else the page. */
  get front() {
    return this.page.locator('body:not(:has(dialog)), dialog');
  }

  button(name) {
    return this.front.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.hasTouch ? this.tap(this.button(name)) : this.button(name).click();
  }

  /** As a person does, it looks before it taps the same spot again. */
  async tap(target, times = 1) {
    const { x, y } = await centreOf(target);
    const last = this.#lastTap;
    if (Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels)
      await pause(last.time + DOUBLE_TAP.ms - performance.now());
    for (let count = 0; count < times; count++) await target.tap();
    this.#lastTap = { x, y, time: performance.now() };
  }

  link(name) {
    return this.front.getByRole('link', { name });
  }

  /** By the navigation bar. */
  goTo(tab) {
    const link = this.page.getByRole('navigation').getByRole('link', { name: tab, exact: true });
    return this.hasTouch ? this.tap(link) : link.click();
  }

  field(label) {
    return this.front.getByLabel(label);
  }

  /** Picks the option with this value or text. */
  select(label, option) {
    return this.front.getByRole('combobox', { name: label, exact: true }).selectOption(option);
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  cell(point) {
    return this.page.locator(`[data-point="${point}"]`);
  }

  /** Waits until the point can be played, and plays it. */
  async play(point) {
    const cell = this.cell(point).and(this.page.locator('.playable'));
    await (this.hasTouch ? this.tap(cell, 2) : cell.click());
  }

  /** Waits until the board holds these stones, in this order, such as "h8 i9". */
  async seesMoves(moves) {
    await this.page.waitForFunction((wanted) => {
      const stones = [];
      for (const cell of document.querySelectorAll('[data-point]')) {
        const number = /\D(\d+)\D*$/.exec(cell.ariaLabel.slice(cell.dataset.point.length));
        if (number) stones[number[1] - 1] = cell.dataset.point;
      }
      const drawn = document.querySelectorAll('.board .placed').length;
      return document.querySelector('.board') && stones.join(' ') === wanted && drawn === stones.length;
    }, moves);
  }

  /** Types the name, or finds that the browser plays as that player already. */
  async introduce(name) {
    const known = this.front.getByText(`Playing as ${name}`, { exact: true });
    await known.or(this.field('Your name')).filter({ visible: true }).waitFor();
    if (await known.isHidden()) await this.field('Your name').fill(name);
  }

  /** From the dialog that asks who is playing. */
  async becomeSomeoneElse(name) {
    await this.press('Someone else');
    await this.field('Your name').fill(name);
    await this.press('Continue');
    await this.page.locator('header').getByRole('button', { name, exact: true }).waitFor();
  }

  /** From the start page to the invite dialog. Gives the room's link. */
  async createRoom(name, fillIn = () => {}) {
    await this.#startBy('Create a room', 'Create', name, fillIn);
    await this.sees('Link to play');
    return this.page.url();
  }

  /** From the start page into a game. `choose` may change the dialog's fields. */
  async playComputer(name, choose = () => {}) {
    await this.#startBy('Play the computer', 'Start', name, choose);
    await this.page.getByRole('grid').waitFor();
  }

  /** From the start page, asks for a quick match. */
  async seek(name, choose = () => {}) {
    await this.#startBy('Quick match', 'Find an opponent', name, choose);
    await this.page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  /** Goes through one of the start page's dialogs, as the browser's player of that name or else as a newcomer. */
  async #startBy(way, action, name, fillIn) {
    await this.press(way);
    await this.button(action).waitFor();
    if (await this.field('Your name').isVisible()) await this.field('Your name').fill(name);
    else await this.page.getByText(`Playing as ${name}`, { exact: true }).waitFor();
    await fillIn();
    await this.press(action);
  }

  /** Clicks one of a few options that stand side by side. */
  pick(name) {
    return this.front.getByRole('radio', { name, exact: true }).check();
  }

  async resign() {
    await this.press('Resign');
    await this.press('Resign');
    await this.sees('resigned.');
  }

  /** What the clipboard holds, as pasted into a field that is made for it. */
  async pasted() {
    await this.page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
    await this.page.keyboard.press('ControlOrMeta+V');
    return this.page.evaluate(() => {
      const area = document.querySelector('textarea');
      area.remove();
      return area.value;
    });
  }

  async accept(name) {
    await this.introduce(name);
    await this.press('Play');
    await this.page.getByRole('grid').waitFor();
  }

  async say(text) {
    await this.field('Your message').fill(text);
    await this.press('Send');
  }

  /** The view must fit the screen's width, and pass axe. GOMOKU_SCREENSHOTS names a folder for a picture of it. */
  async inspect(name, fullPage = true) {
    const { width } = this.page.viewportSize();
    if (process.env.GOMOKU_SCREENSHOTS) {
      await this.page.screenshot({
        path: join(process.env.GOMOKU_SCREENSHOTS, `${width}-${name}.png`),
        fullPage,
      });
    }
    assert.ok((await this.page.evaluate(() => document.documentElement.scrollWidth)) <= width, `${name} is too wide`);
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ preload: false, resultTypes: ['violations'] }),
    );
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${name}: ${id}: ${node.html}`)),
      [],
    );
  }
}

/** Ada, who opens, and Bo in a new game. `choose` may change its settings in Ada's dialog. */
export async function startGame(t, screen, { flags = [], choose = () => {} } = {}) {
  const server = await startServer(t, ...flags);
  const ada = await visit(t, server.url, screen);
  const invite = await ada.createRoom('Ada', () => choose(ada));
  const bo = await visit(t, invite, screen);
  await bo.accept('Bo');
  return { server, invite, ada, bo };
}

/** For startGame: opens the dialog's section of rules, and lets `act` change them. */
export const custom = (act) => ({
  async choose(ada) {
    await ada.front.getByText('Rules and clock').click();
    await act(ada);
  },
});

/** One player places these stones, one after the other. */
export async function lay(player, points) {
  for (const point of points.split(' ')) await playMoves(player, player, point);
}

/** The two play these moves in turn, beginning with `mover`. */
export async function playMoves(mover, other, moves) {
  for (const [index, point] of moves.split(' ').entries()) {
    await (index % 2 ? other : mover).play(point);
    for (const visitor of [mover, other])
      await visitor.cell(point).and(visitor.page.locator('[aria-label*="move"]')).waitFor();
  }
}

/** What a phone's camera would read. */
export async function scan({ page }) {
  const input = await page.getByRole('img', { name: 'QR code' }).screenshot();
  return execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', 'png:-'], { input, encoding: 'utf8' }).trim();
}
