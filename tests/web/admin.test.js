// The admin page.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { PASSWORD, exactField, submitCredentials } from './support/accounts.js';
import { startServer } from './support/programs.js';
import { SETUPS, confirm, makeAccount, manage, play, seat, startClients, visitAs } from './support/staff.js';
import { LARGE, PHONE, visit } from './support/visitor.js';

const HOUR = 3600000;

/** Ada, an admin, in one section of the page. */
async function startAdmin(t, section, options = PHONE, ...flags) {
  const server = await startServer(t, ...flags);
  const ada = await visitAs(t, `${server.url}admin/${section}`, makeAccount(server, 'Ada', '--role', 'admin'), options);
  return { server, ada, connect: await startClients(t, server) };
}

const tabs = ({ page }) => page.locator('.admin-tabs').getByRole('link');
const turnTo = (visitor, name) => tabs(visitor).filter({ hasText: name }).click();

for (const [setup, options, say] of SETUPS) {
  test(`the first admin goes from the server's link to a report, and from that to a ban, ${setup}`, async (t) => {
    const server = await startServer(t);
    const ada = await visit(t, `${server.url}admin#setup=${server.setupCode}`, options);
    await exactField(ada, say('Name')).fill('Ada');
    await exactField(ada, say('Password')).fill(PASSWORD);
    await ada.inspect('admin-setup');
    await ada.press(say('Create an account'));
    await ada.press(say('I have saved it'));
    await ada.sees(say('Connections: {total}', { total: 1 }));
    assert.equal(ada.page.url(), `${server.url}admin`);

    const connect = await startClients(t, server);
    const [bo, troll] = [await connect({ name: 'Bo' }), await connect({ name: '<i>Troll</i>' })];
    await seat(bo, troll);
    await play(bo, troll, 'h8 i9');
    await bo.ask({ type: 'chat', text: 'Good luck!' });
    await troll.ask({ type: 'chat', text: 'You play like a <b>turnip</b>' });
    await bo.ask({ type: 'report', player: troll.id, cause: 'name', text: 'And he is rude.' });
    await ada.sees('<i>Troll</i>');
    await ada.inspect('admin-here');
    await turnTo(ada, say('Reports'));
    await ada.sees('You play like a <b>turnip</b>');
    await tabs(ada).getByText('1').waitFor();
    await ada.inspect('admin-reports');
    await ada.link(say('See the game')).click();
    await ada.seesMoves('h8 i9');
    await ada.page.goBack();

    await ada.press(`${say('Ban')}: <i>Troll</i>`);
    assert.ok(await ada.field(say('Also remove the name, from finished games too')).isChecked());
    await ada.field(say('Reason, which they will see')).fill('Insults');
    await ada.select(say('For how long'), say('1 hour'));
    await ada.inspect('admin-ban', false);
    await confirm(ada, say('Ban'));
    await ada.sees(say('No open reports. All is quiet.'));
    await assert.rejects(connect({ token: troll.welcome.token }), /banned/);
    const { room } = await bo.ask({
      type: 'join',
      room: (await connect({ token: bo.welcome.token })).welcome.rooms[0],
    });
    const { name } = room.seats[1];
    assert.match(name, /^Player \d+$/);

    await turnTo(ada, say('Log'));
    await ada.sees(say('{by} banned {name}', { by: 'Ada', name: '<i>Troll</i>' }));
    await ada.inspect('admin-log');
    await turnTo(ada, say('Bans and mutes'));
    await ada.sees('Insults');
    await ada.inspect('admin-bans');
    await ada.press(`${say('Lift the ban')}: ${name}`);
    await confirm(ada, say('Lift the ban'));
    await connect({ token: troll.welcome.token });
  });
}

test('an account becomes the admin by the link, which a wrong code or a second use does not do', async (t) => {
  const server = await startServer(t);
  const link = `${server.url}admin#setup=${server.setupCode}`;
  const [ada, bo] = [await visitAs(t, `${server.url}admin`, makeAccount(server, 'Ada')), await visit(t, link)];
  await ada.sees('Staff only');
  await ada.page.goto(`${server.url}admin#setup=WRONG`);
  await ada.press('Become the admin');
  await ada.sees('This link no longer works.');
  await ada.page.goto(link);
  await ada.press('Become the admin');
  await ada.sees('Who is here');

  await bo.press('Sign in');
  await submitCredentials(bo, 'Bo', makeAccount(server, 'Bo').password);
  await bo.press('Become the admin');
  await bo.sees('This link no longer works.');
});

