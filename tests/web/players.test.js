// Who a browser is: its tabs, its several users, and their other devices.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { startDesktop, startServer } from './support/programs.js';
import { PHONE, playMoves, scan, startGame, visit } from './support/visitor.js';

test('a QR code makes a phone the same player in mid-game, once', async (t) => {
  const { ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8');
  await bo.press('Bo');
  await bo.press('Continue on another device');
  const link = await scan(bo);
  const phone = await visit(t, link, PHONE);
  await phone.press('Continue');
  await bo.sees('Done');
  await playMoves(phone, ada, 'i9');
  await phone.button('Bo').waitFor();

  const thief = await visit(t, link);
  await thief.press('Continue');
  await thief.sees('wrong, used or expired');
});

/** The names under "Who is playing?". */
async function knownNames(visitor) {
  await visitor.page.locator('header .who').click();
  const names = await visitor.page.locator('dialog [aria-current]').allTextContents();
  await visitor.press('Close');
  return names;
}

test('a device code for a player whom the browser knows by another token doubles nobody, in any tab', async (t) => {
  const { server, ada, bo } = await startGame(t);
  const [{ id }] = await bo.page.evaluate(() => JSON.parse(localStorage['gomoku/players']));
  const phone = await visit(t, `${server.url}healthz`, PHONE);
  await phone.page.evaluate((id) => {
    localStorage['gomoku/players'] = JSON.stringify([
      { name: 'Cy', token: 'of-cy' },
      { id, name: 'Bo', token: 'earlier' },
    ]);
    sessionStorage['gomoku/token'] = '"earlier"';
  }, id);
  for (const button of ['Bo', 'Continue on another device']) await bo.press(button);
  const second = await phone.openTab(await scan(bo));
  await second.press('Continue');
  await second.sees('White · you');
  assert.deepEqual(await knownNames(second), ['Bo', 'Cy']);

  await second.press('Bo');
  await second.press('Cy'); // So that Bo is not the latest, whom any tab would take.
  await phone.page.goto(ada.page.url());
  await phone.press('Return to my seat');
  await playMoves(ada, phone, 'h8 i9');
});

test('a player stored by an old page without an id keeps their seat, and one entry after a device code', async (t) => {
  const { ada, bo } = await startGame(t);
  await bo.page.evaluate(() => {
    const [{ name, token }] = JSON.parse(localStorage['gomoku/players']);
    localStorage['gomoku/players'] = JSON.stringify([{ name, token }]);
  });
  await bo.page.reload();
  await playMoves(ada, bo, 'h8 i9');
  for (const button of ['Bo', 'Continue on another device']) await bo.press(button);
  const second = await bo.openTab(await scan(bo));
  await second.press('Continue');
  await playMoves(ada, second, 'g8 j10');
  await bo.press('Close');
  assert.deepEqual(await knownNames(bo), ['Bo']);
  await playMoves(ada, bo, 'f8 k11');
});

test("the desktop client's code, typed on the page, leads to its game", async (t) => {
  const server = await startServer(t);
  const desktop = startDesktop(t, server.address, '--name', 'Ada', '--create');
  await desktop('await_text', 'headline', 'Waiting');
  await desktop('menu', 'Continue on &another device…');
  const code = await desktop('await_text', 'device_code', '-');
  const phone = await visit(t, server.url, PHONE);
  await phone.press('Guest');
  await phone.press('Continue from another device');
  await phone.field('Code').fill(code.toLowerCase());
  await phone.press('Continue');
  await phone.sees('Black · you');
});

test('a shared computer switches player, and each keeps their seats', async (t) => {
  const server = await startServer(t);
  const user = await visit(t, server.url);
  await user.createRoom('Ada');
  await user.press('Close');
  await user.press('Ada');
  await user.becomeSomeoneElse('Bo');
  await user.sees('Ada invites you');
  await user.accept('Bo');
  await user.press('Bo');
  await user.press('Ada');
  await user.play('h8');
  await user.seesMoves('h8');
});

test('the start page says who plays, and no typed name renames, switches or doubles a player unasked', async (t) => {
  const server = await startServer(t);
  const user = await visit(t, server.url);
  await user.createRoom('Alice');
  await user.page.goBack();
  await user.sees('Playing as Alice');
  await user.press('Create a room');
  await user.button('Create').waitFor();
  assert.ok(await user.field('Your name').isHidden());
  await user.press('Cancel');
  await user.press('Not you?');
  await user.becomeSomeoneElse('Kid');
  await user.button('Join').waitFor();

  for (const button of ['Not you?', 'Someone else']) await user.press(button);
  await user.field('Your name').fill(' a LICE');
  await user.press('Continue');
  await user.page.getByRole('dialog', { name: 'Are you Alice?' }).getByRole('button', { name: 'No' }).click();
  await user.sees('Choose another name');
  await user.press('Continue');
  await user.press('Yes, that is me');
  await user.button('Return').waitFor();

  for (const button of ['Not you?', 'Change my name']) await user.press(button);
  await user.field('Your name').fill('Mum');
  await user.press('Change');
  await user.sees('Playing as Mum');
  await user.button('Return').waitFor();
  await user.press('Not you?');
  assert.deepEqual(await user.page.locator('dialog [aria-current]').allTextContents(), ['Mum', 'Kid']);

  // With nobody playing, a name is asked for again, and the others' names are known there too.
  for (const button of ['Forget this player', 'Forget', 'Create a room']) await user.press(button);
  await user.field('Your name').fill('kid');
  for (const button of ['Create', 'Yes, that is me']) await user.press(button);
  await user.sees('Link to play');
  await user.page.goBack();
  await user.sees('Playing as Kid');

  for (const button of ['Not you?', 'Someone else']) await user.press(button);
  await user.field('Your name').fill('Gran');
  await user.page.reload();
  for (const button of ['Not you?', 'Someone else']) await user.press(button);
  assert.equal(await user.field('Your name').inputValue(), 'Gran');
  await user.press('Cancel');

  // Namesakes, as an older page has left them.
  await user.page.evaluate(() => {
    const older = ['~2', '~1'].map((token) => ({ name: 'Kid', token }));
    localStorage.setItem('gomoku/players', JSON.stringify([...JSON.parse(localStorage['gomoku/players']), ...older]));
  });
  await user.press('Not you?');
  const captions = await user.page.locator('dialog [aria-current]').allTextContents();
  assert.match(captions.join('|'), /^Kid \(last used \d+ \w+ \d{4}.*\)\|Kid \(no\. 3\)\|Kid \(no\. 2\)$/);
  await user.inspect('namesakes');
});

test("an invite in a new tab does not lead into the latest player's seat unasked", async (t) => {
  const server = await startServer(t);
  const mum = await visit(t, server.url, PHONE);
  const invite = await mum.createRoom('Mum');
  const kid = await mum.openTab(invite);
  await kid.sees('Playing as Mum');
  await kid.inspect('door-own-seat');
  await kid.press('Not you?');
  await kid.becomeSomeoneElse('Kid');
  await kid.press('Play');
  await playMoves(mum, kid, 'h8 i9');

  const later = await kid.openTab(`${invite}?watch`);
  await later.press('Return to my seat');
  await later.sees('White · you');

  // Kid is the latest, and so the first in the list, but Enter takes this tab's player. A reload chooses nobody.
  await mum.press('Mum');
  assert.deepEqual(await mum.page.locator('dialog [aria-current]').allTextContents(), ['Kid', 'Mum']);
  assert.equal(await mum.page.locator(':focus').textContent(), 'Mum');
  await mum.page.keyboard.press('Enter');
  await kid.page.reload();
  await kid.sees('White · you');
  await later.page.close();
  const last = await kid.openTab(server.url);
  assert.equal(await last.page.locator('.playing-as strong').textContent(), 'Playing as Mum');
});

test("a name typed at an invite is still the one seated, though another tab names the browser's player", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  const invite = await ada.createRoom('Ada');
  const mum = await visit(t, server.url);
  await mum.sees('Ada');
  const kid = await mum.openTab(invite);
  await kid.introduce('Kid');
  await mum.playComputer('Mum');
  await kid.button('Mum').waitFor();
  assert.ok(await kid.field('Your name').isVisible());
  await kid.press('Play');
  await kid.sees('White · you');
  await ada.sees('Kid');
  await mum.press('Mum');
  assert.deepEqual(await mum.page.locator('dialog [aria-current]').allTextContents(), ['Kid', 'Mum']);
});

