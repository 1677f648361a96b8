// The study board.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { downloadBy } from './support/accounts.js';
import { startServer } from './support/programs.js';
import { LIGHT_ANALYSIS, isInSight, place, pointsMarked, seesTree } from './support/study.js';
import { TINY_PHONE, visit } from './support/visitor.js';

test('on a phone, a pasted record gets a variation and notes, shows a foul, and is mirrored and linked', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, `${server.url}study`, TINY_PHONE);
  await ada.sees('With an account');
  await ada.inspect('study-hub', false);
  await ada.link('Study board').tap();
  await ada.press('Open a record');
  await ada.field('Paste moves').fill('no game at all');
  await ada.press('Open');
  await ada.sees('This record cannot be read');
  await ada.field('Paste moves').fill('h8 a1 i8 a3 j9 a5 j10 a7');
  await ada.select('Rule', 'renju');
  await ada.press('Open');
  assert.deepEqual(await pointsMarked(ada, 'forbidden'), ['j8']);
  const [foul, cell] = await Promise.all([ada.page.getByText('3·3'), ada.cell('j8')].map((each) => each.boundingBox()));
  assert.ok(foul.width <= cell.width);
  await ada.cell('j8').tap();
  await ada.sees('J8 is forbidden to black');

  await ada.press('Previous move');
  await place(ada, 'k8');
  await ada.press('Make main line');
  await seesTree(ada, '1 H8 2 A1 3 I8 4 A3 5 J9 6 A5 7 J10 8 K8 8 A7');
  await ada.pick('Notes');
  await ada.field('Comment').fill('<b>White</b> blocks.');
  await ada.pick('Triangle');
  await ada.cell('j9').tap();
  await ada.press('Mirror');
  await ada.page.reload();
  await ada.seesMoves('h8 o1 g8 o3 f9 o5 f10 e8');
  await ada.sees('<b>White</b> blocks.');
  assert.deepEqual(await pointsMarked(ada, 'Triangle'), ['f9']);
  assert.ok(await isInSight(ada, '.comment'));
  await ada.inspect('study-board');

  await ada.press('Delete from here');
  await seesTree(ada, '1 H8 2 O1 3 G8 4 O3 5 F9 6 O5 7 F10 8 O7');
  await ada.press('Undo the last change');
  await ada.pick('More');
  assert.match(await downloadBy(ada, 'Download SGF'), /W\[eh\].*White<\/b> blocks/s);
  await ada.press('Link to this position');
  const link = await ada.front.getByRole('textbox', { name: 'Link to this position' }).inputValue();
  const bo = await visit(t, link);
  await bo.seesMoves('h8 o1 g8 o3 f9 o5 f10 e8');
  await bo.page.goto(`${link}z99`);
  await bo.sees('The link to the position is cut short or mistyped.');
});

test('a position that is set up is analysed, played through, played on and pictured', async (t) => {
  const server = await startServer(t, ...LIGHT_ANALYSIS);
  const ada = await visit(t, `${server.url}board`);
  await ada.press('Set up a position');
  await place(ada, 'h8 i8 j8 k9 k10');
  await ada.pick('White');
  await place(ada, 'g8 a1');
  await ada.page.reload();
  await ada.pick('Erase');
  await place(ada, 'a1');
  await ada.inspect('editor', false);
  await ada.press('Use it');
  await ada.press('Analyse');
  await ada.sees('Black has a forced win by fours.');
  assert.deepEqual(await pointsMarked(ada, 'stone 1 of the forced win'), ['k8']);
  await ada.inspect('forced-win', false);
  const [picture] = await Promise.all([ada.page.waitForEvent('download'), ada.press('Picture')]);
  assert.equal(readFileSync(await picture.path()).toString('latin1', 1, 4), 'PNG');
  await ada.press('Play it through');
  await ada.sees('White to play');
  await ada.page.keyboard.press('ArrowRight');
  await ada.page.locator('.tree-move[aria-current]', { hasText: '2 L8' }).waitFor();

  const dropped = await ada.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['(;GM[4]SZ[15]PB[Ada]PW[Bo];B[hh];W[ig](;B[gg])(;B[ii];B[aa]))'], 'game.sgf'));
    return data;
  });
  await ada.page.dispatchEvent('main', 'drop', { dataTransfer: dropped });
  await ada.sees('a colour moves twice');
  await ada.press('OK');
  await ada.sees(/Black \d+%, White \d+%/);
  assert.ok((await pointsMarked(ada, '%')).length > 1);
  await ada.inspect('best-moves', false);

  await ada.press('Play the computer');
  await ada.pick('1');
  await ada.press('Start');
  await place(ada, 'a1');
  await ada.page.locator('.tree-move[aria-current]', { hasText: '5 ' }).waitFor();
  await ada.press('Review');
  await ada.page.getByRole('button', { name: '4. A1' }).waitFor();
  await ada.press('Back to the board');
  await ada.select('Chapter', 'Chapter 1');
  assert.deepEqual(await pointsMarked(ada, 'White'), ['g8']);
});