test('an admin makes a moderator, who approves and mutes, and sees nothing beyond that', async (t) => {
  const { server, ada, connect } = await startAdmin(t, 'accounts', LARGE, '--registration', 'approval');
  await ada.press('New account');
  await ada.field('Name').fill('Mo');
  await ada.select('Role', 'Moderator');
  await ada.field('Teacher').check();
  await ada.button('Create').dblclick();
  await ada.sees('Login for Mo');
  const password = await exactField(ada, 'Password').inputValue();
  await ada.inspect('admin-login', false);
  await ada.press('Close');

  const cy = await connect({ name: 'Cy' });
  await cy.ask({ type: 'register', name: 'Cy', password: PASSWORD });
  const mo = await visitAs(t, `${server.url}admin/accounts`, { name: 'Mo', password });
  await mo.button('Approve: Cy').waitFor();
  await mo.inspect('admin-accounts');
  await ada.inspect('admin-accounts');
  assert.equal(await mo.page.getByRole('button', { name: /New account|Manage: Ada/ }).count(), 0);
  assert.equal(await tabs(mo).filter({ hasText: 'Server' }).count(), 0);
  await mo.press('Approve: Cy');
  await mo.link('Cy').waitFor();
  await mo.press('Manage: Cy');
  assert.deepEqual(await mo.page.locator('.act-menu button').allInnerTexts(), ['Rename', 'Mute', 'Ban']);
  await mo.press('Mute');
  await confirm(mo, 'Mute');
  const { muted } = (await cy.ask({ type: 'get_account' })).account_details;
  assert.ok(Math.abs(muted.until_ms - Date.now() - HOUR) < HOUR / 6);

  await manage(ada, 'Ada', 'Change the role');
  await ada.select('Role', 'Member');
  await ada.press('Save');
  await ada.sees('The server needs an admin.');
  await ada.press('Cancel');
  await manage(ada, 'Mo', 'Change the role');
  await ada.select('Role', 'Member');
  await confirm(ada, 'Save');
  await mo.sees('Staff only');
  await manage(ada, 'Mo', 'Reset the password');
  await ada.press('Reset the password');
  await exactField(mo, 'Password').waitFor();
  await ada.sees('Login for Mo');
  await ada.press('Close');

  await ada.field('Search by').fill('c');
  await ada.button('Manage: Mo').waitFor({ state: 'detached' });
  await manage(ada, 'Cy', 'Delete the account');
  await confirm(ada, 'Delete for good');
  await ada.sees('Nothing matches that search.');
});

test('by the keyboard alone a room is closed and a guest renamed, and the lists outlast a restart', async (t) => {
  const { server, ada, connect } = await startAdmin(t, 'rooms', LARGE);
  const { keyboard } = ada.page;
  const [bo, cy] = [await connect({ name: 'Bo' }), await connect({ name: 'Cy' })];
  const { code } = await seat(bo, cy, { public: false, password: 'secret' });
  await ada.button(`Close: ${code}`).focus();
  await play(bo, cy, 'h8');
  await ada.sees('Moves: 1');
  await ada.inspect('admin-rooms');
  await keyboard.press('Enter');
  await keyboard.type('A test\n');
  await ada.sees('No room is open.');
  await ada.page.locator('.entry-list:focus').waitFor();

  await turnTo(ada, 'Who is here');
  await ada.button('Manage: Cy').focus();
  for (const key of ['Enter', 'Tab', 'Enter']) await keyboard.press(key);
  await keyboard.type('Cyril\n');
  await ada.button('Manage: Cyril').waitFor();

  await server.kill();
  await ada.sees('Reconnecting');
  await server.launch();
  await ada.sees('Connections: 1');
});

test('a report is dismissed and still leads to a mute, which is lifted like the ban of an address', async (t) => {
  const { server, ada, connect } = await startAdmin(t, 'bans');
  const [bo, cy] = [await connect({ name: 'Bo' }), await connect({ name: 'Cy' })];
  await bo.ask({ type: 'report', player: cy.id, cause: 'chat' });
  server.administer('ban', '203.0.113.7');
  await turnTo(ada, 'Reports');
  await ada.press('Dismiss: Cy');
  await confirm(ada, 'Close the report');
  await ada.pick('Closed');
  await ada.press('Mute: Cy');
  await confirm(ada, 'Mute');

  await turnTo(ada, 'Bans and mutes');
  await ada.press('Lift the ban: 203.0.113.7');
  await confirm(ada, 'Lift the ban');
  await ada.press('Unmute: Cy');
  await confirm(ada, 'Unmute');
  for (const emptiness of ['Nobody is banned.', 'Nobody is muted.']) await ada.sees(emptiness);
});

test('an admin puts up a notice, downloads a backup, finds a game in the log and deletes it', async (t) => {
  const { server, ada, connect } = await startAdmin(t, 'server');
  await ada.field('Text of the notice').fill('We close at <b>five</b>.');
  await ada.press('Show it');
  const guest = await visit(t, server.url);
  await guest.sees('We close at <b>five</b>.');
  await ada.press('Make a backup');
  await ada.link('Download the backup').waitFor();
  await ada.inspect('admin-server');
  const [download] = await Promise.all([ada.page.waitForEvent('download'), ada.tap(ada.link('Download the backup'))]);
  assert.match(readFileSync(await download.path(), 'latin1'), /^SQLite format 3/);
  await ada.button('Make a backup').waitFor();
  await ada.press('Take it down');
  await guest.page.getByText('We close at').waitFor({ state: 'hidden' });

  const [bo, cy] = [await connect({ name: 'Bo' }), await connect({ name: 'Cy' })];
  await seat(bo, cy);
  await play(bo, cy, 'h8 i9');
  await cy.ask({ type: 'resign' });
  await assert.rejects(connect({ login: { name: 'Ada', password: 'not her password' } }), /bad_login/);
  await turnTo(ada, 'Log');
  await ada.pick('Activity');
  await ada.sees('A login as Ada was refused');
  await ada.inspect('admin-activity');
  const replay = await ada.link('Replay').getAttribute('href');

  await turnTo(ada, 'Server');
  await ada.field('Link or id').fill(replay);
  await ada.press('Find it');
  await ada.sees('Bo vs Cy');
  await confirm(ada, 'Delete for good');
  await ada.field('Link or id').fill(replay);
  await ada.press('Find it');
  await ada.sees('The server does not have this game.');
});
