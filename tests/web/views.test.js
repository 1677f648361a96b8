import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startServer } from './support/programs.js';
import { LARGE, PHONE, playMoves, visit } from './support/visitor.js';

const SCREENS = [
  ['a phone, light', { ...PHONE, colorScheme: 'light' }],
  ['a large screen, dark', { ...LARGE, colorScheme: 'dark' }],
];

for (const [screen, options] of SCREENS) {
  test(`every view fits and is accessible on ${screen}`, async (t) => {
    const server = await startServer(t);
    const ada = await visit(t, `http://localhost:${server.port}/`, options);
    await ada.sees('No rooms here yet');
    await ada.inspect('start');
    const code = (await ada.createRoom('Ada', () => ada.inspect('create'))).slice(-6);
    await ada.field('Which address').fill('192.168.1.20');
    await ada.page.getByRole('img', { name: 'QR code' }).waitFor();
    await ada.inspect('invite');
    await ada.press('Close');
    await ada.inspect('waiting');

    const ming = await visit(t, `${server.url}r/${code}`, options);
    await ming.sees('invites you');
    await ming.inspect('door');
    await ming.accept('小明');
    await playMoves(ada, ming, 'h8 i9 i7 g9 h9 h7 j8 g8');
    await ming.say('Good luck, and have fun!');
    await ming.press('Undo');
    await ada.button('Accept').and(ada.page.locator(':enabled')).waitFor();
    await ada.inspect('offer');
    await ada.press('Decline');

    const cy = await visit(t, server.url, { ...options, locale: 'zh-CN' });
    await cy.sees('正在进行的对局');
    await cy.inspect('start-chinese');
    await cy.press('观战');
    await cy.press('上一手');
    await cy.inspect('watching-chinese');
    await cy.page.goto(`${server.url}r/${code}?watch&bare`);
    await cy.seesMoves('h8 i9 i7 g9 h9 h7 j8 g8');
    await cy.inspect('bare');

    await playMoves(ada, ming, 'k9 g7 h6 g6 g5');
    await ada.sees('You win!');
    await ada.press('Settings');
    await ada.field('Move numbers').check();
    await ada.field('Colours').selectOption(options.colorScheme === 'dark' ? 'light' : 'dark');
    await ada.inspect('settings');
    await ada.press('Close');
    await ada.inspect('won');
    await ada.link('Replay').click();
    await ada.sees('Share and save');
    await ada.inspect('replay');
    await ada.goTo('Watch');
    await ada.sees('You won');
    await ada.inspect('watch-with-games');
    await ming.press('小明');
    await ming.inspect('player');
    await ming.press('Continue on another device');
    await ming.page.getByRole('img', { name: 'QR code' }).waitFor();
    await ming.inspect('device');
    await ming.page.goto(`${server.url}#device=AAAAAAAA`);
    await ming.inspect('device-link');
    await ming.page.goto(`${server.url}r/AAAAAA`);
    await ming.sees('There is no room AAAAAA');
    await ming.inspect('dead-link');
    await ming.page.goto((await startServer(t, '--access-code', 'sesame')).url);
    await ming.sees('This server is private');
    await ming.inspect('private');
  });
}

test('the language can be switched in a room, and is remembered', async (t) => {
  const ada = await visit(t, (await startServer(t)).url);
  await ada.createRoom('Ada');
  await ada.press('Close');
  await ada.press('中文');
  await ada.page.reload();
  await ada.sees('等待对手');
  assert.equal(await ada.page.locator('html').getAttribute('lang'), 'zh-CN');
});

test('the Chinese is fetched only when it is wanted, and the page does without it if it must', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, 'about:blank');
  const fetched = [];
  ada.page.on('request', (request) => request.url().includes('zh-CN') && fetched.push(request));
  await ada.page.goto(server.url);
  await ada.sees('Five in a row');
  assert.equal(fetched.length, 0);

  await ada.press('中文');
  await ada.sees('五子连珠');
  const start = await (await fetched[0].response()).json();
  assert.deepEqual([start['Five in a row'], start.Resign], ['五子连珠', undefined]);

  await ada.page.route('**/zh-CN.*.json', (route) => route.abort());
  await ada.page.reload();
  await ada.sees('Five in a row');
});
