// A walk through every screen of a new server, from the navigation bar and by the keyboard alone. Each must fit, and
// pass axe.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PASSWORD, connectAdmin, playsAs, submitCredentials } from './support/accounts.js';
import { finishGames } from './support/finished_games.js';
import { startServer } from './support/programs.js';
import { inChinese, inEnglish } from './support/staff.js';
import { LIGHT_ANALYSIS } from './support/study.js';
import { LARGE, TINY_PHONE, visit } from './support/visitor.js';

const MOST_TAB_STOPS = 80;

/** Any two of size, colours and language meet in one of these. */
const SETUPS = [
  ['large-light-english', { ...LARGE, colorScheme: 'light' }, inEnglish],
  ['large-dark-chinese', { ...LARGE, colorScheme: 'dark', locale: 'zh-CN' }, inChinese],
  ['phone-dark-english', { ...TINY_PHONE, colorScheme: 'dark' }, inEnglish],
  ['phone-light-chinese', { ...TINY_PHONE, colorScheme: 'light', locale: 'zh-CN' }, inChinese],
];

/** A visitor with no pointer. Texts are given as in the page's source. */
class Walker {
  /** The keys of SCREENS that have been inspected. */
  seen = new Set();

  constructor(visitor, setup, say) {
    Object.assign(this, { visitor, page: visitor.page, setup, say });
  }

  /** Goes there with Tab, and presses Enter. */
  async use(control) {
    const element = await control.filter({ visible: true }).first().elementHandle();
    const findKey = (target) => {
      const here = document.activeElement;
      if (target === here) return 'Enter';
      return target.compareDocumentPosition(here) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Shift+Tab' : 'Tab';
    };
    for (let stops = 0; stops < MOST_TAB_STOPS; stops++) {
      const key = await element.evaluate(findKey);
      await this.page.keyboard.press(key);
      if (key === 'Enter') return;
    }
    assert.fail(`the keyboard does not reach ${control}`);
  }

  press = (text) => this.use(this.visitor.button(this.say(text)));
  follow = (text) => this.use(this.page.getByRole('main').getByRole('link', { name: this.say(text) }));
  goTo = (tab) => this.use(this.page.getByRole('navigation').getByRole('link', { name: this.say(tab) }));
  openMenu = () => this.use(this.page.locator('header .who'));

  /** Waits for a text or an element, and inspects what is shown then. */
  async check(name, sign) {
    await (typeof sign === 'string' ? this.visitor.sees(this.say(sign)) : sign.first().waitFor());
    await this.visitor.inspect(`${this.setup}-${name}`, false);
    this.seen.add(await this.fromModule('link/address.js', 'currentRoute').then(({ screen }) => screen));
  }

  /** Inspects the dialog of a button, and closes it. */
  async checkDialog(name, button) {
    await this.press(button);
    await this.check(name, this.page.getByRole('dialog'));
    await this.page.keyboard.press('Escape');
    await this.page.locator('dialog').waitFor({ state: 'detached' });
  }

  /** What one of the page's modules exports: a function's result, or an object's keys. */
  fromModule(path, name) {
    return this.page.evaluate(
      async (wanted) => {
        const loaded = performance.getEntriesByType('resource').find((entry) => entry.name.endsWith(wanted.path));
        const value = (await import(loaded.name))[wanted.name];
        return typeof value === 'function' ? value() : Object.keys(value);
      },
      { path, name },
    );
  }
}

