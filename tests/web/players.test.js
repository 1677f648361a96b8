// Who a browser is: its tabs, its several users, and their other devices.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startDesktop, startServer } from './support/programs.js';
import { PHONE, playMoves, scan, startGame, visit } from './support/visitor.js';

test('a QR code makes a phone the same player in mid-game, once', async (t) => {
  const { ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8');
  await bo.press('Bo');
  await bo.press('Continue on another device');
  const link = await scan(bo);
  const phone = await visit(t, link, PHONE);
  await phone.press('Continue');
  await bo.sees('Done');
  await playMoves(phone, ada, 'i9');
  await phone.button('Bo').waitFor();

  const thief = await visit(t, link);
  await thief.press('Continue');
  await thief.sees('wrong, used or expired');
});

test("the desktop client's code, typed on the page, leads to its game", async (t) => {
  const server = await startServer(t);
  const desktop = startDesktop(t, server.address, '--name', 'Ada', '--create');
  await desktop('await_text', 'headline', 'Waiting');
  await desktop('menu', 'Continue on &another device…');
  const code = await desktop('await_text', 'device_code', '-');
  const phone = await visit(t, server.url, PHONE);
  await phone.press('Player');
  await phone.press('Continue from another device');
  await phone.field('Code').fill(code.toLowerCase());
  await phone.press('Continue');
  await phone.sees('Black · you');
});

test('a shared computer switches player, and each keeps their seats', async (t) => {
  const server = await startServer(t);
  const user = await visit(t, server.url);
  await user.createRoom('Ada');
  await user.press('Close');
  await user.press('Ada');
  await user.press('Someone new');
  await user.sees('Ada invites you');
  await user.accept('Bo');
  await user.press('Bo');
  await user.press('Ada');
  await user.play('h8');
  await user.seesMoves('h8');
});

test('another name typed over one that holds a seat is another player', async (t) => {
  const server = await startServer(t);
  const user = await visit(t, server.url);
  await user.createRoom('Ada');
  await user.page.goBack();
  await user.field('Your name').fill('Bo');
  await user.press('Quick match');
  await user.button('Join').waitFor();
  await user.field('Your name').fill('Ada');
  await user.press('Create a room');
  await user.press('Cancel');
  await user.button('Return').waitFor();
});

test('a spectator takes the free seat under another name, as another player', async (t) => {
  const server = await startServer(t);
  const host = await visit(t, server.url);
  const invite = await host.createRoom('Ada');
  const user = await visit(t, server.url);
  await user.createRoom('Bo');
  await user.page.goto(`${invite}?watch`);
  await user.press('Take the free seat');
  await user.field('Your name').fill('Cy');
  await user.press('Play');
  await user.sees('White · you');
  await host.sees('Cy');
});

test('a second tab learns the name, and forgets the player, with the first', async (t) => {
  const server = await startServer(t);
  const first = await visit(t, server.url);
  await first.sees('No rooms here yet');
  const second = await first.openTab(server.url);
  await second.sees('No rooms here yet');
  await first.createRoom('Ada');
  await first.press('Close');
  await second.button('Ada').waitFor();

  for (const button of ['Ada', 'Forget this player', 'Forget']) await first.press(button);
  await second.button('Player').waitFor();
  await second.page.reload();
  await second.button('Join').waitFor();
});

test('a server that ran on the wrong data for a while costs nobody their seat', async (t) => {
  const { server, ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8');
  await server.kill();
  await server.launch('wrong');
  for (const player of [ada, bo]) await player.sees('has closed');
  await server.kill();
  await server.launch();
  for (const player of [ada, bo]) await player.page.reload();
  await playMoves(bo, ada, 'i9 g8');
  await bo.press('Bo');
  assert.equal(await bo.page.getByRole('dialog').getByRole('button', { name: 'Bo', exact: true }).count(), 0);
});

test('a device code is not shown after a restart has voided it', async (t) => {
  const { server, bo } = await startGame(t);
  await bo.press('Bo');
  await bo.press('Continue on another device');
  await bo.sees('It works once');
  await server.kill();
  await server.launch();
  await bo.sees('The code has expired');
});

test('a wrong device code is explained, and leaves the room alone', async (t) => {
  const { ada, bo } = await startGame(t);
  await bo.press('Bo');
  await bo.press('Continue from another device');
  await bo.field('Code').fill('AAAA-BBBB');
  await bo.press('Continue');
  await bo.sees('wrong, used or expired');
  await bo.press('Cancel');
  await playMoves(ada, bo, 'h8 i9');
});

test("a player's bare board is a spectator", async (t) => {
  const { invite, ada, bo } = await startGame(t);
  await ada.openTab(`${invite}?watch&bare`);
  await bo.sees('Watching: 1');
  await ada.page.close();
  await bo.sees('Ada is offline');
  assert.ok(await bo.button('Call the game off').isDisabled());
});
