// What the page fetches, and what it does when it cannot.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';

import ts from 'typescript';

import { startServer } from './support/programs.js';
import { startProxy } from './support/proxy.js';
import { LARGE, playMoves, startGame, visit } from './support/visitor.js';

const MOST_BYTES = 70000;
const OLD_FILES = 'app/000000000000/';
const VERSION = /app\/[0-9a-f]{12}\//g;
const SOURCE = new URL('../../client/web/', import.meta.url);
const SCRIPTS = readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith('.js'));

const parse = (text) => ts.createSourceFile('page.js', String(text), ts.ScriptTarget.Latest);

/** Unlike fetch(), it asks for no encoding by itself, and undoes none. */
async function request(server, path, headers = {}) {
  const answer = await new Promise((resolve) => get(`http://${server.address}/${path}`, { headers }, resolve));
  return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
}

const currentFiles = async (server) => String((await request(server, '')).body).match(VERSION)[0];

/** A visitor whose page is of an earlier version, whose files the server no longer has. */
async function visitBeforeUpgrade(t, server) {
  const files = await currentFiles(server);
  let isUpgraded = false;
  async function answerAsEarlier(path, response) {
    const { status, headers, body } = await request(server, path.replace(OLD_FILES, files));
    response.writeHead(status, { 'Content-Type': headers['content-type'] });
    response.end(String(body).replaceAll(files, OLD_FILES));
  }
  const visitor = await visit(t, await startProxy(t, server, (...asked) => !isUpgraded && answerAsEarlier(...asked)));
  await visitor.sees('No rooms here yet');
  const versions = async () => {
    const urls = await visitor.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    return [...new Set(urls.join().match(VERSION))];
  };
  assert.deepEqual(await versions(), [OLD_FILES]);
  return {
    visitor,
    upgrade: () => (isUpgraded = true),
    isUpToDate: async () => assert.deepEqual(await versions(), [files]),
  };
}

/** A whole browser also asks for the manifest and its icon, which the headless shell does not. */
async function fetchAsWholeBrowser({ page }) {
  const manifest = await page.locator('link[rel="manifest"]').getAttribute('href');
  await page.evaluate(async (url) => {
    const { icons } = await (await fetch(url)).json();
    await (await fetch(new URL(icons[0].src, url))).blob();
  }, manifest);
}

for (const locale of ['en-GB', 'zh-CN']) {
  test(`in ${locale} the start page costs at most 70 KB, and a return visit one request`, async (t) => {
    const { server } = await startGame(t); // So that there is a room to list, and a live board to draw.
    async function measure(open, more) {
      const traffic = server.countHttp();
      const visitor = await open();
      await visitor.page.locator('.live .thumbnail').waitFor();
      await visitor.page.waitForLoadState('networkidle');
      await more?.(visitor);
      t.diagnostic(`${traffic.requests.length} requests, ${traffic.bytes} bytes of answers with their headers`);
      return { visitor, ...structuredClone(traffic) };
    }
    const first = await measure(() => visit(t, server.url, { ...LARGE, locale }), fetchAsWholeBrowser);
    for (const file of ['gomoku.webmanifest', 'look/icon.svg']) assert.ok(first.requests.includes(`GET /app/${file}`));
    assert.equal(await first.visitor.page.locator('html').getAttribute('lang'), locale === 'zh-CN' ? locale : 'en');
    assert.ok(first.bytes <= MOST_BYTES, `${first.bytes} bytes`);
    await first.visitor.page.close();

    const second = await measure(() => first.visitor.openTab(server.url));
    assert.deepEqual(second.requests, ['GET /']);
  });
}

test('each file is served plain or gzipped, for good under its version and revalidated without', async (t) => {
  const server = await startServer(t);
  const files = await currentFiles(server);
  for (const [path, caching] of [
    ['', 'no-cache'],
    ['watch', 'no-cache'],
    ['app/main.js', 'no-cache'],
    [`${files}main.js`, 'max-age=31536000, immutable'],
  ]) {
    const plain = await request(server, path);
    const packed = await request(server, path, { 'Accept-Encoding': 'br, GZip;q=0.5' });
    const refused = await request(server, path, { 'Accept-Encoding': 'br, gzip;q=0.0' });
    assert.deepEqual([gunzipSync(packed.body), refused.body], [plain.body, plain.body]);
    assert.deepEqual(
      [plain, packed, refused].map(({ headers }) => headers['content-encoding']),
      [undefined, 'gzip', undefined],
    );
    for (const { headers } of [plain, packed]) {
      assert.deepEqual([headers.vary, headers['cache-control']], ['Accept-Encoding', caching]);
      assert.match(headers['content-security-policy'], /^default-src 'none'/);
    }
    if (caching !== 'no-cache') continue;
    assert.equal((await request(server, path, { 'If-None-Match': plain.headers.etag })).status, 304);
    assert.equal((await request(server, path, { 'If-None-Match': packed.headers.etag })).status, 200);
  }
  for (const path of [`${OLD_FILES}main.js`, `${files}index.html`, files, 'watch/more', 'watchful', 'r/A/B']) {
    const { status, headers } = await request(server, path);
    assert.deepEqual([status, headers['cache-control']], [404, 'no-store'], path);
  }
});

test('a served script is its source, but for comments and indentation', async (t) => {
  const printer = ts.createPrinter({ removeComments: true });
  const code = (text) => printer.printFile(parse(text));
  const server = await startServer(t);
  for (const path of SCRIPTS) {
    assert.equal(code((await request(server, `app/${path}`)).body), code(readFileSync(new URL(path, SOURCE))), path);
  }
});