async function walkAsGuest(user) {
  const board = user.page.getByRole('grid');
  await user.check('start', 'No rooms here yet. Create one, and invite a friend.');
  await user.checkDialog('create', 'Create a room');
  await user.checkDialog('computer', 'Play the computer');
  await user.checkDialog('quick-match', 'Quick match');
  await user.checkDialog('settings', 'Settings');
  await user.goTo('Watch');
  await user.check('watch', 'No public game has been finished here yet.');
  await user.goTo('Tournaments');
  await user.check('tournaments', 'There are no tournaments here yet.');
  await user.goTo('Players');
  await user.check('players', 'No rated games with this rule yet.');
  await user.goTo('Study|section');
  await user.check('study', 'With an account you can keep your boards as studies, share them, and set homework.');
  for (const [name, link] of [
    ['puzzles', 'Find the forced win, at your own level.'],
    ['puzzle', "Today's puzzle"],
    ['board', 'Study board'],
  ]) {
    await user.follow(link);
    await user.check(name, user.page.locator('.playable'));
    await user.goTo('Study|section');
  }
  await user.follow('Learn');
  const lesson = user.page.locator('main a[href*="learn/"]');
  await user.check('learn', lesson);
  await user.use(lesson);
  await user.check('lesson', board);
}

async function walkAsAdmin(user) {
  const { page } = user;
  const checkOwn = async (name, item) => {
    await page.keyboard.type('5B');
    await page.keyboard.press('Enter');
    await user.check(name, item);
  };
  const heading = page.getByRole('heading', { name: '5B' });
  await user.openMenu();
  await user.check('who', page.getByRole('dialog'));
  await user.press('Sign in');
  await user.check('sign-in', page.locator('[type="password"]'));
  await submitCredentials(user.visitor, 'Ms Lee', PASSWORD);
  await playsAs(user.visitor, 'Ms Lee');
  await user.openMenu();
  await user.press('My account');
  await user.check('account', 'Delete my account');
  await user.openMenu();
  await user.press('My profile');
  await user.check('profile', page.getByRole('heading', { name: 'Ms Lee' }));

  await user.goTo('Admin|section');
  for (const section of ['here', 'rooms', 'accounts', 'reports', 'bans', 'log', 'server']) {
    const tab = page.locator(`main a[href$="admin/${section}"]`);
    await user.use(tab);
    await tab.and(page.locator('[aria-current]')).waitFor();
    await page.getByText(user.say('Loading…')).first().waitFor({ state: 'hidden' });
    await user.check(`admin-${section}`, tab);
  }
  await user.goTo('Classes');
  await user.check('classes', 'Make a class, and paste your list of names.');
  await user.press('New class');
  await user.check('new-class', page.getByRole('dialog'));
  await checkOwn('class', heading);
  await user.goTo('Tournaments');
  await user.press('New tournament');
  await user.check('new-tournament', page.getByRole('dialog'));
  await checkOwn('tournament', heading);
  await user.goTo('Study|section');
  await user.press('New study');
  await page.getByRole('dialog').waitFor();
  await checkOwn('shared-study', heading);
}

async function walkThroughGames(user) {
  const { page } = user;
  await user.goTo('Play|section');
  await user.press('Create a room');
  await user.press('Create');
  await user.check('invite', 'Link to play');
  await page.keyboard.press('Escape');
  await user.check('room', page.locator('body:not(:has(dialog))'));
  await user.goTo('Watch');
  await user.use(page.getByRole('radio', { name: user.say('My games'), checked: true }));
  await page.keyboard.press('ArrowRight');
  await user.use(page.locator('.games a'));
  await user.check('replay', 'Share and save');
}

for (const [setup, options, say] of SETUPS) {
  test(`every screen is reached, fits and is accessible: ${setup}`, async (t) => {
    const server = await startServer(t, ...LIGHT_ANALYSIS);
    const user = new Walker(await visit(t, server.url, { ...options, deviceScaleFactor: 1 }), setup, say);
    await walkAsGuest(user);
    const admin = await connectAdmin(t, server);
    await admin({ type: 'set_role', player: 'Ms Lee', teaches: true });
    await walkAsAdmin(user);
    await finishGames(t, server, [{}]);
    await walkThroughGames(user);
    assert.deepEqual([...user.seen].sort(), (await user.fromModule('routes.js', 'SCREENS')).sort());
  });
}
