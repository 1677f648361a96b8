// From a guest to an account, and the ways in and out of it.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import {
  PASSWORD,
  chooseFromMenu,
  connect,
  downloadBy,
  exactField,
  member,
  playsAs,
  register,
  signIn,
  storedIn,
  submitCredentials,
} from './support/accounts.js';
import { startServer } from './support/programs.js';
import { LARGE, PHONE, playMoves, startGame, visit } from './support/visitor.js';

const CHINESE_PHONE = { ...PHONE, locale: 'zh-CN', colorScheme: 'dark' };

test('a guest registers, keeps her game, and plays a rated one on a phone in Chinese', async (t) => {
  const { server, ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8 i9');
  await chooseFromMenu(ada, 'Create an account');
  await ada.sees('The seats and games of Ada stay yours.');
  await ada.page.locator('form [autocomplete="new-password"]').waitFor();
  await submitCredentials(ada, 'Ada', 'password');
  await ada.sees('That password is too easy to guess.');
  await ada.inspect('register');
  await submitCredentials(ada, 'Ada');
  await ada.sees('Save your recovery code');
  await ada.page.reload();
  const code = await exactField(ada, 'Recovery code').inputValue();
  assert.ok((await downloadBy(ada, 'Download it')).includes(code));
  await ada.inspect('recovery-code');
  await ada.press('I have saved it');
  await ada.seesMoves('h8 i9');
  assert.ok(!(await storedIn(ada)).includes(code));
  await bo.page.locator('.player .account-name').getByText('Ada').waitFor();
  await bo.resign();
  await bo.press('Leave');
  await ada.press('Leave');

  const invite = await ada.createRoom('Ada', () => ada.field('Rated game').check());
  await bo.press('Join');
  await bo.sees('A rated game needs an account.');
  await bo.inspect('rated-door');
  await bo.press('Sign in to play');
  await bo.press('Create an account');
  await submitCredentials(bo, 'ADA');
  await bo.sees('That name is taken.');
  await submitCredentials(bo, 'Bo');
  await bo.press('I have saved it');
  await bo.accept('Bo');
  assert.equal(bo.page.url(), invite);

  const phone = await visit(t, server.url, CHINESE_PHONE);
  await phone.press('登录');
  await phone.page.locator('form [autocomplete="current-password"]').waitFor();
  await submitCredentials(phone, 'ada', 'not the password');
  await phone.sees('名字、密码或代码不正确。');
  await phone.inspect('sign-in');
  await submitCredentials(phone, 'ada');
  await playsAs(phone, 'Ada');
  await phone.sees('积分赛 ·');
  await phone.inspect('home-signed-in');
  await phone.press('返回');
  await phone.play('h8');
  await bo.play('i9');
  await phone.seesMoves('h8 i9');
  await bo.say('Well played');
  await bo.resign();
  await phone.sees('1662? +162');
  await bo.sees('Your rating is now 1338 (−162).');
  await phone.page.locator('[role="log"] .account-name').getByText('Bo').waitFor();
  await phone.inspect('rated-game');
  await bo.inspect('rated-game');

  await chooseFromMenu(phone, '我的主页');
  await phone.sees('积分赛局数：1');
  await phone.page.locator('.games a').nth(1).waitFor(); // The one that she played as a guest.
  await phone.inspect('own-profile');
  await phone.press('我的账号');
  await phone.sees('本设备');
  await phone.inspect('account');
  await phone.press('让它退出');
  await ada.sees('This browser has been signed out.');
  assert.doesNotMatch(await storedIn(ada), /Ada/);
});

test('a shared computer keeps its guest, and nothing of who has signed out or closed the tab', async (t) => {
  const server = await startServer(t);
  const owner = await connect(t, server, { name: 'Ada' });
  await owner({ type: 'register', name: 'Ada', password: PASSWORD });
  const desk = await visit(t, server.url);
  const room = await desk.createRoom('Cy');
  await desk.page.goto(server.url);
  await chooseFromMenu(desk, 'Sign in');
  await desk.sees('The guest Cy stays in this browser');
  await submitCredentials(desk, 'Ada');
  await playsAs(desk, 'Ada');
  const tab = await desk.openTab(server.url);
  await playsAs(tab, 'Ada');
  await desk.page.locator('header .who').click();
  await desk.button('Sign out').waitFor();
  await desk.inspect('who-signed-in');
  await desk.button('Sign out').dblclick();
  for (const visitor of [desk, tab]) {
    await visitor.button('Guest').waitFor();
    assert.doesNotMatch(await storedIn(visitor), /Ada/);
  }
  assert.equal((await owner({ type: 'get_account' })).account_details.devices.length, 1);
  await chooseFromMenu(desk, 'Cy');
  await desk.press('Return');
  await desk.page.waitForURL(room);

  await tab.page.goto(`${server.url}account#name=Ada`);
  assert.equal(await exactField(tab, 'Name').inputValue(), 'Ada');
  assert.ok(await tab.field('Shared computer').isChecked());
  await submitCredentials(tab, 'Ada');
  await tab.sees('Playing as Ada');
  await tab.page.reload();
  await tab.sees('Playing as Ada');
  assert.doesNotMatch(await storedIn(desk), /Ada/);

  await server.kill();
  await chooseFromMenu(desk, 'Sign in');
  await submitCredentials(desk, 'Ada');
  await desk.page.locator('form').getByText('The server cannot be reached just now.').waitFor();
});

test('the password is changed and recovered, an engine gets a token, and the account ends', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url, LARGE);
  const firstCode = await register(ada, 'Ada');
  await chooseFromMenu(ada, 'My account');
  await ada.press('Change the password');
  await ada.field('Current password').fill(PASSWORD);
  await ada.field('New password').fill('four is not enough');
  await ada.press('Change');
  await ada.sees('Your password is changed.');
  await ada.press('New recovery code');
  await exactField(ada, 'Password').fill('four is not enough');
  await ada.press('Continue');
  const code = await exactField(ada, 'Recovery code').inputValue();
  assert.notEqual(code, firstCode);
  await ada.press('I have saved it');

  await ada.press('Add an engine');
  await ada.field("The engine's name").fill('Deep Five');
  await ada.press('Make a token');
  await ada.sees('--token-file gomoku-token.txt');
  await ada.inspect('engine-token');
  await connect(t, server, { token: (await downloadBy(ada, 'Download it')).trim(), bot: true });
  await ada.press('I have saved it');
  await ada.link('Deep Five').waitFor();
  await ada.inspect('account');
  const ask = await connect(t, server, { login: { name: 'Ada', password: 'four is not enough' } });
  await ask({ type: 'create_tournament', name: 'Cup', system: 'round_robin' });
  const data = JSON.parse(await downloadBy(ada, 'Download my data'));
  assert.equal(data.tournaments[0].name, 'Cup');
  assert.deepEqual([data.account.name, data.engines[0].name, data.games], ['Ada', 'Deep Five', []]);

  const phone = await visit(t, `${server.url}account`, PHONE);
  await phone.press('Forgot the password?');
  await phone.field('Recovery code').fill(code);
  await phone.inspect('recover');
  await submitCredentials(phone, 'Ada');
  await phone.press('I have saved it');
  await ada.sees('This browser has been signed out.');
  await ada.inspect('signed-out');
  await signIn(ada, 'Ada');

  await chooseFromMenu(phone, 'My account');
  await phone.press('Delete my account');
  await exactField(phone, 'Password').fill(PASSWORD);
  await phone.inspect('delete-account', false);
  await phone.press('Delete for good');
  await phone.button('Guest').waitFor();
  assert.doesNotMatch(await storedIn(phone), /Ada/);
  await ada.sees('This browser has been signed out.');
});

