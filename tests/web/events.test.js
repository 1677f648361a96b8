// Online tournaments, at the boards: how players are led, and what the arbiter can do.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { signIn } from './support/accounts.js';
import { atBoard, entrant, onBoard, seesRows, startClub, startRound } from './support/events.js';
import { confirm, makeAccount } from './support/staff.js';
import { LARGE, PHONE, playMoves, scan, visit } from './support/visitor.js';

const CLOCK = { initial_ms: 600000, increment_ms: 5000 };
const SWISS = { system: 'swiss', rounds: 2, settings: { clock: CLOCK } };

/** Counts the sounds that a tab plays from now on. */
async function listenTo({ page }) {
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.rings = 0;
    OscillatorNode.prototype.start = function (at) {
      window.rings += this.frequency.value === 880;
      start.call(this, at);
    };
  });
  await page.locator('h1').first().click({ force: true });
  return () => page.evaluate(() => window.rings);
}

test('the arbiter has her powers at the board, and all see what she does', async (t) => {
  const { sue, hold } = await startClub(t, LARGE, '--no-chat');
  const event = await hold(SWISS);
  const ada = await entrant(t, event.url, 'Ada', PHONE);
  await ada.inspect('event-entered');
  const bo = await entrant(t, event.url, 'Bo');
  await sue.press('Invite players');
  assert.equal(await scan(sue), event.url);
  await sue.press('Close');
  await startRound(sue, 1);
  await Promise.all([atBoard(ada, 1), atBoard(bo, 1)]);
  await playMoves(ada, bo, 'h8 i9');
  for (const name of ['Invite', 'Pause', 'New game']) assert.equal(await bo.button(name).count(), 0);

  await sue.goTo('Watch');
  await ada.press('Call the arbiter');
  await ada.sees('The arbiter has been called.');
  await sue.sees('Ada calls the arbiter');
  await sue.press('Go to the board');
  await sue.button('Answered').waitFor();
  await sue.inspect('event-board-tools');
  await sue.press('Answered');
  await sue.press('Pause the game');
  await ada.sees('Paused by the arbiter');
  await sue.press('Speak to the players');
  await sue.field('Your message').fill('<b>One</b> moment');
  await confirm(sue, 'Send');
  await ada.sees('From the arbiter: <b>One</b> moment');
  await bo.page.getByRole('log').getByText('<b>One</b> moment').waitFor();
  assert.equal(await ada.button('Resume').count(), 0);
  await ada.inspect('event-room');
  await sue.press('Add time');
  await sue.select('For whom', 'Bo');
  await confirm(sue, 'Add time');
  await bo.sees('The arbiter has added time.');
  await bo.sees(/^12:0\d$/);
  await sue.press('Resume the game');
  await ada.sees('The arbiter has resumed the game.');

  await sue.press('Have it replayed');
  await confirm(sue, 'Have it replayed');
  await sue.sees('The game was annulled, and counts for nobody.');
  await Promise.all([ada.seesMoves(''), bo.seesMoves('')]);
  await playMoves(ada, bo, 'g7 h7');
  await sue.link('Standings').click();
  await bo.press('Call the arbiter');
  await sue.press('Answered: Bo');
  await onBoard(sue, 1, 'Set the result');
  await sue.pick('Bo won (0–1)');
  await confirm(sue, 'Set the result');
  await bo.sees('Decided by the arbiter.');
  await bo.inspect('event-game-over');
  await bo.press('Stay here');
  await seesRows(ada, '1 Bo 1', '2 Ada 0');
  await atBoard(bo, 1);
  await ada.pick('Log');
  for (const act of ['gave Bo 2 minutes more', 'had the game replayed', 'answered the call of Ada'])
    await ada.sees(`Sue ${act}`);
  await ada.inspect('event-log');
  await ada.pick('Pairings');
  await ada.link('Replay: Board 1').click();
  await ada.sees('Decided by the arbiter.');
});

