// Holds each step of the course against the server, so that it teaches nothing false.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { connect } from './support/accounts.js';
import { startServer } from './support/programs.js';
import { Shapes, filter } from './support/shapes.js';
import { visit } from './support/visitor.js';

const FLAGS = ['--analysis-nodes', '30000', '--requests-per-second', '100000'];

/** A stone can spoil a threat only in a row that has the `stones` from which that is made. */
const leavesNone = (stones, isThreat) => async (shapes, point) => {
  if (!shapes.passed.isNear(point, stones)) return false;
  const opponent = shapes.plus(point).passed;
  const threats = await filter(shapes.empty, (each) => isThreat(shapes.passed, each));
  assert.notDeepEqual(threats, []);
  return (await filter(threats, (each) => each !== point && isThreat(opponent, each))).length === 0;
};

/** What a goal or a trap can say of one move. */
const MOVES = {
  five: (shapes, point) => shapes.isFive(point),
  five_in_freestyle: (shapes, point) => shapes.with({ rule: 'freestyle' }).isFive(point),
  four: async (shapes, point) => (await shapes.fivesAfter(point)).flat().length === 1,
  open_four: (shapes, point) => shapes.isOpenFour(point),
  three: async (shapes, point) => (await shapes.countThrees(point)) === 1,
  double_three: async (shapes, point) => (await shapes.countThrees(point)) === 2,
  double_four: async (shapes, point) => (await shapes.countFours(point)) === 2,
  four_three: (shapes, point) => shapes.isFourThree(point),
  foul: async (shapes, point) => point in (await shapes.judge()).forbidden,
  spoils_four: (shapes, point) => MOVES.four(shapes.passed, point),
  stops_five: leavesNone(4, (shapes, point) => shapes.isFive(point)),
  stops_open_four: leavesNone(3, (shapes, point) => shapes.isOpenFour(point)),
  stops_four_three: leavesNone(2, (shapes, point) => shapes.isFourThree(point)),
};
/** The course says that these win. */
const WINNING = ['open_four', 'double_three', 'double_four', 'four_three'];

/** The turn of a room in which a position's stones are laid. Whoever may swap takes white, and so does not. */
async function turnAfter(players, opening, { rule, black, white }) {
  const [ada, bo] = players;
  const { room } = await ada({ type: 'create', color: 'black', settings: { rule, size: 15, opening } });
  const look = async () => (await bo({ type: 'join', room: room.code, as: 'player' })).room;
  const stones = black.flatMap((point, index) => [point, white[index]]).filter(Boolean);
  for (;;) {
    const { game, turn, moves } = await look();
    if (moves.length === stones.length) return turn;
    const action = turn.action === 'choose' ? { option: 'white' } : { at: stones[moves.length] };
    await players[turn.seat]({ type: turn.action, game, turn: turn.id, ...action });
  }
}

/** The goals that are not of one move. Each gives all the right answers. */
function wholeGoals(players, analyse) {
  return {
    chain: (shapes) => shapes.chains(),
    third_stone_of_pro: async (shapes) => (await turnAfter(players, 'pro', shapes.position)).only,
    third_stone_of_rif: async (shapes) => (await turnAfter(players, 'rif', shapes.position)).only,
    async twin(shapes, { proposed: [first] }) {
      const { same } = await turnAfter(players, 'rif', shapes.position);
      return same.find((group) => group.includes(first)).filter((point) => point !== first);
    },
    async better_colour(shapes) {
      const { chance } = await analyse(shapes);
      assert.ok(Math.abs(chance - 0.5) > 0.2, `the chance is ${chance}`);
      return [(chance > 0.5 ? shapes : shapes.passed).position.side];
    },
    async weaker_fifth(shapes, { proposed }) {
      const chances = [];
      for (const point of proposed) chances.push((await analyse(shapes.passed.plus(point).passed)).chance);
      assert.ok(Math.abs(chances[0] - chances[1]) > 0.2, `the chances are ${chances}`);
      return [proposed[chances.indexOf(Math.max(...chances))]];
    },
  };
}

async function readCourse(t, server) {
  const { page } = await visit(t, `${server.url}learn`);
  return page.evaluate(async () => {
    const { LESSONS } = await import('/app/training/course/course.js');
    return Object.entries(LESSONS).map(([id, make]) => [id, make().steps]);
  });
}

test('each step has just the answers that the rules give it', async (t) => {
  const server = await startServer(t, ...FLAGS);
  const players = [await connect(t, server, { name: 'Ada' }), await connect(t, server, { name: 'Bo' })];
  const judged = new Map();
  async function judge(fields) {
    const key = JSON.stringify(fields);
    if (!judged.has(key)) judged.set(key, (await players[0]({ type: 'judge', ...fields })).position);
    return judged.get(key);
  }
  const analyse = async ({ position }) => (await players[0]({ type: 'analyse', ...position })).analysis;
  const goals = wholeGoals(players, analyse);

  async function check({ rule = 'freestyle', black, white, side, goal, answers, traps = [], shows, reveals }) {
    const shapes = new Shapes(judge, { rule, size: 15, black: black.split(' '), white: white.split(' '), side });
    assert.equal((await shapes.judge()).result, null);
    const right = await (goals[goal]?.(shapes, shows) ?? filter(shapes.empty, (point) => MOVES[goal](shapes, point)));
    assert.notDeepEqual(right, []);
    assert.deepEqual([...answers].sort(), right.sort());

    for (const { at, is } of traps) {
      for (const point of at.split(' '))
        assert.ok(!right.includes(point) && (await MOVES[is](shapes, point)), `the trap ${point}`);
    }
    const { forbidden = {}, winningLine } = { ...shows, ...reveals };
    assert.deepEqual(forbidden, (await shapes.with({ side: 'black' }).judge()).forbidden);
    if (goal === 'five') assert.deepEqual(winningLine.sort(), (await shapes.judge(answers[0])).result.line.sort());
    if (goal === 'chain') assert.equal((await analyse(shapes)).win?.by, 'fours');
    for (const point of WINNING.includes(goal) ? answers : [])
      assert.ok((await analyse(shapes.plus(point).passed)).loss, `${point} wins`);
  }

  const course = await readCourse(t, server);
  assert.deepEqual(
    course.map(([id]) => id),
    ['five', 'fours', 'threes', 'forks', 'chains', 'fouls', 'openings'],
    'the desktop client links to these',
  );
  for (const [id, steps] of course) {
    for (const [index, step] of steps.entries()) await t.test(`${id} ${index + 1}`, () => check(step));
  }
});
