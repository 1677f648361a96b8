import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startServer } from './support/programs.js';
import { PHONE, visit } from './support/visitor.js';

const seesMoveCount = ({ page }, count) =>
  page.waitForFunction((wanted) => document.querySelectorAll('.moves li').length === wanted, count);

async function playAnywhere(visitor) {
  await visitor.play(await visitor.page.locator('.playable').first().getAttribute('data-point'));
}

test('a first visitor plays the computer, which grants all but a draw, and replays the game', async (t) => {
  const ada = await visit(t, (await startServer(t)).url, PHONE);
  await ada.playComputer('Ada', async () => {
    await ada.pick('1');
    await ada.inspect('computer-dialog');
  });
  assert.deepEqual(await ada.page.locator('.name').allTextContents(), ['Ada', 'Computer']);
  await ada.sees('White · level 1');
  for (const absent of ['Invite', 'Invite a friend', 'Free the other seat']) {
    assert.ok(await ada.button(absent).isHidden(), absent);
  }
  await ada.play('h8');
  await seesMoveCount(ada, 2);
  await ada.press('Undo');
  await ada.seesMoves('');
  await ada.play('g7');
  await seesMoveCount(ada, 2);
  await ada.press('Draw');
  await ada.sees('The computer never agrees to a draw.');
  await ada.inspect('computer');
  await ada.press('Pause');
  await ada.sees('The computer waits until you resume.');
  await ada.press('Resume');
  await playAnywhere(ada);
  await seesMoveCount(ada, 4);

  await ada.press('New game');
  await ada.sees('Call this game off, and start again?');
  await ada.press('New game');
  await ada.seesMoves('');
  await ada.play('h8');
  await seesMoveCount(ada, 2);
  await ada.resign();
  assert.ok(await ada.button('Free the other seat').isHidden());
  await ada.link('Replay').click();
  await ada.sees('Share and save');
  await ada.sees('White · level 1');
  await ada.press('Back to the room');
  await ada.press('New game');
  await ada.sees('White · you');
  await seesMoveCount(ada, 1);

  await ada.goTo('Watch');
  await ada.link('Ada vs Computer (level 1) You lost').waitFor();
  await ada.link('Ada vs Computer (level 1) Called off').waitFor();
  await ada.press('中文');
  await ada.link('Ada 对 电脑（1 级） 你负').waitFor();
});

test('the level, colour and rules are remembered, and the computer does its part of an opening', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  await ada.playComputer('Ada', async () => {
    for (const key of ['Tab', 'ArrowRight']) await ada.page.keyboard.press(key);
    await ada.select('My colour', 'white');
    await ada.select('Game', 'Gomoku tournament');
    await ada.field('Show in the public lists').uncheck();
  });
  await ada.press('Play white');
  await playAnywhere(ada);
  await seesMoveCount(ada, 5);

  await ada.page.goto(server.url);
  await ada.playComputer('Ada', async () => assert.ok(!(await ada.field('Show in the public lists').isChecked())));
  await ada.sees('Black · level 3');
  await ada.sees('Standard · Swap2 · 15×15 · 10 min + 5 s');
});