test('one tab is led and rings once, and nobody is dragged from a game or from the standings', async (t) => {
  const { server, hold } = await startClub(t);
  const event = await hold(SWISS);
  const ada = await entrant(t, event.url, 'Ada');
  const otherTab = await ada.openTab(`${server.url}players`);
  await otherTab.page.getByRole('searchbox').waitFor();
  const bo = await entrant(t, event.url, 'Bo', PHONE);
  await bo.goTo('Play');
  await bo.playComputer('Bo');
  const rings = await Promise.all([ada, otherTab].map(listenTo));
  await event.ask({ type: 'pair_round' });

  await atBoard(ada, 1);
  await ada.sees('Bo has not come yet, and forfeits 5 minutes after the start.');
  await bo.sees('Your game in round 1 has begun.');
  await bo.inspect('event-banner');
  await otherTab.sees('Your game in round 1 has begun.');
  await ada.link('Standings').click();
  await ada.button('Go to my board').waitFor();
  server.cut();
  await bo.sees('Reconnecting');
  await bo.page.locator('.banner:empty').waitFor({ state: 'attached' });
  await bo.sees('Computer');
  await bo.press('Go to my board');
  await atBoard(bo, 1);
  await ada.inspect('event-your-game');
  assert.deepEqual([ada.page.url(), otherTab.page.url()], [event.url, `${server.url}players`]);
  assert.deepEqual(await Promise.all(rings.map((count) => count())), [1, 0]);
  await ada.press('Go to my board');
  await playMoves(ada, bo, 'h8 i9');
  await bo.resign();
  await otherTab.button('Go to my board').waitFor({ state: 'detached' });
});

test('whoever signs in during their game is led there, and the next person at the computer is not', async (t) => {
  const { server, connect, hold } = await startClub(t);
  const event = await hold(SWISS, 'Bo');
  const login = makeAccount(server, 'Ada');
  await event.ask({ type: 'enter_tournament' }, await connect({ login }));
  await event.ask({ type: 'pair_round' });
  const shared = await visit(t, server.url);
  await signIn(shared, login.name, login.password);
  await atBoard(shared, 1);

  const next = await shared.openTab(event.url);
  await next.sees('Playing as Ada');
  await next.press('Not you?');
  await next.becomeSomeoneElse('Cy');
  await next.press('Enter');
  await next.sees('You are in place');
  assert.equal(await next.button('Go to my board').count(), 0);
  assert.deepEqual(
    (await event.state()).entrants.map(({ name }) => name),
    ['Bo', 'Ada', 'Cy'],
  );
});

test('in an arena a player is led from one game to the next', async (t) => {
  const { sue, hold } = await startClub(t);
  const event = await hold({ system: 'arena' }, 'Bo');
  const ada = await entrant(t, event.url, 'Ada');
  await sue.press('Start the arena');
  await confirm(sue, 'Start');
  await sue.sees(/Ends in 59:\d\d/);
  await atBoard(ada, 1);
  await event.guests.Bo.ask({ type: 'join', room: (await event.state()).pairings[0].games[0].room });
  await event.guests.Bo.ask({ type: 'resign' });
  await ada.sees('Round 1, board 2');
  await sue.pick('Standings');
  await seesRows(sue, '1 Ada 2', '2 Bo 0');
  await sue.inspect('event-arena');
});

test('an arbiter who plays rules on her own game in plain sight, and has the event on her profile', async (t) => {
  const { server, sue, hold } = await startClub(t);
  const event = await hold({ system: 'knockout' });
  await sue.press('Enter');
  const bo = await entrant(t, event.url, 'Bo');
  await startRound(sue, 1);
  await Promise.all([atBoard(sue, 1), atBoard(bo, 1)]);
  await bo.press('Draw');
  await sue.press('Accept');
  await Promise.all([sue, bo].map((player) => player.sees('Round 1, board 2')));
  await sue.link('Standings').click();
  await sue.pick('Pairings');
  await onBoard(sue, 2, 'Set the result');
  await sue.sees('You play on this board.');
  await sue.pick('Sue won (0–1)');
  await confirm(sue, 'Set the result');
  await bo.sees('Own game Sue set the result 0–1');
  await bo.press('Back to the standings');
  await bo.pick('Pairings');
  await bo.sees('Own game Sue set the result 0–1');
  await bo.inspect('event-own-game');
  await bo.page.goto(`${server.url}u/Sue`);
  await bo.link(/Cup.*Place 1 of 2/).waitFor();
  await bo.inspect('event-profile');
});