test("a room's password serves only the player who gave it, and is forgotten with them in every tab", async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  const link = `${await ada.createRoom('Ada', () => ada.field('Password').fill('sesame'))}?watch`;
  const user = await visit(t, server.url);
  await user.press('Guest');
  await user.becomeSomeoneElse('Mum');
  const [second, away] = [await user.openTab(link), await user.openTab(link)];
  const watch = async (tab) => {
    await tab.field('Password').fill('sesame');
    await tab.press('Watch');
    await tab.seesMoves('');
  };
  await user.page.goto(link);
  for (const tab of [user, second, away]) await watch(tab);
  await away.page.goto(`${server.url}healthz`);

  await user.press('Mum');
  await user.becomeSomeoneElse('Kid');
  await user.field('Password').waitFor();
  for (const button of ['Mum', 'Forget this player', 'Forget']) await second.press(button);
  await away.page.goto(link);
  for (const tab of [second, away]) {
    await tab.field('Password').waitFor();
    assert.doesNotMatch(await tab.page.evaluate(() => JSON.stringify(sessionStorage)), /sesame/);
  }
});

test('a stored name that the server no longer takes is asked for anew, and the seat stays', async (t) => {
  const server = await startServer(t);
  const ada = await visit(t, server.url);
  await ada.createRoom('Ada');
  await ada.page.evaluate(() =>
    localStorage.setItem('gomoku/players', localStorage.getItem('gomoku/players').replace('Ada', '\u2800')),
  );
  await ada.page.reload();
  await ada.field('Your name').fill('\u00ad');
  await ada.press('Continue');
  await ada.sees('That name cannot be shown.');
  await ada.field('Your name').fill('Ida');
  await ada.press('Continue');
  await ada.sees('Black · you');
  await ada.button('Ida').waitFor();
});

