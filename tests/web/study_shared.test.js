// Shared studies: a lesson, its homework, and the owner's second tab.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PASSWORD, connectAdmin, downloadBy, signIn, submitCredentials } from './support/accounts.js';
import { startServer } from './support/programs.js';
import { confirm, makeAccount, startClients } from './support/staff.js';
import { LIGHT_ANALYSIS, isInSight, place, pointsMarked, seesTree } from './support/study.js';
import { TINY_PHONE, visit } from './support/visitor.js';

/** From the study board, as a guest who signs in on the way. */
async function saveAsStudy(visitor, { name, password }, title) {
  await visitor.press('Save as a study');
  await visitor.press('Sign in');
  await submitCredentials(visitor, name, password);
  await visitor.press('Save as a study');
  await visitor.field('Name of the study').fill(title);
  await visitor.press('Save');
  await visitor.page.getByRole('heading', { name: title }).waitFor();
}

const isSaved = ({ page }) => page.getByText('Saved', { exact: true }).waitFor();

test("a pupil follows the teacher's board, and she sees his homework solved", async (t) => {
  const server = await startServer(t, ...LIGHT_ANALYSIS);
  const ask = await connectAdmin(t, server);
  await ask({ type: 'set_role', player: 'Ms Lee', teaches: true });
  await ask({ type: 'create_class', name: '4B' });
  const [{ id }] = (await ask({ type: 'list_classes' })).classes.classes;
  const [card] = (await ask({ type: 'add_pupils', class: id, names: ['Bo', 'Cy'] })).login_cards.cards;

  const lee = await visit(t, `${server.url}board`);
  await place(lee, 'h8 a1');
  await lee.field('Comment').fill('A poor reply.');
  await saveAsStudy(lee, { name: 'Ms Lee', password: PASSWORD }, 'Open threes');
  await lee.press('Name and class');
  await lee.select('Class', '4B');
  await confirm(lee, 'Save');
  await lee.press('Set this position');
  await lee.press('Set as homework');
  await lee.sees('No forced win was found here.');
  await lee.press('Cancel');
  await lee.press('Show my board live');

  const bo = await visit(t, `${server.url}study`, TINY_PHONE);
  await signIn(bo, card.name, card.password);
  await bo.link('Open threes').tap();
  await bo.sees('Following Ms Lee live');
  await bo.sees('A poor reply.');
  assert.ok(await isInSight(bo, '.comment'));
  await bo.inspect('following', false);
  await lee.sees('Watching: 1');
  await place(lee, 'i8 a3');
  await bo.seesMoves('h8 a1 i8 a3');

  await place(bo, 'o15');
  await bo.sees('Ms Lee is showing a board.');
  await place(lee, 'j8 a5');
  await isSaved(lee);
  await bo.seesMoves('h8 a1 i8 a3 o15');
  await bo.press('Follow');
  await bo.seesMoves('h8 a1 i8 a3 j8 a5');
  server.cut();
  await lee.pick('Circle');
  await lee.cell('k8').click();
  assert.deepEqual(await pointsMarked(bo, 'Circle'), ['k8']);

  await lee.press('Set this position');
  await confirm(lee, 'Set as homework');
  await lee.press('Set this position');
  await lee.pick('Find the move');
  await lee.front.locator('[data-point="g8"]').click();
  await lee.inspect('set-position', false);
  await confirm(lee, 'Set as homework');
  await lee.press('Set puzzles');
  await lee.field('How many').fill('2');
  await confirm(lee, 'Set as homework');
  await lee.press('Set puzzles');
  await lee.field('Or paste links').fill(`${server.url}puzzles/daily ${server.url}puzzles/0000`);
  await lee.press('Set as homework');
  await lee.sees('There is no such puzzle.');
  assert.equal(await lee.field('Or paste links').inputValue(), `${server.url}puzzles/0000`);
  await lee.press('Cancel');
  await bo.pick('Homework');
  await bo.link('Task 5').waitFor();
  await bo.sees('Ms Lee sees your name and your results.');
  await bo.inspect('homework');
  await bo.link('Task 2').tap();
  await bo.sees('Find the best move.');
  await bo.play('b2');
  const result = (name) => lee.page.getByRole('row', { name: 'Bo' }).getByRole('img', { name, exact: true }).waitFor();
  await result('Not solved yet · Wrong tries: 1');
  await bo.play('g8');
  await result('Solved · Wrong tries: 1');
  await lee.page.getByRole('row', { name: 'Cy' }).waitFor();
  await lee.inspect('homework', false);
  await bo.goTo('Study');
  await bo.sees('1 of 5 solved');

  await lee.press('Stop showing my board');
  await bo.link('Open threes').tap();
  await bo.link('Task 5').waitFor();
  await lee.press('Show my board live');
  await bo.page.locator('.tree').waitFor();
  assert.ok(await isInSight(bo, '.board'));
});

