import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startDesktop, startServer } from './support/programs.js';
import { startProxy } from './support/proxy.js';
import { playMoves, scan, visit } from './support/visitor.js';

test('an invite is copied where there is no clipboard API, and its QR code scans', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  assert.equal(await ada.page.evaluate(() => navigator.clipboard), undefined);
  const invite = await ada.createRoom('Ada');
  assert.equal(await scan(ada), invite);
  await ada.press('Copy: Link to watch');
  await ada.sees('Copied');
  await ada.press('Close');
  await ada.field('Your message').press('ControlOrMeta+V');
  assert.equal(await ada.field('Your message').inputValue(), `${invite}?watch`);
});

test('a host on localhost is asked once for the address', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, `http://localhost:${server.port}/`);
  const code = (await ada.createRoom('Ada')).slice(-6);
  await ada.field('Which address').pressSequentially('192.168.1');
  assert.ok(await ada.button('Copy: Link to play').isDisabled());
  await ada.field('Which address').pressSequentially('.2');
  for (const button of ['Close', 'Invite']) await ada.press(button);
  assert.equal(await ada.field('Which address').inputValue(), '', 'what was left half typed is not kept');

  await ada.field('Which address').fill('192.168.1.20');
  const wanted = `http://192.168.1.20:${server.port}/r/${code}`;
  assert.equal(await scan(ada), wanted);
  await ada.press('Copy: Link to play');

  await ada.page.reload();
  await ada.press('Invite');
  assert.equal(await ada.page.getByRole('textbox', { name: 'Link to play' }).inputValue(), wanted);
  assert.ok(await ada.field('Which address').isHidden());
});

test('a typed address is remembered when a friend arrives, unless it was still being typed', async (t) => {
  const server = await startServer(t);
  const [ada, bo] = [await visit(t, 'about:blank'), await visit(t, server.url)];
  await ada.page.clock.install();
  await bo.press('Guest');
  await bo.becomeSomeoneElse('Bo');
  for (const [pause, kept] of [
    [0, null],
    [10000, '"den"'],
  ]) {
    await ada.page.goto(`http://localhost:${server.port}/`);
    await ada.createRoom('Ada');
    await ada.page.clock.pauseAt(await ada.page.evaluate(() => Date.now() + 30000));
    await ada.field('Which address').fill('den');
    await ada.page.clock.fastForward(pause);
    await bo.page.goto(server.url);
    await bo.press('Join');
    await ada.sees('Your turn');
    assert.equal(await ada.page.evaluate(() => localStorage.getItem('gomoku/outside')), kept);
    await ada.page.clock.resume();
  }
});

test('an address that the server suggests is remembered too', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, `http://localhost:${server.port}/`);
  const json = { urls: ['http://192.168.1.20:8080/'], loopback_only: false };
  await ada.page.route('**/api/addresses', (route) => route.fulfill({ json }));
  await ada.createRoom('Ada');
  await ada.page.getByRole('img', { name: 'QR code' }).waitFor();
  await ada.page.reload();
  await ada.press('Invite');
  await ada.button('Change the address').waitFor();
});

test('an invite that is refused for the moment can be tried again', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  const invite = await ada.createRoom('Ada');
  const guest = await visit(t, server.url);
  let isBusy = true;
  await guest.page.routeWebSocket('**/ws', (page) => {
    const upstream = page.connectToServer();
    page.onMessage((text) => {
      const { type, id } = JSON.parse(text);
      if (type === 'peek' && isBusy) page.send(JSON.stringify({ type: 'error', id, code: 'unavailable', message: '' }));
      else upstream.send(text);
    });
  });
  await guest.page.goto(invite);
  await guest.sees('cannot do that just now');
  isBusy = false;
  await guest.press('Try again');
  await guest.sees('Ada invites you');
});

test('opening an invite takes no seat, and watching needs no name', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  const invite = await ada.createRoom('Ada');
  const guest = await visit(t, `${invite.toLowerCase()}。`);
  await guest.sees('Ada invites you to a game');
  await guest.press('Play');
  await guest.sees('Enter a name');
  await guest.press('Watch');
  await ada.sees('Watching: 1');
  await ada.sees('Waiting for an opponent');

  await guest.press('Take the free seat');
  await guest.accept('Bo');
  await playMoves(ada, guest, 'h8 i9');
});

