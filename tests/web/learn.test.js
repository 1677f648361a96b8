import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startServer } from './support/programs.js';
import { seesLine } from './support/training.js';
import { TINY_PHONE, visit } from './support/visitor.js';

/** Clicks a link that opens another tab, and gives that tab's address. */
async function addressBehind(visitor, name) {
  const [tab] = await Promise.all([visitor.page.context().waitForEvent('page'), visitor.link(name).first().click()]);
  await tab.getByRole('grid').waitFor();
  await tab.close();
  return new URL(tab.url()).pathname;
}

test('a guest on a phone reads why a move is wrong or right, in both languages, and keeps their place', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, `${server.url}learn`, TINY_PHONE);
  await ada.link('Winning by fours').waitFor();
  await ada.inspect('course');
  await ada.tap(ada.link('Winning by fours'));
  await ada.play('i8');
  await ada.sees('White blocks that four at H8, and you have no other.');
  await ada.inspect('lesson-wrong', false);
  await ada.press('Show me');
  await ada.page.getByRole('gridcell', { name: 'H8, Hint' }).waitFor();
  await ada.play('h8');
  await ada.play('h11');
  await seesLine(ada, ['h8', 'i8', 'h11']);
  await ada.sees('That is a win by fours');

  await ada.press('中文');
  await ada.sees('连续冲四胜');
  await ada.inspect('lesson-zh', false);
  await ada.press('下一关');
  await ada.cell('k11').and(ada.page.locator('[aria-label*="黑"]')).waitFor();
  await ada.page.reload();
  for (const point of ['h11', 'h8', 'h9']) await ada.play(point);
  await ada.button('下一关').waitFor();
  await ada.tap(ada.link('全部课程'));
  await ada.link(/连续冲四.*2\/3/).waitFor();
});

test('the course ends in a game, whose dialog and prompts lead back to it; progress is kept by player', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, `${server.url}learn/openings`);
  await ada.play('h12');
  await ada.press('Next step');
  await ada.press('Play white');
  await ada.sees("White's stone is far from the play");
  await ada.press('Play black');
  await ada.button('Next step').waitFor();
  await ada.press('Step 6');
  await ada.inspect('lesson');
  await ada.play('c3');
  await ada.press('Finish the course');
  await ada.link(/Fair openings.*3 of 6/).waitFor();

  await ada.playComputer('Ada', async () => {
    await ada.select('Game', 'Renju tournament');
    await ada.inspect('lesson-links');
    assert.equal(await addressBehind(ada, 'What is forbidden?'), '/learn/fouls');
  });
  await ada.sees('Place the first stone on the centre.');
  assert.equal(await addressBehind(ada, 'Why?'), '/learn/openings');
  await ada.play('h8');
  await ada.cell('h8').and(ada.page.locator('[aria-label*="move 1"]')).waitFor();

  await ada.page.goto(`${server.url}learn/five`);
  await ada.play('j8');
  await ada.link('All lessons').click();
  await ada.link(/Fair openings.*3 of 6/).waitFor();
  await ada.press('Not you?');
  await ada.becomeSomeoneElse('Bo');
  await ada.link(/Fair openings.*0 of 6/).waitFor();
});