test('a token that ended while its browser was away is forgotten, and signing out needs no server', async (t) => {
  const server = await startServer(t);
  const ada = await member(t, server, 'Ada');
  await ada.page.goto('about:blank');
  const elsewhere = await connect(t, server, { login: { name: 'Ada', password: PASSWORD } });
  await elsewhere({ type: 'end_device' });
  await ada.page.goto(server.url);
  await ada.sees('This browser has been signed out.');
  await signIn(ada, 'Ada');
  await server.kill();
  await ada.sees('Reconnecting…');
  await chooseFromMenu(ada, 'Sign out');
  await ada.button('Guest').waitFor();
  assert.doesNotMatch(await storedIn(ada), /Ada/);
});

test('a registration whose answer is lost with the link still brings a recovery code', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, `${server.url}healthz`);
  await ada.page.routeWebSocket('**/ws', (socket) => {
    const inner = socket.connectToServer();
    inner.onMessage((text) => (JSON.parse(text).recovery_code && isLossy ? socket.close() : socket.send(text)));
  });
  let isLossy = true;
  await ada.page.goto(server.url);
  await chooseFromMenu(ada, 'Create an account');
  await submitCredentials(ada, 'Ada');
  await playsAs(ada, 'Ada');
  isLossy = false;
  await ada.press('Create an account');
  await ada.sees('Save your recovery code');
});
