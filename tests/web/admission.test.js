// What the host's settings and the staff's acts mean for a player.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { chooseFromMenu, connectAdmin, exactField, member, playsAs, submitCredentials } from './support/accounts.js';
import { startServer } from './support/programs.js';
import { PHONE, SMALL_PHONE, startGame, visit } from './support/visitor.js';

test('where guests are shut out, an invite leads through registration and approval to its room', async (t) => {
  const server = await startServer(t, '--registration', 'approval', '--no-guests');
  const admin = await connectAdmin(t, server);
  const { room } = await admin({ type: 'create' });
  const ada = await visit(t, `${server.url}r/${room.code}`, SMALL_PHONE);
  await ada.sees('This server is for players with an account.');
  await ada.press('Create an account');
  await ada.sees('A moderator approves each new account here.');
  await ada.inspect('register');
  await submitCredentials(ada, 'Ada');
  await ada.sees('Save your recovery code');
  await ada.inspect('recovery-code');
  assert.ok(await exactField(ada, 'Recovery code').evaluate((code) => code.scrollWidth <= code.clientWidth));
  await ada.press('I have saved it');
  await ada.sees('Your account is waiting for approval. You can play here after that.');
  await ada.inspect('pending');
  await admin({ type: 'approve', player: 'Ada' });
  await ada.sees('invites you');
  await ada.accept('Ada');
});

test('a pupil signs in by a card, reads one sentence, and stays within the class', async (t) => {
  const server = await startServer(t, '--registration', 'closed');
  const teacher = await connectAdmin(t, server);
  const { id } = (await teacher({ type: 'create_class', name: '5B', chat: false })).class.class;
  const [card] = (await teacher({ type: 'add_pupils', class: id, names: ['Mia Ng'] })).login_cards.cards;
  const { room } = await teacher({ type: 'create' });
  const mia = await visit(t, `${server.url}account#name=Mia%20Ng`, PHONE);
  await mia.sees('This server takes no new accounts.');
  await mia.field('Password').fill(card.password);
  await mia.press('Sign in');
  await mia.sees('Playing as Mia Ng');
  await mia.sees('You are in class 5B, and Ms Lee can see your games.');
  await mia.inspect('pupil', false);
  await mia.press('OK');
  await mia.page.goto(`${server.url}r/${room.code}`);
  await mia.sees('Pupils of that class play only with each other.');
  assert.equal(await mia.page.getByText('You are in class').count(), 0);
  await mia.press('Go to the start page');
  await mia.playComputer('Mia Ng');
  assert.ok(await mia.field('Your message').isHidden());
  await chooseFromMenu(mia, 'My account');
  await mia.sees('Chat is switched off for your class.');
  assert.ok(await mia.button('Delete my account').isHidden());
});

test('a guest is reported from a room, and learns of a notice, a mute, a new name and a ban', async (t) => {
  const { server, invite, ada, bo } = await startGame(t, PHONE);
  const admin = await connectAdmin(t, server);
  const cy = await member(t, server, 'Cy');
  await cy.page.goto(`${invite}?watch`);
  await ada.sees('Watching: 1');
  await bo.say('You stink');
  await ada.sees('You stink');
  await ada.press('Who is here?');
  await ada.link('Cy').waitFor();
  await ada.inspect('who-is-here', false);
  await ada.tap(ada.button('Report').first());
  await ada.inspect('report', false);
  await ada.press('Send');
  await ada.press('OK');
  const [report] = (await admin({ type: 'list_reports' })).reports.reports;
  assert.deepEqual([report.subject.name, report.cause, report.lines[0].text], ['Bo', 'chat', 'You stink']);

  const board = await bo.page.locator('.board').boundingBox();
  await admin({ type: 'announce', text: 'We close at <b>five</b>.' });
  await bo.sees('We close at <b>five</b>.');
  assert.deepEqual(await bo.page.locator('.board').boundingBox(), board);
  await bo.inspect('notice-at-board', false);
  await bo.press('OK');

  const player = report.subject.id;
  await admin({ type: 'mute', player, reason: 'Be kind', for_ms: 3600000 });
  await bo.say('Sorry');
  await bo.sees(/You have been muted\. This ends on .+\. Reason: Be kind/);
  await ada.say('Thank you');
  await bo.sees('Thank you');
  await admin({ type: 'rename', player, name: 'Robin' });
  await bo.page.locator('header').getByText('Robin').waitFor();
  await ada.page.locator('.player').getByText('Robin').waitFor();
  await admin({ type: 'ban', player, reason: 'Enough' });
  await bo.sees("The server's host has banned you. Reason: Enough");
  await bo.inspect('banned');
  await bo.press('Not you?');
  await bo.press('Sign in');
  await submitCredentials(bo, 'Cy');
  await playsAs(bo, 'Cy');
});
