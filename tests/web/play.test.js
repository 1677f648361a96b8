import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startDesktop, startServer } from './support/programs.js';
import { LARGE, PHONE, playMoves, startGame, visit } from './support/visitor.js';

test('a browser and the desktop client play a game with an undo, while another browser watches', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  const invite = await ada.createRoom('Ada');
  const ming = startDesktop(t, invite.replace('gomoku.test', '127.0.0.1'), '--name', '小明');
  await ming('await_text', 'headline', 'Black to play');
  const cy = await visit(t, `${invite}?watch`);

  const exchange = async (black, white) => {
    await ada.play(black);
    await ming('point', white);
  };
  await exchange('h8', 'a1');
  await exchange('c3', 'a3');
  await cy.seesMoves('h8 a1 c3 a3');
  await ada.seesMoves('h8 a1 c3 a3');
  await ada.press('Undo');
  await cy.sees('Ada asks to take back C3, A3.');
  await ming('click', 'accept_offer');
  await ming('await_moves', 'h8 a1');
  await cy.seesMoves('h8 a1');

  await ming('enter', 'chat_input', '好棋');
  await cy.sees('小明 好棋');
  await exchange('i8', 'a3');
  await exchange('j8', 'a5');
  await exchange('k8', 'a7');
  await ada.play('l8');
  await ada.sees('You win!');
  await cy.sees('Ada wins as Black');
  await ming('await_text', 'headline', 'Ada wins');
});

test('on a phone the first tap only aims, and the second plays', async (t) => {
  const { ada, bo } = await startGame(t, PHONE);
  await ada.sees('Your turn');
  assert.ok((await ada.page.locator('.board').boundingBox()).width > 340, 'the board fills the width');
  await ada.cell('g7').tap();
  await ada.sees('Tap G7 again');
  await ada.cell('h8').tap();
  await ada.sees('Tap H8 again');
  await ada.cell('h8').tap();
  await bo.seesMoves('h8');
  await playMoves(bo, ada, 'a1 i8 o15 j8 a15 k8 o1 l8');
  await ada.sees('You win!');
});

test('the keyboard alone can play, and a screen reader is told each move', async (t) => {
  const { ada, bo } = await startGame(t);
  await ada.cell('h8').and(ada.page.locator(':focus')).waitFor();
  for (const key of ['ArrowUp', 'ArrowLeft', 'Enter']) await ada.page.keyboard.press(key);
  await bo.page.getByRole('gridcell', { name: 'G9, Black, move 1' }).waitFor();
  assert.equal(await bo.page.locator('main [aria-live]').textContent(), 'Black G9');

  await bo.button('Draw').press('Enter');
  await bo.sees('You offered a draw.');
  // The focus is back on the board, where an Enter too many only aims.
  await bo.page.keyboard.press('Enter');
  await bo.sees('Tap H8 again');
  for (const key of ['ArrowDown', 'Enter']) await bo.page.keyboard.press(key);
  await ada.seesMoves('g9 h7');

  await ada.button('Decline').press('Enter');
  await ada.cell('g9').and(ada.page.locator(':focus')).waitFor();
});