test('a spectator takes the free seat as another player', async (t) => {
  const server = await startServer(t);
  const host = await visit(t, server.url);
  const invite = await host.createRoom('Ada');
  const user = await visit(t, server.url);
  await user.createRoom('Bo');
  await user.page.goto(`${invite}?watch`);
  for (const button of ['Take the free seat', 'Not you?']) await user.press(button);
  await user.becomeSomeoneElse('Cy');
  await user.press('Take the free seat');
  await user.accept('Cy');
  await user.sees('White · you');
  await host.sees('Cy');
});

test('a second tab learns the name, and forgets the player, with the first', async (t) => {
  const server = await startServer(t);
  const first = await visit(t, server.url);
  await first.sees('No rooms here yet');
  const second = await first.openTab(server.url);
  await second.sees('No rooms here yet');
  await first.createRoom('Ada');
  await first.press('Close');
  await second.button('Ada').waitFor();

  for (const button of ['Ada', 'Forget this player', 'Forget']) await first.press(button);
  await second.button('Guest').waitFor();
  await second.page.reload();
  await second.button('Join').waitFor();
});

test('a server that ran on the wrong data for a while costs nobody their seat', async (t) => {
  const { server, ada, bo } = await startGame(t);
  await playMoves(ada, bo, 'h8');
  await server.kill();
  await server.launch('wrong');
  for (const player of [ada, bo]) await player.sees('has closed');
  await server.kill();
  await server.launch();
  for (const player of [ada, bo]) await player.page.reload();
  await playMoves(bo, ada, 'i9 g8');
  await bo.press('Bo');
  assert.equal(await bo.page.getByRole('dialog').getByRole('button', { name: 'Bo', exact: true }).count(), 1);
});

test('after a drop, a device code gives way to one that works, and is itself void', async (t) => {
  const { server, bo } = await startGame(t);
  await bo.press('Bo');
  await bo.press('Continue on another device');
  await bo.sees('It works once');
  const shown = bo.page.locator('.device-code', { hasText: '-' });
  const old = await shown.textContent();
  server.cut();
  const fresh = await shown.filter({ hasNotText: old }).textContent();
  const phone = await visit(t, `${server.url}#device=${old}`, PHONE);
  await phone.press('Continue');
  await phone.sees('wrong, used or expired');
  await (await phone.openTab(`${server.url}#device=${fresh}`)).press('Continue');
  await bo.sees('Done');
});

test('a wrong device code is explained, and leaves the room alone', async (t) => {
  const { ada, bo } = await startGame(t);
  await bo.press('Bo');
  await bo.press('Continue from another device');
  await bo.field('Code').fill('AAAA-BBBB');
  await bo.press('Continue');
  await bo.sees('wrong, used or expired');
  await bo.press('Cancel');
  await playMoves(ada, bo, 'h8 i9');
});

test("a player's bare board is a spectator", async (t) => {
  const { invite, ada, bo } = await startGame(t);
  await ada.openTab(`${invite}?watch&bare`);
  await bo.sees('Watching: 1');
  await ada.page.close();
  await bo.sees('Ada is offline');
});