test('each text of the page is in one of the Chinese bundles', async (t) => {
  const server = await startServer(t);
  const texts = [];
  for (const bundle of ['start', 'more', 'staff', 'tournaments', 'study', 'training']) {
    texts.push(...Object.keys(JSON.parse((await request(server, `app/words/zh-CN.${bundle}.json`)).body)));
  }
  assert.equal(new Set(texts).size, texts.length);
  function check(node) {
    const english = ts.isCallExpression(node) && node.expression.text === 't' && node.arguments[0].text;
    if (english) assert.ok(texts.includes(english), english);
    ts.forEachChild(node, check);
  }
  for (const path of SCRIPTS) check(parse(readFileSync(new URL(path, SOURCE))));
});

test('a tab from before an upgrade goes on to another screen, all in the new version', async (t) => {
  const { visitor, upgrade, isUpToDate } = await visitBeforeUpgrade(t, await startServer(t));
  upgrade();
  await visitor.goTo('Watch');
  await visitor.sees('No public game has been finished here yet.');
  await isUpToDate();
});

test('a tab from before an upgrade reloads for a dialog, and keeps the code that was typed', async (t) => {
  const { visitor, upgrade, isUpToDate } = await visitBeforeUpgrade(t, await startServer(t));
  upgrade();
  await visitor.field('Room code').fill('K7');
  await Promise.all([visitor.page.waitForEvent('load'), visitor.press('Create a room')]);
  assert.equal(await visitor.field('Room code').inputValue(), 'K7');
  await visitor.createRoom('Ada');
  await isUpToDate();
});

test('a tab from before an upgrade gets into the room of its quick match', async (t) => {
  const server = await startServer(t);
  const { visitor, upgrade, isUpToDate } = await visitBeforeUpgrade(t, server);
  await visitor.page.route('**/room/screen.js', (route) => route.abort(), { times: 1 });
  await visitor.seek('Ada');
  upgrade();
  await (await visit(t, server.url)).seek('Bo');
  await visitor.sees('· you');
  await isUpToDate();
});

test('a tab from before an upgrade can change its language', async (t) => {
  const { visitor, upgrade } = await visitBeforeUpgrade(t, await startServer(t));
  upgrade();
  await visitor.press('中文');
  await visitor.sees('五子连珠');
});

test('a screen that cannot be loaded says so, and comes with the server', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  await ada.sees('No rooms here yet');
  await server.kill();
  await ada.goTo('Watch');
  await ada.sees('This page could not be loaded');
  await ada.inspect('not-loaded');
  await Promise.all([ada.page.waitForEvent('requestfailed'), ada.press('Try again')]);
  await ada.sees('This page could not be loaded');
  await ada.goTo('Play');
  await ada.sees('Five in a row');
  await ada.goTo('Watch');
  await ada.sees('This page could not be loaded');
  await server.launch();
  await ada.sees('No public game has been finished here yet.');
});

test('a dialog from the header outlasts the arrival of its screen, but not a step to another', async (t) => {
  const ada = await visit(t, (await startServer(t)).url);
  await ada.sees('No rooms here yet');
  const held = new Promise((resolve) => ada.page.route('**/watch/screen.js', resolve));
  await ada.goTo('Watch');
  await ada.press('Settings');
  await ada.sees('Move numbers');
  await (await held).continue();
  await ada.sees('No public game has been finished here yet.');
  assert.equal(await ada.page.locator('dialog[open]').count(), 1);
  await ada.page.keyboard.press('Escape');
  await ada.button('Settings').and(ada.page.locator(':focus')).waitFor();

  await ada.page.route('**/study/hub.js', () => {});
  await ada.goTo('Study');
  await ada.press('Settings');
  await ada.sees('Move numbers');
  await ada.page.goBack();
  await ada.page.locator('dialog').waitFor({ state: 'detached' });
});

test('a dialog from the header outlasts the way back into a room', async (t) => {
  const { ada } = await startGame(t);
  let letIn;
  const isLetIn = new Promise((resolve) => (letIn = resolve));
  await ada.page.routeWebSocket('**/ws', async (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => isLetIn.then(() => server.send(message)));
  });
  await ada.page.reload();
  await ada.page.locator('main:not(.late)').waitFor();
  await ada.press('Settings');
  await ada.sees('Move numbers');
  letIn();
  await ada.seesMoves('');
  assert.equal(await ada.page.locator('dialog[open]').count(), 1);
});

test('a file that keeps failing reloads the page once, and then waits to be tried again', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  let loads = 0;
  ada.page.on('load', () => loads++);
  await ada.page.route('**/game_row.js', (route) => route.abort());
  await ada.goTo('Watch');
  await ada.sees('This page could not be loaded');
  assert.equal(loads, 1);
  await ada.page.unroute('**/game_row.js');
  await ada.press('Try again');
  await ada.sees('No public game has been finished here yet.');
});

test('whoever waits for a quick match, or at an invite, has the room before the game begins', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  await Promise.all([ada.page.waitForResponse('**/room/turn_prompt.js'), ada.seek('Ada')]);
  await ada.sees('Looking for an opponent');
  const bo = await visit(t, server.url);
  await bo.seek('Bo');
  await ada.seesMoves('');

  const cy = await visit(t, server.url);
  const di = await visit(t, await cy.createRoom('Cy'));
  await di.sees('invites you');
  await di.page.route('**/app/**', (route) => route.abort());
  await di.accept('Di');
  await playMoves(cy, di, 'h8');
});
