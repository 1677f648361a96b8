// A room offers just what the server says that it would take.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { playMoves, startGame, visit } from './support/visitor.js';

const waitFor = (visitor, name, state) => visitor.button(name).and(visitor.page.locator(state)).waitFor();

test('the other seat cannot be freed after an undo to the empty board', async (t) => {
  const { ada, bo } = await startGame(t);
  await ada.button('Free the other seat').waitFor();
  assert.ok(await bo.button('Free the other seat').isHidden());
  await playMoves(ada, bo, 'h8');
  await ada.press('Undo');
  await bo.press('Accept');
  await ada.seesMoves('');
  assert.ok(await ada.button('Free the other seat').isHidden());
});

test('the free seat is offered to a spectator, but not to whoever was just unseated', async (t) => {
  const { invite, ada, bo } = await startGame(t);
  const cy = await visit(t, `${invite}?watch`);
  await cy.seesMoves('');
  assert.ok(await cy.button('Take the free seat').isHidden());
  for (let times = 0; times < 2; times++) await ada.press('Free the other seat');
  await cy.button('Take the free seat').waitFor();
  await bo.sees('You no longer have a seat here');
  assert.ok(await bo.button('Take the free seat').isHidden());
  await bo.page.reload();
  await bo.sees('Free seat');
  assert.ok(await bo.button('Take the free seat').isHidden());
});

test('Resume waits, in its place, while the other player is offline', async (t) => {
  const { invite, ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8 i9');
  await ada.press('Pause');
  await bo.press('Accept');
  await waitFor(ada, 'Resume', ':enabled');
  await bo.page.goto('about:blank');
  await waitFor(ada, 'Resume', ':disabled');
  await ada.sees('you can resume once the pause is 24 hours old');
  await bo.page.goto(invite);
  await ada.press('Resume');
  await playMoves(ada, bo, 'g8');
});

test("a declined offer's button keeps its place, and is disabled until it may be made again", async (t) => {
  const { ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8 i9');
  const place = await ada.button('Draw').boundingBox();
  await ada.press('Draw');
  await bo.press('Decline');
  await ada.sees('Bo declined.');
  assert.ok(await ada.button('Draw').isDisabled());
  assert.deepEqual(await ada.button('Draw').boundingBox(), place);
  assert.ok(await bo.button('Draw').isEnabled());
  await playMoves(ada, bo, 'g8');
  assert.ok(await ada.button('Draw').isEnabled());
});
