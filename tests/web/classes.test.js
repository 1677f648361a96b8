// A teacher's screens.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';

import { exactField, storedIn, submitCredentials } from './support/accounts.js';
import { startServer } from './support/programs.js';
import { SETUPS, confirm, makeAccount, manage, play, seat, startClients, visitAs } from './support/staff.js';
import { LARGE, PHONE, visit } from './support/visitor.js';

const SPREADSHEET =
  'Class 5B\t\t\r\nNo.\tName\tBorn\r\n1\tAnn Lee\t2016\r\n\r\n2\t王小明\t2016\r\n3\t<b>Cy</b>\t2015\r\n';

/** Waits until there are so many, and no more are to come. */
async function readCards({ page }, count) {
  const cards = page.locator('.login-card');
  await cards.nth(count - 1).waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'hidden' });
  const values = await cards.evaluateAll((all) =>
    all.map((card) => [...card.querySelectorAll('dd')].map((dd) => dd.textContent)),
  );
  assert.equal(values.length, count);
  return values.map(([name, password]) => ({ name, password }));
}

/** Ms Lee at the page of her class, whose pupils have these names. */
async function startClass(t, names, options = PHONE) {
  const server = await startServer(t);
  const login = makeAccount(server, 'Ms Lee', '--teaches', 'yes');
  const connect = await startClients(t, server);
  const { ask } = await connect({ login });
  const { id } = (await ask({ type: 'create_class', name: '5B' })).class.class;
  const cards = names.length > 0 ? (await ask({ type: 'add_pupils', class: id, names })).login_cards.cards : [];
  const lee = await visitAs(t, `${server.url}classes/${id}`, login, options);
  await lee.button('Add pupils').waitFor();
  return { server, lee, login, connect, logins: cards.map(({ name, password }) => ({ name, password })) };
}

async function addPupils(lee, text) {
  await lee.press('Add pupils');
  await lee.field('Names').fill(text);
  await lee.press('Make the accounts');
}

const pupilRows = ({ page }) => page.getByRole('button', { name: /^Manage: / });

for (const [setup, options, say] of SETUPS) {
  test(`a teacher goes from a pasted list to watching a pupil's game, ${setup}`, async (t) => {
    const server = await startServer(t);
    const lee = await visitAs(t, `${server.url}classes`, makeAccount(server, 'Ms Lee', '--teaches', 'yes'), options);
    await lee.sees(say('Make a class, and paste your list of names.'));
    await lee.inspect('classes-none');
    await lee.press(say('New class'));
    await lee.field(say('Name of the class')).fill('5B');
    await lee.inspect('classes-new', false);
    await lee.press(say('Create'));
    await lee.button(say('Add pupils')).waitFor();
    await lee.inspect('class-empty');
    await lee.press(say('Add pupils'));
    await lee.field(say('Names')).first().fill(SPREADSHEET);
    await lee.sees(say('New accounts: {count}', { count: 3 }));
    await lee.inspect('class-paste', false);
    await lee.press(say('Make the accounts'));
    const cards = await readCards(lee, 3);
    assert.deepEqual(
      cards.map(({ name }) => name),
      ['Ann Lee', '王小明', '<b>Cy</b>'],
    );
    const input = await lee.page.locator('.login-card svg').nth(1).screenshot();
    await lee.inspect('class-cards');

    const scanned = execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', 'png:-'], { input, encoding: 'utf8' });
    const pupil = await visit(t, scanned.trim(), options);
    await exactField(pupil, say('Password')).fill(cards[1].password);
    await pupil.press(say('Sign in'));
    await lee.sees(say('{online} of {all} online', { online: 1, all: 3 }));
    await lee.press(say('Put them away'));
    await confirm(lee, say('Put them away'));

    const connect = await startClients(t, server);
    const [ann, cy] = [await connect({ login: cards[0] }), await connect({ login: cards[2] })];
    await seat(ann, cy, { password: 'not for Ms Lee' });
    await play(ann, cy, 'h8 i9');
    await lee.sees(say('Playing against {name}', { name: 'Ann Lee' }));
    await lee.inspect('class-playing');
    await lee.front.getByRole('link', { name: `${say('Watch')}: Ann Lee`, exact: true }).click();
    await lee.seesMoves('h8 i9');
    await play(ann, cy, 'h9');
    await lee.seesMoves('h8 i9 h9');
    await cy.ask({ type: 'resign' });

    await lee.page.goBack();
    await manage(lee, 'Ann Lee', 'Show their games', say);
    await lee.link(say('Search them on the profile')).waitFor();
    await lee.sees(say('{name} won', { name: 'Ann Lee' }));
    await lee.inspect('class-games');
    await lee.link(say('{name} won', { name: 'Ann Lee' })).click();
    await lee.sees(say('Share and save'));
  });
}

test('a doubtful list is put right in its preview, and pasting it again adds nobody twice', async (t) => {
  const { lee } = await startClass(t, ['Ann']);
  await lee.press('Add pupils');
  await lee.field('Names').first().fill('Bo, Cy\nDi, Ed');
  await lee.sees('This list can be read in several ways');
  await lee.pick('Several a line');
  await lee.sees('New accounts: 4');
  await lee.inspect('class-paste-guess', false);

  await lee
    .field('Names')
    .first()
    .fill(`1. Ann\n2. Bo\n3. Bo\n4. Teacher Tom\n5. ${'Cy'.repeat(17)}`);
  for (const note of ['Already in the class', 'Twice in the list', 'Looks like a heading']) await lee.sees(note);
  await lee.press('Make the accounts');
  await lee.sees('Line 5: a name can have 32 characters at most.');
  await lee.inspect('class-paste-notes', false);
  await lee.front.getByRole('checkbox', { name: 'CyCy' }).uncheck();
  await lee.front.getByRole('checkbox', { name: 'Teacher Tom' }).check();
  await lee.button('Make the accounts').dblclick();
  assert.deepEqual(
    (await readCards(lee, 3)).map(({ name }) => name),
    ['Bo', 'Bo 2', 'Teacher Tom'],
  );

  await pupilRows(lee).nth(3).waitFor();
  await addPupils(lee, 'Ann\nBo\nBo');
  await lee.sees('There is no new name to add.');
});

