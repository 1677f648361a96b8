// From a lost game to its losing move, and a better one.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { signIn } from './support/accounts.js';
import { finishGames } from './support/finished_games.js';
import { startServer } from './support/programs.js';
import { makeAccount, seat, startClients } from './support/staff.js';
import { LIGHT_ANALYSIS, isInSight, pointsMarked } from './support/study.js';
import { LARGE, TINY_PHONE, visit } from './support/visitor.js';

test('on a phone, one tap after a lost game shows the losing move, which can be tried again', async (t) => {
  const server = await startServer(t, ...LIGHT_ANALYSIS);
  const ada = await (await startClients(t, server))({ name: 'Ada' });
  const { room } = await ada.ask({ type: 'create', color: 'white' });
  const bo = await visit(t, `${server.url}r/${room.code}`, TINY_PHONE);
  await bo.accept('Bo');
  for (const [index, at] of 'h8 h9 g9 i8 g10 j7 g7 g8 i10 k6 a1 l5'.split(' ').entries()) {
    if (index % 2) await ada.ask({ type: 'move', at });
    else await bo.play(at);
    await bo.cell(at).and(bo.page.locator('[aria-label*="move"]')).waitFor();
  }
  await bo.sees('Ada wins');
  assert.match(await bo.link('Study board').getAttribute('href'), /title=Bo%20vs%20Ada$/);
  await bo.link('Review').tap();
  await bo.sees('This move lost the game');
  await bo.sees('White has a forced win');
  assert.match(await bo.link('What is a').getAttribute('href'), /learn\/(chains|forks)$/);
  assert.ok((await pointsMarked(bo, 'of the forced win')).length > 0);
  for (const part of ['.board', '.chance-graph', '.judgement']) assert.ok(await isInSight(bo, part), part);
  await bo.inspect('review', false);

  await bo.press('Try it again');
  await bo.play('o1');
  await bo.sees('O1 loses');
  await bo.play('a15');
  await bo.sees('A15 loses');
  assert.doesNotMatch(await bo.cell('o1').getAttribute('aria-label'), /move/);
  await bo.press('Show the better move');
  const better = /^\w+/.exec(await bo.page.getByText('was better').textContent())[0];
  await bo.press('Try it again');
  await bo.play(better.toLowerCase());
  await bo.sees(new RegExp(`${better} (holds|wins)!`));

  await bo.press('Play on from here');
  await bo.sees('The computer plays White');
  await bo.page.locator('.tree-move[aria-current] .stone.white').waitFor();
});

test('a replay leads to its review, whose graph and marked moves lead through the game', async (t) => {
  const server = await startServer(t, ...LIGHT_ANALYSIS);
  const [id] = await finishGames(t, server, [{}]);
  const cy = await visit(t, `${server.url}g/${id}`, { ...LARGE, colorScheme: 'dark' });
  await cy.press('Review');
  await cy.sees('This move lost the game');
  await cy.inspect('review', false);
  await cy.page.locator('.chance-graph').click({ position: { x: 1, y: 10 } });
  await cy.seesMoves('');
  await cy.page.keyboard.press('ArrowRight');
  await cy.seesMoves('h8');
  await cy.page.reload();
  await cy.sees('1. Black H8');
  await cy.page.getByRole('button', { name: 'Allowed a forced win' }).last().click();
  await cy.sees('Black has a forced win');
  await cy.press('Study board');
  await cy.page.getByRole('option', { name: '1. Ada vs Bo' }).waitFor({ state: 'attached' });
  await cy.page.keyboard.press('Home');
  await cy.page.waitForURL(/black-$/);
  const { name, password } = makeAccount(server, 'Cy');
  await signIn(cy, name, password);
  await cy.sees('Ada vs Bo');
  await cy.press('Last move');
  await cy.sees('Black wins');
});

test('a move is not said to have lost the game if it allowed no forced win, or if its player won', async (t) => {
  const server = await startServer(t, ...LIGHT_ANALYSIS);
  const ada = await visit(t, `${server.url}board#position=freestyle-15---black-a1h8`);
  await ada.press('Review');
  await ada.sees('The game turned here');
  await ada.sees("1. Black A1: Black's chance fell");

  const [id] = await finishGames(t, server, [{ turns: ['h8 i9 i7 g9 h9 h7 j8 g8 k9 g7 resign'] }]);
  await ada.page.goto(`${server.url}g/${id}?review`);
  await ada.page.getByRole('button', { name: '10. G7' }).click();
  await ada.page.locator('.judgement', { hasText: 'Allowed a forced win 10. White G7' }).waitFor();
});

test('a server without analysis says so, and a rated game holds the board up', async (t) => {
  const server = await startServer(t, '--no-analysis');
  const [id] = await finishGames(t, server, [{}]);
  const cy = await visit(t, `${server.url}g/${id}?review`);
  await cy.sees('Analysis is switched off on this server.');
  await cy.link('Replay').click();
  await cy.sees('Ada wins');
  assert.ok(await cy.button('Review').isHidden());
  await cy.press('Study board');
  await cy.sees('Black wins');
  await cy.sees('Analysis is switched off on this server.');
  assert.ok(await cy.button('Analyse').isDisabled());

  const connect = await startClients(t, server);
  const token = await cy.page.evaluate(() => JSON.parse(sessionStorage['gomoku/token']));
  const players = [await connect({ token }), await connect({ name: 'Di' })];
  for (const [index, { ask }] of players.entries())
    await ask({ type: 'register', name: `Rival ${index}`, password: 'five stones in a row' });
  await seat(...players, { rated: true, undo: false, clock: { initial_ms: 600000 } });
  await cy.page.goto(`${server.url}board#position=freestyle-15---black-a1`);
  await cy.sees('Finish your rated or tournament game first.');
});
