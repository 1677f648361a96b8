// Who may enter a tournament, and what its spectators see when.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { downloadBy, member } from './support/accounts.js';
import { atBoard, entrant, seesRows, startClub } from './support/events.js';
import { startServer } from './support/programs.js';
import { confirm, makeAccount, startClients, visitAs } from './support/staff.js';
import { LARGE, PHONE, SMALL_PHONE, custom, playMoves, scan, startGame, visit } from './support/visitor.js';

test('spectators see the wall late, and follow the standings without fetching them', async (t) => {
  const { server, sue, hold } = await startClub(t);
  const settings = { clock: { initial_ms: 600000 }, spectator_delay_ms: 1800000 };
  const event = await hold({ system: 'swiss', rounds: 2, settings }, 'Ada', 'Bo', 'Cy', 'Di', 'Eve', 'Flo');
  const projector = await visit(t, `${event.url}?bare`);
  assert.equal(await scan(projector), event.url);
  await projector.inspect('event-projector-open');
  await event.ask({ type: 'pair_round' });
  const { Ada, Di } = event.guests;
  const [{ room }] = (await event.state()).pairings[0].games;
  for (const player of [Ada, Di]) await player.ask({ type: 'join', room });
  await Ada.ask({ type: 'move', at: 'h8' });
  await Di.ask({ type: 'move', at: 'i9' });

  await sue.pick('Boards');
  await sue.page.locator('.wall .placed').nth(1).waitFor();
  await sue.inspect('event-wall');
  const fan = await visit(t, event.url, PHONE);
  await fan.pick('Boards');
  await fan.page.locator('.wall li').nth(2).waitFor();
  assert.equal(await fan.page.locator('.wall .placed').count(), 0);
  await fan.inspect('event-wall');
  await fan.link('Board 1').click();
  await fan.sees('Spectators see the game 30 minutes later.');
  await fan.seesMoves('');

  await projector.sees('Games without a result: 3');
  const traffic = server.countHttp();
  await Di.ask({ type: 'resign' });
  await fan.seesMoves('h8 i9');
  await seesRows(projector, '1 Ada 1');
  await projector.sees('Games without a result: 2');
  assert.deepEqual(
    traffic.requests.filter((request) => request.includes('/api/')),
    [],
  );
  await projector.inspect('event-projector');
  await projector.pick('Boards');
  await projector.page.locator('.wall .placed').nth(1).waitFor();
  await projector.inspect('event-projector-boards');
  assert.match(await downloadBy(sue, 'SGF'), /EV\[Cup\]/);
});

test('any room can have a spectator delay', async (t) => {
  const delayed = custom((ada) => ada.select('Spectator delay', '5 minutes'));
  const { invite, ada, bo } = await startGame(t, LARGE, delayed);
  await playMoves(ada, bo, 'h8 i9');
  const fan = await visit(t, `${invite}?watch`);
  await fan.sees('Spectators see the game 5 minutes later.');
  await fan.seesMoves('');
  await ada.resign();
  await fan.seesMoves('h8 i9');
});

test("a class's event is shown and downloaded by the teacher's token, and is hidden from strangers", async (t) => {
  const server = await startServer(t);
  const login = makeAccount(server, 'Ms Lee', '--teaches', 'yes');
  const connect = await startClients(t, server);
  const { ask } = await connect({ login });
  const { id } = (await ask({ type: 'create_class', name: '5B', kept_to_itself: true })).class.class;
  const [card] = (await ask({ type: 'add_pupils', class: id, names: ['Mia'] })).login_cards.cards;
  const lee = await visitAs(t, `${server.url}classes`, login);
  await lee.sees('5B');
  await lee.goTo('Tournaments');
  await lee.press('New tournament');
  await lee.field('Name of the tournament').fill('Class cup');
  await lee.field('Who may enter and watch').waitFor();
  await lee.inspect('event-form-class', false);
  await lee.press('Create');
  await lee.sees('For one class only.');
  await lee.press('Invite players');
  await lee.sees('Players must sign in to open this link.');
  await lee.press('Close');
  await lee.press('Enter');
  await lee.sees('You have entered.');
  assert.match(await downloadBy(lee, 'CSV'), /Ms Lee/);
  await (await visit(t, lee.page.url())).sees('There is no such tournament');

  const mia = await visitAs(t, `${server.url}account`, card);
  await mia.sees('You are in class 5B');
  await mia.page.goto(lee.page.url());
  await mia.press('Enter');
  await mia.sees('You have entered.');
  assert.equal(await mia.link('Projector').count(), 0);

  await lee.link('Projector').click();
  await lee.page.locator('.projector').getByText('Ms Lee').waitFor();
  await lee.page.reload();
  await lee.page.locator('.projector').getByText('Mia').waitFor();
  await lee.page.goBack();
  await lee.button('Pair round 1').waitFor();
});