test('a password is asked for, and is kept over a reload', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  const invite = await ada.createRoom('Ada', () => ada.field('Password').fill('芝麻开门'));
  const cy = await visit(t, `${invite}?watch`);
  await cy.field('Password').fill('wrong');
  await cy.press('Watch');
  await cy.sees("not the room's password");
  await cy.field('Password').fill('芝麻开门');
  for (const language of ['中文', 'English']) await cy.press(language);
  assert.equal(await cy.field('Password').inputValue(), '芝麻开门');
  assert.doesNotMatch(await cy.page.evaluate(() => JSON.stringify([sessionStorage, localStorage])), /芝麻开门/);
  await cy.press('Watch');
  await cy.seesMoves('');
  await cy.page.reload();
  await cy.seesMoves('');
});

test('a private server asks for its code, and invites carry it', async (t) => {
  const server = await startServer(t, '--access-code', '芝麻 & co+.');
  const ada = await visit(t, server.url);
  await ada.field('Access code').fill('guess');
  await ada.press('Enter');
  await ada.sees('not the access code');
  await ada.field('Access code').fill('芝麻 & co+.');
  await ada.press('Enter');
  await ada.createRoom('Ada');
  const bo = await visit(t, await scan(ada));
  await bo.accept('Bo');
  await playMoves(ada, bo, 'h8 i9');
});

test('the page works under a path of a proxy', async (t) => {
  const url = await startProxy(t, await startServer(t));
  const ada = await visit(t, url);
  await ada.createRoom('Ada');
  const invite = await scan(ada);
  assert.ok(invite.startsWith(`${url}r/`), invite);
  const bo = await visit(t, invite);
  await bo.accept('Bo');
  await playMoves(ada, bo, 'h8 i9');
});

test('a quick match can be cancelled, and pairs the page with the desktop client', async (t) => {
  const server = await startServer(t);
  const [ada, bo] = [await visit(t, server.url), await visit(t, server.url)];
  await ada.seek('Ada');
  await ada.press('Stop looking');
  await ada.button('Quick match').waitFor();
  await bo.seek('Bo');
  await bo.sees('Looking for an opponent');

  const cy = startDesktop(t, server.address, '--name', 'Cy');
  await cy('await_text', 'connection', 'Connected');
  await cy('click', 'quick_match');
  await cy('await_text', 'player_name', 'Bo');
  await bo.seesMoves('');
  assert.equal(ada.page.url(), server.url);
});

test('going back keeps a waiting seat, and Leave gives it up', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  const invite = await ada.createRoom('Ada');
  await ada.page.goBack();
  await ada.press('Return');
  await ada.press('Leave');
  await ada.sees('No rooms here yet');
  await ada.field('Room code').fill(invite);
  await ada.press('Go to room');
  await ada.sees('There is no room');
});

test('a browser that forbids storage can still play', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  await ada.page.addInitScript(() => {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await ada.page.reload();
  await ada.createRoom('Ada');
  await server.kill();
  await server.launch();
  const bo = await visit(t, ada.page.url());
  await bo.accept('Bo');
  await playMoves(ada, bo, 'h8');
});

test('Leave, pressed while the server is away, still gives up the seat', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  await ada.createRoom('Ada');
  await ada.press('Close');
  await server.kill();
  await ada.sees('Reconnecting');
  await ada.press('Leave');
  await server.launch();
  await ada.sees('No rooms here yet');
});

test("an invite's access code outlasts a failed first connection", async (t) => {
  const server = await startServer(t, '--access-code', 'sesame');
  const guest = await visit(t, 'about:blank');
  await guest.page.addInitScript(() => {
    const Real = WebSocket;
    window.WebSocket = function (url) {
      window.WebSocket = Real;
      return new Real(`${url}-that-is-not-there`);
    };
  });
  await guest.page.goto(`${server.url}?access=sesame`);
  await guest.sees('No rooms here yet');
});
