// Tournaments on real boards, where the arbiter has the only screen.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { downloadBy } from './support/accounts.js';
import { seesRows, startClub, startRound, stateOf } from './support/events.js';
import { SETUPS, confirm } from './support/staff.js';
import { PHONE, visit } from './support/visitor.js';

const HOSTILE = '<img src=x onerror=alert(1)>';
const idOf = ({ page }) => page.url().split('/').at(-1);
const numbered = (count) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`);

/** The rows that the button puts on paper. */
async function printed(visitor, button, name) {
  const { page } = visitor;
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await visitor.press(button);
  await page.emulateMedia({ media: 'print' });
  await visitor.inspect(name);
  assert.equal(await page.locator('button:visible, nav:visible').count(), 0);
  const rows = await page.locator('tbody tr:visible').allInnerTexts();
  await page.emulateMedia({ media: 'screen' });
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  return rows.map((row) => row.replace(/\s+/g, ' ').trim());
}

test('on a dark phone, in Chinese: from a pasted list to printed pairings and a podium', async (t) => {
  const [, screen, say] = SETUPS[1];
  const { sue } = await startClub(t, screen);
  await sue.sees(say('There are no tournaments here yet.'));
  await sue.inspect('events-none');
  await sue.press(say('New tournament'));
  await sue.field(say('Name of the tournament')).fill('冬季杯');
  await sue.select(say('Played|where'), 'hall');
  await sue.field(say('Rounds')).fill('2');
  await sue.inspect('event-form');
  await sue.press(say('Create'));

  await sue.press(say('Add entrants'));
  await sue
    .field(say('Names'))
    .fill(
      '序号\t姓名\t等级分\n1\t张三\t1900\n2\t李四\t1800\n3\t欧阳娜娜\t1700\n4\t王五\t1600\n5\t赵六\t\n6\t张三\t1900',
    );
  await sue.sees(say('Twice in the list: tick it only for a namesake'));
  await sue.inspect('event-paste');
  await confirm(sue, say('Add them'));
  await sue.sees(say('Entrants: {count}', { count: 5 }));
  await sue.inspect('event-entrants');

  const enter = async (board, result) => {
    const name = `${say('Board {board}', { board })}: ${result}`;
    await sue.press(name);
    await sue.page.getByRole('button', { name, pressed: true }).waitFor();
  };
  await sue.press(say('Pair round {round}', { round: 1 }));
  await sue.press(`${say('Swap who opens')}: ${say('Board {board}', { board: 2 })}`);
  await sue.inspect('event-draft');
  await confirm(sue, say('Start round {round}', { round: 1 }));
  assert.deepEqual(await printed(sue, say('Print'), 'event-paper'), [
    '1 张三 欧阳娜娜',
    '2 李四 王五',
    `赵六 ${say('Odd one out, 1 point')}`,
  ]);
  await enter(1, '1–0');
  await sue.inspect('event-results');
  await enter(2, '½–½');
  await sue.press(say('Pair round {round}', { round: 2 }));
  await sue.page.locator('.draft li').first().waitFor();
  await confirm(sue, say('Start round {round}', { round: 2 }));
  await enter(1, '0–1');
  await enter(2, '1–0');

  assert.match(await sue.page.locator('.podium .place-1').innerText(), /张三/);
  await sue.pick(say('Standings'));
  await seesRows(sue, '1 张三 1900 2');
  await sue.inspect('event-podium');
  assert.equal((await printed(sue, say('Print'), 'event-paper-standings')).length, 5);
  await sue.pick(say('Crosstable'));
  await sue.inspect('event-crosstable');
  assert.match(await downloadBy(sue, 'CSV'), /^\uFEFF[^]*欧阳娜娜/);
});

test('results go in by keyboard, a round is taken back, and a dead end is paired by hand', async (t) => {
  const { sue, hold } = await startClub(t);
  const event = await hold(
    { system: 'swiss', rounds: 5, online: false, name: HOSTILE, about: HOSTILE },
    HOSTILE,
    'Bo',
    'Cy',
    'Di',
  );
  await sue.sees('a Swiss can run out of pairings');
  await startRound(sue, 1);
  await sue.press('More…');
  await sue.press('Take back round 1');
  await confirm(sue, 'Take it back');
  for (const round of [1, 2, 3]) {
    await startRound(sue, round);
    await sue.button('Board 1: 1–0').focus();
    await sue.page.keyboard.type('1=');
  }
  await sue.press('Board 2: 0–1');
  await sue.sees('The result so far is ½–½.');
  await sue.inspect('event-correction', false);
  await confirm(sue, 'Correct the result');

  await startRound(sue, 4, async () => {
    await sue.sees('No pairing is left that keeps the rules.');
    await sue.press('Start round 4');
    await sue.sees('Pair at least two players.');
    for (const name of ['Cy', HOSTILE]) await sue.press(name);
    await sue.sees('They have met already');
    await sue.select('Bye: Bo', 'half');
    await sue.inspect('event-dead-end', false);
  });
  const { pairings } = await event.state();
  assert.deepEqual(
    pairings.map(({ games }) => games.map(({ result }) => result).join()),
    ['1-0,draw', '1-0,draw', '1-0,0-1', ''],
  );
  assert.deepEqual([pairings[3].games[0].opener, pairings[3].games[0].other], [3, 1]);
  assert.deepEqual(pairings[3].byes.map(({ kind }) => kind).sort(), ['half', 'zero']);

  await event.ask({ type: 'tell_players', text: HOSTILE });
  await sue.sees(`From the arbiter: ${HOSTILE}`);
  for (const tab of ['Standings', 'Crosstable', 'Entrants', 'Log', 'Pairings']) {
    await sue.pick(tab);
    await sue.page.locator('.event-tabs').getByText(HOSTILE).first().waitFor();
    assert.equal(await sue.page.locator('main img').count(), 0);
  }
  await sue.inspect('event-hall');
});

test('a list that is cut off halfway adds nobody twice, and comes back from its TRF', async (t) => {
  const { server, sue, hold } = await startClub(t);
  const event = await hold({ system: 'swiss', rounds: 3, online: false });
  const names = numbered(120).map((name) => `${name} Ødegård`);
  await sue.press('Add entrants');
  await sue.field('Names').fill(names.join('\n'));
  await sue.page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text);
      if (!text.includes('Player 7 ')) return;
      WebSocket.prototype.send = send;
      this.onmessage = null;
      this.close();
    };
  });
  await sue.button('Add them').dblclick();
  await sue.page.locator('dialog .problem.passing').waitFor({ state: 'attached' });
  await sue.page.locator('.banner:empty').waitFor({ state: 'attached' });
  await confirm(sue, 'Add them');
  const namesIn = ({ entrants }) => entrants.map(({ name }) => name);
  assert.deepEqual(namesIn(await event.state()), names);

  await startRound(sue, 1);
  const trf = await downloadBy(sue, 'TRF');
  await sue.goTo('Tournaments');
  await sue.press('Import a TRF file');
  const choose = (text) =>
    sue.field('TRF file').setInputFiles({ name: 'cup.trf', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await choose('Name,Rating\nAnn,1500\n');
  await sue.press('Import');
  await sue.sees('This file cannot be imported: ');
  await choose(`\uFEFF${trf}`);
  await sue.press('Import');
  await sue.sees('Games without a result: 60');
  assert.notEqual(idOf(sue), event.id);
  assert.deepEqual(namesIn(await stateOf(server, idOf(sue))).sort(), names.sort());

  const phone = await visit(t, sue.page.url(), PHONE);
  await phone.sees('1–50 of 60');
  await phone.field('Find a name').fill('player 77 ød');
  await phone.page.locator('.pairing').nth(1).waitFor({ state: 'detached' });
  await phone.sees('Player 77 Ødegård');
});

test('a knockout has a deciding game, and a round robin its crosstable', async (t) => {
  const { sue, hold } = await startClub(t);
  const cup = await hold({ system: 'knockout', online: false }, 'Ada', 'Bo', 'Cy', 'Di', 'Eve');
  await startRound(sue, 1);
  await sue.press('Board 1: ½–½');
  await sue.sees('Deciding game');
  await sue.press('Board 2: 1–0');
  await startRound(sue, 2);
  await sue.pick('Bracket');
  await cup.ask({ type: 'set_result', round: 2, board: 1, result: '1-0' });
  await sue.page.locator('.bracket > :nth-child(2) .through').waitFor();
  assert.match(await sue.page.locator('.bracket > :first-child').innerText(), /Di\s+½ 0\s+Eve\s+½ 1/);
  await sue.inspect('event-bracket');

  const league = await hold({ system: 'round_robin', online: false }, 'Ada', 'Bo', 'Cy');
  for (const round of [1, 2, 3]) {
    await league.ask({ type: 'pair_round' });
    await league.ask({ type: 'set_result', round, board: 1, result: round === 1 ? 'draw' : '1-0' });
  }
  await sue.page.locator('.podium').waitFor();
  await sue.pick('Crosstable');
  await seesRows(sue, '1 Cy  1 ½ 1½');
  await sue.inspect('event-round-robin');
});