test('a rated event tells a guest, and an account that waits, what they lack', async (t) => {
  const { server, hold } = await startClub(t, LARGE, '--registration', 'approval');
  const event = await hold({ system: 'swiss', rounds: 2, settings: { rated: true } });
  await (await visit(t, event.url)).sees('A rated tournament needs an account.');
  const ada = await member(t, server, 'Ada');
  await ada.page.goto(event.url);
  await ada.sees('Your account is waiting for approval.');
  server.administer('approve', 'Ada');
  await ada.press('Enter');
  await ada.sees('You have entered.');
});

test('on a small phone, the longest notices leave the screen and the board in sight', async (t) => {
  const { server, hold } = await startClub(t);
  const event = await hold({ system: 'round_robin' }, 'Bo');
  const ada = await entrant(t, event.url, 'Ada', SMALL_PHONE);
  const boxOf = (selector) =>
    ada.page.locator(selector).evaluate((element) => element.getBoundingClientRect().toJSON());
  const text = 'Lunch is at one. '.repeat(29).trim();
  await ada.goTo('Players');
  await ada.page.getByRole('searchbox').waitFor();
  await event.ask({ type: 'tell_players', text });
  await ada.sees(`Cup · ${text}`);
  await ada.inspect('event-notice-elsewhere', false);
  assert.ok((await boxOf('.news-strip')).height < SMALL_PHONE.viewport.height / 2);

  await event.ask({ type: 'pair_round' });
  await atBoard(ada, 1);
  await event.guests.Bo.ask({ type: 'join', room: (await event.state()).pairings[0].games[0].room });
  await ada.page.getByText('has not come yet').waitFor({ state: 'hidden' });
  await event.ask({ type: 'tell_players', text });
  server.administer('announce', text);
  await ada.sees('From the arbiter:');
  await ada.sees('From the host:');
  await ada.inspect('event-notices-at-board', false);
  const [above, board, below] = await Promise.all(['.news-strip', '.board', '.dock'].map(boxOf));
  assert.ok(above.bottom <= board.top && board.bottom <= below.top);
});

test('entry by approval with check-in, at a time that each sees in their own zone', async (t) => {
  const { server, sue, connect } = await startClub(t, { ...LARGE, timezoneId: 'Europe/London' });
  await sue.press('New tournament');
  await sue.field('Name of the tournament').fill('Spring open');
  await sue.select('Game', 'Renju tournament');
  await sue.sees('Fouls lose');
  for (const fold of ['Times', 'Entry and spectators', 'Tie-breaks'])
    await sue.front.getByText(fold, { exact: true }).click();
  await sue.field('Round 1 starts').fill('2099-01-10T10:00');
  await sue.field('Players must check in').fill('2020-01-10T09:00');
  await sue.field('I approve each entry').check();
  await sue.select('Tie-break 1', 'Number of wins');
  await sue.inspect('event-form-open');
  await sue.press('Create');
  await sue.sees('10 Jan 2099, 10:00');

  const ada = await visit(t, `${server.url}tournaments`, { ...PHONE, timezoneId: 'Asia/Shanghai' });
  await ada.link('Spring open').waitFor();
  await ada.inspect('events-list');
  await ada.link('Spring open').click();
  await ada.sees(/Round 1 starts in [\d,]+ days \(10 Jan 2099, 18:00\)/);
  await ada.inspect('event-stranger');
  await ada.introduce('Ada');
  await ada.press('Apply to play');
  await ada.sees('You have applied.');
  await sue.button('Admit: Ada').waitFor();
  await sue.inspect('event-applicant');
  await sue.press('Admit: Ada');
  await ada.sees('You have checked in.');
  await sue.press('Manage: Ada');
  await sue.press('Undo the check-in');
  await ada.press('Check in');
  await ada.press('Withdraw');
  await confirm(ada, 'Withdraw');
  await ada.press('Return to the tournament');
  await sue.sees('Checked in: 1');

  const dan = await connect({ name: 'Dan' });
  await dan.ask({ type: 'register', name: 'Dan', password: 'five stones in a row' });
  await sue.press('More…');
  await sue.press('Deputies');
  await sue.field("An account's name").fill('dan');
  await sue.press('Add');
  await ada.sees('Directed by Sue, Dan');
  await sue.press('Close');
  await sue.press('More…');
  await sue.press('Change the settings');
  await sue.field('Rounds').fill('7');
  await confirm(sue, 'Save');
  await ada.sees('Rounds: 7');
  await ada.sees('10 Jan 2099, 18:00');
  await sue.press('More…');
  await sue.press('Delete the tournament');
  await sue.press('Delete for good');
  await ada.sees('There is no such tournament');
  await sue.sees('There are no tournaments here yet.');
});