test("neither a study's reader nor its owner's two tabs lose any work, and deleting it reaches all", async (t) => {
  const server = await startServer(t);
  const first = await visit(t, `${server.url}board#position=freestyle-15---black-h8`);
  await saveAsStudy(first, makeAccount(server, 'Ada'), 'Mine');
  const second = await first.openTab(first.page.url());
  await place(first, 'i9');
  await seesTree(second, '1 H8 2 I9');

  const guest = await visit(t, first.page.url());
  await place(guest, 'a1');
  await guest.sees('Only you see your changes.');
  await place(first, 'j9');
  await seesTree(second, '1 H8 2 I9 3 J9');
  await guest.page.reload();
  await seesTree(guest, '1 H8 1 A1 2 I9');
  await guest.press('Drop my changes');
  await seesTree(guest, '1 H8 2 I9 3 J9');

  await first.press('Show my board live');
  await guest.seesMoves('h8 i9 j9');
  await second.press('Show my board live');
  await guest.seesMoves('');
  await second.press('Stop showing my board');
  await guest.seesMoves('h8 i9 j9');
  await first.press('Stop showing my board');

  await server.kill();
  await first.field('Comment').fill('From the first tab');
  await second.field('Comment').fill('From the second tab');
  await second.sees('Not saved');
  await server.launch();
  for (const tab of [first, second])
    await tab.page.getByRole('option', { name: 'second version' }).waitFor({ state: 'attached' });
  const sgf = await downloadBy(first, 'Download SGF');
  for (const comment of ['From the first tab', 'From the second tab']) assert.equal(sgf.split(comment).length, 2);

  await first.press('Delete the study');
  await first.press('Delete for good');
  await first.sees('A study keeps your boards');
  for (const other of [second, guest]) await other.sees('There is no such study');
});

test("a teacher can delete her pupil's study, and nobody else's", async (t) => {
  const server = await startServer(t);
  const login = makeAccount(server, 'Ms Lee', '--teaches', 'yes');
  const connect = await startClients(t, server);
  const teacher = await connect({ login });
  const { id } = (await teacher.ask({ type: 'create_class', name: '4B' })).class.class;
  const [{ name, password }] = (await teacher.ask({ type: 'add_pupils', class: id, names: ['Bo'] })).login_cards.cards;

  async function studyBy(login) {
    const { ask } = await connect({ login });
    await ask({
      type: 'upload',
      data: btoa(JSON.stringify({ chapters: [{ start: { rule: 'renju' }, nodes: [{}] }] })),
    });
    return `${server.url}s/${(await ask({ type: 'create_study', name: 'Notes' })).study_changed.study}`;
  }
  const lee = await visit(t, server.url);
  await signIn(lee, login.name, login.password);
  await lee.page.goto(await studyBy(makeAccount(server, 'Ada')));
  await lee.sees('A study by');
  await place(lee, 'h8');
  assert.ok(await lee.button('Delete the study').isHidden());
  await lee.page.goto(await studyBy({ name, password }));
  await lee.press('Delete the study');
  await lee.press('Delete for good');
  await lee.sees('A study keeps your boards');
});