test('a reload and a restart of the server keep the seat', async (t) => {
  const { server, ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8 i9');
  await ada.page.reload();
  await playMoves(ada, bo, 'g8');

  await server.kill();
  await bo.sees('Reconnecting');
  await ada.sees('Reconnecting');
  await server.launch();
  await playMoves(bo, ada, 'j9 f8');
  await bo.seesMoves('h8 i9 g8 j9 f8');
});

test('a phone that wakes with a dead socket reconnects, and its move is not lost', async (t) => {
  const { server, ada, bo } = await startGame(t, PHONE);
  await ada.sees('Your turn');
  server.silence();
  await ada.play('h8');
  for (const { page } of [ada, bo]) await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await bo.seesMoves('h8');
});

test('offers are declined, withdrawn and accepted, and a game is resigned', async (t) => {
  const { ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8');
  await ada.press('Draw');
  await bo.press('Decline');
  await ada.sees('Bo declined.');
  await ada.press('Undo');
  await ada.press('Withdraw');
  await bo.sees('Ada withdrew the offer.');
  await bo.press('Draw');
  await ada.press('Accept');
  await bo.sees("It's a draw");

  await bo.press('New game');
  await ada.press('Accept');
  await playMoves(bo, ada, 'c3');
  await ada.press('Resign');
  await ada.press('Resign');
  await bo.sees('White resigned.');
  assert.deepEqual(await bo.page.locator('.score').allTextContents(), ['½', '1½']);
});

test('an absent opponent can be claimed against after a countdown', async (t) => {
  const { ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8 i9 g8');
  await bo.page.close();
  await ada.sees(/Your opponent has \d+ s to come back/);
  assert.ok(await ada.button('Claim the win').isDisabled());
});

test('a spectator steps back while the game goes on, and stays for the rematch', async (t) => {
  const { server, ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8 i9 g8');
  const cy = await visit(t, server.url);
  await cy.page.getByRole('button', { name: 'Ada vs Bo' }).click();
  await cy.seesMoves('h8 i9 g8');
  await ada.sees('Watching: 1');
  await cy.press('Previous move');
  for (const language of ['中文', 'English']) await cy.press(language);
  await playMoves(bo, ada, 'j9');
  await cy.sees('Looking back at move 2 of 4');
  await cy.seesMoves('h8 i9');
  await cy.page.keyboard.press('End');
  await cy.seesMoves('h8 i9 g8 j9');

  await cy.press('Previous move');
  await ada.press('New game');
  await bo.press('Accept');
  await ada.seesMoves('');
  await ada.play('a1');
  await cy.seesMoves('a1');
  await cy.page.reload();
  await cy.seesMoves('a1');
});

test('markup in a name or in the chat stays text', async (t) => {
  const markup = '<img src=x onerror=alert(1)>';
  const server = await startServer(t);
  const host = await visit(t, server.url);
  const invite = await host.createRoom(markup);
  const guest = await visit(t, server.url);
  await guest.sees('<img src=x oner… is waiting');
  await guest.page.goto(invite);
  await guest.accept('Bo');
  await host.sees('Your turn');
  await host.say(markup);
  await guest.page.getByRole('log').getByText(`${markup} ${markup}`).waitFor();
  assert.equal(await guest.page.locator('.name').first().textContent(), markup);
  assert.equal(await guest.page.locator('main img').count(), 0);
});

test('spectators cannot coach, and the chat can be muted', async (t) => {
  const { invite, ada, bo } = await startGame(t);
  await bo.say('good luck');
  await ada.sees('good luck');
  const cy = await visit(t, `${invite}?watch`);
  await cy.sees('Bo good luck');
  await cy.say('try h8');
  await cy.sees('(watching) try h8');
  await bo.say('your move');
  await ada.sees('your move');
  assert.doesNotMatch(await ada.page.getByRole('log').textContent(), /h8/);

  await ada.press('Mute');
  assert.equal(await ada.page.getByRole('log').textContent(), '');
  await ada.press('Unmute');
  await ada.sees('your move');
});

test('a server without chat shows none', async (t) => {
  const { bo } = await startGame(t, LARGE, { flags: ['--no-chat'] });
  assert.equal(await bo.page.getByRole('log').count(), 0);
});

test('a stone sounds until the sounds are muted', async (t) => {
  const { ada, bo } = await startGame(t);
  await bo.page.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.stop = () => window.notes++;
  });
  await playMoves(ada, bo, 'h8');
  const notes = await bo.page.evaluate(() => window.notes);
  assert.ok(notes > 0);
  await bo.press('Mute the sounds');
  await playMoves(bo, ada, 'i9');
  assert.equal(await bo.page.evaluate(() => window.notes), notes);
});