test('a lost answer and a reload midway lose no card and double no pupil, and the cards print whole', async (t) => {
  const { server, lee, connect } = await startClass(t, [], LARGE);
  const mishaps = [(socket) => socket.close(), () => lee.page.reload()];
  await lee.page.routeWebSocket(/ws$/, (socket) => {
    let isDeaf = false;
    socket.connectToServer().onMessage((text) => {
      const mishap = JSON.parse(text).cards?.length > 1 && mishaps.shift();
      if (mishap) mishap(socket);
      isDeaf ||= mishap;
      if (!isDeaf) socket.send(text);
    });
  });
  await lee.page.reload();
  const names = [...'ABCDEFGHIJKL'].map((letter) => `Kim ${letter}.`);
  await addPupils(lee, names.join('\n'));
  const cards = await readCards(lee, names.length);
  assert.deepEqual([mishaps, cards.map(({ name }) => name)], [[], names]);
  await lee.sees('0 of 12 online');
  for (const login of [cards[0], cards.at(-1)]) await connect({ login });

  await lee.press('中文');
  await lee.press('English');
  assert.deepEqual(await readCards(lee, names.length), cards);
  await lee.page
    .locator('.login-card svg')
    .nth(names.length - 1)
    .waitFor();
  await lee.page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  const printed = await lee.page.locator('body').innerText();
  assert.ok(printed.startsWith('Gomoku · 5B') && printed.trim().endsWith(`${server.url}account`), printed);
  const path = process.env.GOMOKU_SCREENSHOTS && join(process.env.GOMOKU_SCREENSHOTS, 'login-cards.pdf');
  const pdf = await lee.page.pdf({ format: 'A4', path });
  assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 2);
});

test('a teacher resets, renames, mutes, releases and deletes, and then deletes the class', async (t) => {
  const { lee, connect, logins } = await startClass(t, ['Ann', 'Bo']);
  await lee.press('Manage: Ann');
  await lee.inspect('class-pupil', false);
  await lee.press('Reset the password');
  await lee.press('Make a new card');
  const [card] = await readCards(lee, 1);
  await assert.rejects(connect({ login: logins[0] }), /bad_login/);

  await manage(lee, 'Ann', 'Rename');
  await lee.field('New name').fill('bo');
  await lee.press('Rename');
  await lee.sees('That name is taken.');
  await lee.field('New name').fill('Anna');
  await confirm(lee, 'Rename');
  assert.deepEqual(await readCards(lee, 1), [{ ...card, name: 'Anna' }]);
  const anna = await connect({ login: { ...card, name: 'Anna' } });
  await anna.ask({ type: 'create' });

  await manage(lee, 'Anna', 'Mute');
  await confirm(lee, 'Mute');
  await assert.rejects(anna.ask({ type: 'chat', text: 'hi' }), /muted/);
  await manage(lee, 'Anna', 'Unmute');
  await confirm(lee, 'Unmute');
  await anna.ask({ type: 'chat', text: 'hi' });

  await lee.press('New cards for all');
  await lee.press('Make new cards');
  assert.notEqual((await readCards(lee, 2))[0].password, card.password);
  await lee.press('Delete the class');
  await lee.sees('Only an empty class can be deleted.');
  await manage(lee, 'Bo', 'Delete the account');
  await confirm(lee, 'Delete for good');
  await readCards(lee, 1);
  await manage(lee, 'Anna', 'Release from the class');
  await confirm(lee, 'Release');
  await lee.press('Delete the class');
  await lee.press('Delete for good');
  await lee.sees('Make a class, and paste your list of names.');
  await lee.page.goBack();
  await lee.sees('There is no such class.');
});

test("a class's switches reach its pupils and a second tab, and its room is for them alone", async (t) => {
  const { server, lee, connect, logins } = await startClass(t, ['Ann'], LARGE);
  const tab = await lee.openTab(`${server.url}classes`);
  await lee.field('Allow chat').focus();
  await lee.page.keyboard.press('Space');
  await tab.sees('Chat is off');
  await tab.inspect('classes');
  const ann = await connect({ login: logins[0] });
  assert.equal(ann.welcome.chat, false);

  await lee.press('Play the class');
  await lee.press('Create');
  await lee.page.waitForURL(/\/r\//);
  const entry = { type: 'join', room: lee.page.url().slice(-6) };
  await assert.rejects((await connect({ name: 'Stranger' })).ask(entry), /kept_to_class/);
  await ann.ask(entry);
  await ann.ask({ type: 'move', at: 'h8' });
  await lee.seesMoves('h8');
});

test('cards go with a teacher who is signed out, and whoever does not teach is told whom to ask', async (t) => {
  const { server, lee, login, connect } = await startClass(t, []);
  await addPupils(lee, 'Ann');
  const [{ password }] = await readCards(lee, 1);
  await (await connect({ login })).ask({ type: 'end_device' });
  await lee.sees('A teacher can make accounts for a whole class');
  assert.ok(!(await storedIn(lee)).includes(password));

  await submitCredentials(lee, 'Bo', makeAccount(server, 'Bo').password);
  await lee.sees("ask this server's admin");
  await lee.inspect('classes-outsider');
});
