// Finding players, their profiles, and challenges.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PASSWORD, chooseFromMenu, connect, member, signIn } from './support/accounts.js';
import { startServer } from './support/programs.js';
import { startProxy } from './support/proxy.js';
import { LARGE, PHONE, playMoves, visit } from './support/visitor.js';

const ODD_NAME = '李/50% off.';

/** Registers the two, and has them play a rated game for each winner given: 0 or 1. The first has black. */
async function playSeries(t, server, names, winners) {
  const players = [];
  for (const name of names) {
    players.push(await connect(t, server, { name }));
    await players.at(-1)({ type: 'register', name, password: PASSWORD });
  }
  for (const winner of winners) {
    const { room } = await players[0]({ type: 'create', settings: { rated: true } });
    await players[1]({ type: 'join', room: room.code });
    await players[0]({ type: 'move', at: 'h8' });
    await players[1]({ type: 'move', at: 'i9' });
    await players[1 - winner]({ type: 'resign' });
    for (const player of players) await player({ type: 'leave' });
  }
}

test('the leaderboard leads to a profile, with its graph, our score and games to search', async (t) => {
  const server = await startServer(t);
  await playSeries(t, server, ['Ada', ODD_NAME], [0, 0, 1, 0]);
  const url = await startProxy(t, server);
  const ada = await visit(t, `${url}players`, LARGE);
  await ada.link('Ada').waitFor();
  await ada.inspect('players');
  await signIn(ada, 'Ada');
  await ada.link(ODD_NAME).click();
  await ada.sees('3 won, 0 drawn, 1 lost');
  await ada.page.reload();
  await ada.page.getByRole('img', { name: 'The rating went from' }).waitFor();
  const games = ada.page.locator('.games:not([aria-busy]) a');
  await games.nth(3).waitFor();
  await ada.press('Our games');
  await ada.select('Result', 'Won');
  await games.first().waitFor();
  assert.equal(await games.count(), 1);
  await ada.inspect('profile');
  await games.click();
  await ada.page.locator('.player .gain').waitFor();
  await ada.inspect('rated-replay');
  await ada.page.goBack();
  await games.getByText('You lost').waitFor();
  assert.equal(await games.count(), 1);
  await ada.field('Opponent').fill('Nobody');
  await ada.page.keyboard.press('Enter');
  await ada.sees('There is no such player.');

  const guest = await visit(t, `${url}players`, { ...PHONE, locale: 'zh-CN' });
  await guest.field('名字的开头').fill('aD');
  await guest.page.locator('.people-list').getByText('Ada').waitFor();
  await guest.inspect('players');
  await guest.tap(guest.link('Ada').first());
  await guest.sees('积分赛局数：4');
  await guest.page.locator('.games a').nth(3).waitFor();
  assert.equal(guest.page.url(), `${url}u/Ada`);
  await guest.inspect('profile');
  await guest.page.goto(`${url}u/%zz`);
  await guest.sees('没有这位棋手');
});

test('a challenge is declined, withdrawn, and accepted; a block stops the next', async (t) => {
  const server = await startServer(t);
  const [ada, bo] = [await member(t, server, 'Ada'), await member(t, server, 'Bo', PHONE)];
  async function challenge() {
    await ada.page.goto(`${server.url}u/bo`);
    await ada.press('Challenge');
    await ada.field('Rated game').check();
    await ada.select('My colour', 'black');
    await ada.button('Challenge').dblclick();
  }
  await bo.goTo('Watch');
  await challenge();
  await ada.sees('Waiting for Bo');
  await ada.inspect('challenge-sent');
  await bo.sees('challenges you');
  await bo.inspect('challenged', false);
  await bo.press('Decline');
  await ada.sees('Bo declined.');
  await ada.inspect('challenge-declined');

  await challenge();
  await bo.sees('challenges you');
  await ada.press('Withdraw the challenge');
  await bo.page.getByText('challenges you').waitFor({ state: 'detached' });

  await challenge();
  await ada.sees('Waiting for Bo');
  await bo.page.reload();
  await bo.press('Accept');
  await playMoves(ada, bo, 'h8 i9');
  await bo.press('Who is here?');
  await bo.press('Block');
  await bo.button('Unblock').waitFor();
  await bo.press('Close');
  await bo.resign();
  await challenge();
  await ada.sees('One of you has blocked the other.');
  await chooseFromMenu(bo, 'My account');
  await bo.press('Unblock');
  await bo.sees('You have blocked nobody.');
});

test('a rated quick match pairs accounts, and a guest cannot pass for one', async (t) => {
  const server = await startServer(t);
  const [ada, bo] = [await member(t, server, 'Ada'), await member(t, server, 'Bo')];
  const impostor = await connect(t, server, { name: 'Bo ✓' });
  await impostor({ type: 'create' });
  await ada.sees('Bo ✓ is waiting');
  assert.equal(await ada.page.locator('.rooms .account-name').count(), 0);
  await ada.seek('Ada', () => ada.field('Rated game').check());
  await bo.seek('Bo', () => bo.field('Rated game').check());
  await ada.sees('Rated · Freestyle');
  await ada.seesMoves('');
  await ada.sees('1500? · you');
  await ada.goTo('Play');
  await ada.page.locator('.live .account-name').first().waitFor();
  await ada.inspect('home-with-accounts');
});
