// A club's championship from its first click to its podium, with one player in a real desktop window.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { atBoard, entrant, onBoard, seesRows, startClub, startRound } from './support/events.js';
import { startDesktop } from './support/programs.js';
import { confirm } from './support/staff.js';
import { PHONE } from './support/visitor.js';

const NO_SHOW = 'Minutes until a player who has not come forfeits';

async function resignAndReturn(player) {
  await player.resign();
  await player.press('Back to the standings');
}

test('a whole Swiss, with a no-show, a late entrant, a bye and a corrected result', async (t) => {
  const { server, sue, connect } = await startClub(t);
  await sue.press('New tournament');
  await sue.field('Name of the tournament').fill('Club championship');
  await sue.field('Rounds').fill('3');
  await sue.front.getByText('Rules and clock').click();
  await sue.select('Opening', 'free');
  await sue.front.getByText('Times', { exact: true }).click();
  await sue.field(NO_SHOW).fill('0.2');
  await sue.press('Create');
  await sue.sees('First invite the players.');
  const url = sue.page.url();
  const tournament = url.split('/').at(-1);

  const ada = await entrant(t, url, 'Ada', PHONE);
  const bo = startDesktop(t, `http://${server.address}/t/${tournament}`, '--name', 'Bo');
  await bo('click', 'enter');
  await bo('await_text', 'my_entry', 'You have entered.');
  const cy = await entrant(t, url, 'Cy');
  await (await connect({ name: 'Di' })).ask({ type: 'enter_tournament', tournament });
  await ada.press('Sit out a round');
  await ada.select('Which round', 'Round 2');
  await confirm(ada, 'Ask for the bye');
  await sue.sees('Round 2: Bye, ½ point');

  // Ada loses to Bo, and Di never comes.
  await startRound(sue, 1, async () => {
    for (const name of ['Bo', 'Cy']) await sue.press(name);
  });
  await atBoard(ada, 1);
  await bo('await_text', 'room_title', 'Round 1, board 1');
  for (const [index, point] of ['a1', 'c1', 'e1', 'g1', 'j1'].entries()) {
    await ada.play(point);
    await bo('point', `h${index + 6}`);
  }
  await ada.sees('Bo wins as White');
  const eve = await entrant(t, url, 'Eve');
  await sue.press('More…');
  await sue.press('Change the settings');
  await sue.front.getByText('Times', { exact: true }).click();
  await sue.field(NO_SHOW).fill('5');
  await confirm(sue, 'Save');
  await Promise.all([ada.sees('You are in place'), cy.sees('Points: 1')]);
  await sue.sees('Forfeit');

  // Ada sits out, and Eve is the odd one.
  await startRound(sue, 2);
  await ada.sees('You have no game in round 2: Bye, ½ point.');
  await eve.sees('You have no game in round 2: Odd one out, 1 point.');
  await bo('await_text', 'room_title', 'Round 2, board 1');
  await atBoard(cy, 2);
  await resignAndReturn(cy);
  await seesRows(ada, '1 Bo 2');

  await sue.select('Which round', 'Round 1');
  await onBoard(sue, 1, 'Correct the result');
  await sue.pick('Draw (½–½)');
  await confirm(sue, 'Correct the result');
  await seesRows(ada, '1 Bo 1½');
  await bo('await_text', 'my_place', 'Points: 1½');

  await startRound(sue, 3);
  await Promise.all([ada, cy, eve].map((player) => atBoard(player, 3)));
  await bo('await_text', 'room_title', 'Round 3, board');
  await resignAndReturn(eve);
  await sue.pick('Standings');
  await seesRows(sue, '1 Bo 2½');
  await sue.inspect('event-swiss', false);
  await resignAndReturn(cy);

  await bo('await_text', 'progress', 'Finished');
  await bo('await_text', 'my_place', 'You are in place 1. Points: 2½');
  await seesRows(cy, '1 Bo 2½', '2 Ada 2');
  assert.deepEqual(await cy.page.locator('.podium :is(.place-1, .place-2) bdi').allTextContents(), ['Bo', 'Ada']);
  await cy.inspect('event-swiss-finished', false);
  await cy.pick('Log');
  for (const act of ['Sue corrected 0–1 to ½–½', 'Di did not come']) await cy.sees(act);
});
