// The oldest browsers that docs/playing.md names, and those before them.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

import { BLACK_WINS, finishGames } from './support/finished_games.js';
import { startServer } from './support/programs.js';
import { visit } from './support/visitor.js';

const NEW_NAMES = /AbortSignal\.|\binert\b|popover|structuredClone|requestSubmit|checkVisibility|\.aria[A-Z]/;
const NEW_SYNTAX = /:has\(|\(\?<[=!]|static \{/;

/** What is tempting to use, and missing from at least one of them. */
const TOO_NEW = {
  '.css': /:has\(|@container|@layer|color-mix\(|light-dark\(|subgrid|\d[dsl]v[hw]\b|&|^\s*(scale|rotate|translate):/m,
  '.js': new RegExp(`${NEW_NAMES.source}|${NEW_SYNTAX.source}`),
};

test('no style or script uses what the oldest browsers lack', () => {
  const folder = new URL('../../client/web/', import.meta.url);
  const found = readdirSync(folder, { recursive: true }).flatMap((path) => {
    const pattern = TOO_NEW[path.slice(path.lastIndexOf('.'))];
    const match = pattern?.exec(readFileSync(new URL(path, folder), 'utf8'));
    return match ? [`${path}: ${match[0]}`] : [];
  });
  assert.deepEqual(found, []);
});

test('games are listed and replayed without AbortSignal.timeout, as on iOS 15', async (t) => {
  const server = await startServer(t);
  await finishGames(t, server, [{}]);
  const cy = await visit(t, 'about:blank');
  await cy.page.addInitScript(() => delete AbortSignal.timeout);
  await cy.page.goto(`${server.url}watch`);
  await cy.link('Ada vs Bo').click();
  await cy.seesMoves(BLACK_WINS);
});

test('an older browser is told so in both languages, whether or not it can run the modules', async (t) => {
  const server = await startServer(t);
  const { page } = await visit(t, 'about:blank');
  await page.addInitScript(() => delete window.HTMLDialogElement);
  for (const runsModules of [true, false]) {
    if (!runsModules) await page.route('**/main.js', (route) => route.abort());
    await page.goto(server.url);
    assert.match(await page.locator('body').innerText(), /^This browser is too old.*\s+此浏览器版本过旧.*$/);
  }
});
