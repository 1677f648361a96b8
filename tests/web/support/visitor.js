import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';

import axe from 'axe-core';
import { chromium } from 'playwright-core';

import { startServer } from './programs.js';

export const PHONE = { viewport: { width: 360, height: 680 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const LARGE = { viewport: { width: 1440, height: 860 } };

let browser;

before(async () => {
  // The shell draws the same pages as the whole browser, in half the time.
  const installed = ['/usr/bin/chromium-headless-shell', '/usr/bin/chromium'].find(existsSync);
  const executablePath = process.env.GOMOKU_CHROMIUM ?? installed;
  const args = ['--no-proxy-server', '--host-resolver-rules=MAP gomoku.test 127.0.0.1'];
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

class Visitor {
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
    return this.hasTouch ? this.button(name).tap() : this.button(name).click();
  }

  link(name) {
    return this.front.getByRole('link', { name });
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
    if (this.hasTouch) await cell.tap();
    await (this.hasTouch ? cell.tap() : cell.click());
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

  /** From the start page to the invite dialog. Gives the room's link. */
  async createRoom(name, fillIn = () => {}) {
    await this.field('Your name').fill(name);
    await this.press('Create a room');
    await this.button('Create').waitFor();
    await fillIn();
    await this.press('Create');
    await this.sees('Link to play');
    return this.page.url();
  }

  /** From the start page into a game. `choose` may change the dialog's fields. */
  async playComputer(name, choose = () => {}) {
    await this.field('Your name').fill(name);
    await this.press('Play the computer');
    await this.button('Start').waitFor();
    await choose();
    await this.press('Start');
    await this.page.getByRole('grid').waitFor();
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
    await this.field('Your name').fill(name);
    await this.press('Play');
    await this.page.getByRole('grid').waitFor();
  }

  async say(text) {
    await this.field('Your message').fill(text);
    await this.press('Send');
  }

  /** The view must fit the screen's width, and pass axe. GOMOKU_SCREENSHOTS names a folder for a picture of it. */
  async inspect(name) {
    const { width } = this.page.viewportSize();
    if (process.env.GOMOKU_SCREENSHOTS) {
      await this.page.screenshot({
        path: join(process.env.GOMOKU_SCREENSHOTS, `${width}-${name}.png`),
        fullPage: true,
      });
    }
    assert.ok((await this.page.evaluate(() => document.documentElement.scrollWidth)) <= width, `${name} is too wide`);
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ preload: false, resultTypes: ['violations'] }),
    );
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    assert.deepEqual(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${name}: ${id}: ${node.html}`)),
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
