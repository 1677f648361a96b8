import assert from 'node:assert/strict';
import { test } from 'node:test';

import { connect, connectAdmin, register } from './support/accounts.js';
import { startServer } from './support/programs.js';
import { seesLine } from './support/training.js';
import { TINY_PHONE, visit } from './support/visitor.js';

const CORNER = 'a1';

/** Opens a puzzle on that connection, and gives it with its solution. */
async function lookUp(ask, wish) {
  const { puzzle } = await ask({ type: 'open_puzzle', ...wish });
  const { line } = (await ask({ type: 'puzzle_help', whole: true })).puzzle_solution;
  return { ...puzzle, line };
}

/** The first whose solution has so many of the solver's moves, and in which the corner is a wrong move. */
async function findPuzzle(ask, length, rating, except = []) {
  const puzzle = await lookUp(ask, { rating, except });
  assert.ok(!except.includes(puzzle.puzzle), `no puzzle has ${length} moves`);
  const isFit =
    puzzle.length === length &&
    !Object.values(puzzle.position).flat().includes(CORNER) &&
    (await ask({ type: 'puzzle_move', at: CORNER })).puzzle_step.grade === 'wrong';
  return isFit ? puzzle : findPuzzle(ask, length, rating, [...except, puzzle.puzzle]);
}

const shownId = async (visitor) =>
  (await visitor.page.getByRole('textbox', { name: 'Link to this puzzle' }).inputValue()).split('/').pop();

/** Does something, and waits for the other puzzle that it brings. Gives the request for it. */
async function anotherBy(visitor, requests, act) {
  const before = await shownId(visitor);
  await act();
  await visitor.page.waitForFunction((id) => !document.querySelector('[readonly]').value.endsWith(id), before);
  return requests.findLast(({ type }) => type === 'open_puzzle');
}

function recordRequests({ page }) {
  const requests = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => requests.push(JSON.parse(payload))));
  return requests;
}

async function solve(visitor, line) {
  for (const move of line.filter((_, index) => index % 2 === 0)) await visitor.play(move);
  await visitor.sees(/^Solved/);
}

test('a guest on a phone fails a puzzle, goes on after a drop and a reload, and gets puzzles that adapt', async (t) => {
  const server = await startServer(t);
  const oracle = () => connect(t, server, { name: 'Oracle' }); // A cut ends its connection too.
  const { puzzle: id, line, rating } = await findPuzzle(await oracle(), 3, 1300);
  const ada = await visit(t, `${server.url}puzzles/${id}`, TINY_PHONE);
  await ada.sees(/Win by .* 3 moves/);
  await ada.button('Create an account').waitFor();
  await ada.inspect('puzzle');
  const { y, height } = await ada.button('Solution').boundingBox();
  assert.ok(y + height <= TINY_PHONE.viewport.height);

  await ada.play(CORNER);
  await ada.sees('A1 lets the win go');
  await ada.inspect('puzzle-wrong', false);
  await ada.cell(CORNER).and(ada.page.locator('.playable')).waitFor();
  await ada.play(line[0]);
  await ada.sees(`answers ${line[1].toUpperCase()}. Go on.`);
  const redialled = ada.page.waitForEvent('websocket');
  server.cut();
  await redialled;
  await ada.play(line[2]);
  await ada.sees(`answers ${line[3].toUpperCase()}. Go on.`);
  const requests = recordRequests(ada);
  await ada.page.reload();
  await ada.press('Hint');
  await ada.sees(`Try the ringed point, ${line[4].toUpperCase()}.`);
  await ada.play(line[4]);
  await ada.sees('Solved in the end');
  await ada.sees(`This puzzle is rated ${rating}.`);
  await seesLine(ada, line);
  await ada.sees(/makes five|five in a row/);
  await ada.inspect('puzzle-solved');
  await ada.press('Previous move');
  await seesLine(ada, line.slice(0, -1));

  await ada.press('More puzzles');
  await ada.button('Skip').waitFor();
  const afterLoss = requests.findLast(({ type }) => type === 'open_puzzle');
  assert.ok(afterLoss.rating < 1200);
  assert.deepEqual(afterLoss.except, [id]);
  const easier = await anotherBy(ada, requests, () => ada.pick('Easier'));
  assert.equal(easier.rating, afterLoss.rating - 400);
  await solve(ada, (await lookUp(await oracle(), { puzzle: await shownId(ada) })).line);
  const next = await anotherBy(ada, requests, () => ada.tap(ada.button('Next puzzle')));
  assert.ok(next.rating >= easier.rating);
  assert.equal(next.except.length, 3);
  assert.equal((await anotherBy(ada, requests, () => ada.select('Rule', 'renju'))).rule, 'renju');
  await ada.press('中文');
  await ada.button('提示').waitFor();
  await ada.inspect('puzzle-zh');
});

test("an account's first tries are rated, a double click counts once, and the day has its puzzle", async (t) => {
  const server = await startServer(t, '--no-analysis');
  const ask = await connect(t, server, { name: 'Oracle' });
  const { puzzle: id, line } = await findPuzzle(ask, 1, 0);
  const ada = await visit(t, `${server.url}puzzles/${id}`, { colorScheme: 'dark' });
  await register(ada, 'Ada');
  const requests = recordRequests(ada);
  await ada.page.reload();
  await ada.sees('Your puzzle rating 1200?');
  await ada.cell(line[0]).and(ada.page.locator('.playable')).dblclick();
  await ada.sees('Solved!');
  await ada.page.locator('.puzzle-rating .gain').waitFor();
  assert.equal(requests.filter(({ type }) => type === 'puzzle_move').length, 1);
  await ada.press('Again');
  await ada.sees('You have tried this puzzle before');

  await ada.page.goto(`${server.url}puzzles/${(await findPuzzle(ask, 1, 0, [id])).puzzle}`);
  await ada.play(CORNER);
  await ada.page.locator('.puzzle-rating .loss').waitFor();

  const daily = await lookUp(ask, { daily: true });
  await ada.goTo('Study');
  await ada.link("Today's puzzle").click();
  assert.equal(await shownId(ada), daily.puzzle);
  await ada.press('Solution');
  await ada.sees('Puzzles rated: 3');
  await seesLine(ada, daily.line);
  await ada.inspect('puzzle-solution');
  const rating = (await ada.page.locator('.puzzle-rating .rating').textContent()).split(' ')[0];
  await ada.link('Open in the study board').click();
  await ada.page.waitForURL(/board/);
  await seesLine(ada, daily.line);
  await ada.page.goBack();
  await ada.sees('The solution');

  await ada.press('More puzzles');
  await ada.button('Skip').waitFor();
  requests.length = 0;
  await anotherBy(ada, requests, () => ada.button('Skip').dblclick());
  assert.equal(requests.filter(({ type }) => type === 'open_puzzle').length, 1);

  await ada.page.goto(`${server.url}u/Ada`);
  await ada.sees(`Puzzle rating ${rating} · Puzzles rated: 3`);
  await ada.page.goto(`${server.url}puzzles/nothing`);
  await ada.sees('There is no such puzzle.');
});

test('a pupil does homework, task by task, and the teacher gets the results', async (t) => {
  const server = await startServer(t);
  const teacher = await connectAdmin(t, server);
  const position = { rule: 'renju', size: 15, black: ['f8', 'g8', 'h9', 'h10'], white: ['a2', 'c1', 'e1', 'g1'] };
  const start = { ...position, side: 'black', moves: [] };
  await teacher({ type: 'upload', data: btoa(JSON.stringify({ chapters: [{ start, nodes: [{}] }] })) });
  const { study } = (await teacher({ type: 'create_study', name: 'Week <1>' })).study_changed;
  const { puzzle, line } = await findPuzzle(teacher, 1, 0);
  await teacher({ type: 'add_task', study, puzzle });
  const { tasks } = (await teacher({ type: 'add_task', study, title: 'Build up', position, answers: ['g9'] }))
    .study_changed;

  const bo = await visit(t, `${server.url}puzzles?study=${study}&task=${tasks[1].task}`, TINY_PHONE);
  await bo.page.getByRole('heading', { name: 'Build up' }).waitFor();
  await bo.tap(bo.cell('h8'));
  await bo.sees('H8 is forbidden to black: two open threes at once.');
  await bo.play('k5');
  await bo.sees('K5 is not the answer');
  await solve(bo, ['g9']);
  await bo.link('Task 2, solved').waitFor();
  await bo.inspect('homework');
  await bo.introduce('Bo');
  await bo.press('Save');
  await bo.field('Your name').waitFor({ state: 'hidden' });
  await bo.press('Next task');
  await bo.page.getByRole('heading', { name: 'Task 1' }).waitFor();
  await solve(bo, line);
  await bo.button('Back to the study').waitFor();
  assert.equal(await bo.link('Back to Week <1>').getAttribute('href'), `${server.url}s/${study}`);

  const [{ name, results }] = (await teacher({ type: 'get_homework', study })).homework.solvers;
  assert.equal(name, 'Bo');
  assert.deepEqual(
    results.map(({ solved, misses }) => ({ solved, misses })),
    [
      { solved: true, misses: 0 },
      { solved: true, misses: 1 },
    ],
  );
  await bo.page.goto(`${server.url}puzzles?study=${study}&task=99`);
  await bo.sees('The study has no such task.');
});
