// The checks of the fault run can fail: each gets observations that were doctored in one way.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Witness } from './faults/witness.js';

const RESIGNED = { winner: 'black', reason: 'resign' };
const view = (game, moves, result = null) => ({ game, moves: moves.split(' '), result });
const archived = (id, moves, rating, change) => ({
  id,
  moves: moves.split(' '),
  result: RESIGNED,
  black: { id: 'p1', rating, rating_change: change },
  white: { id: 'p2' },
});

/** Two games, of which Bo sees less and later than Ada. */
const honestRun = () => ({
  sightings: [
    ['Ada', view('one', 'a1 b2')],
    ['Bo', view('one', 'a1')],
    ['Ada', view('one', 'a1 b2 c3', RESIGNED)],
    ['Ada', view('two', 'd4 e5', RESIGNED)],
    ['Bo', view('one', 'a1 b2')],
  ],
  archive: [archived('one', 'a1 b2 c3', 1500, 162), archived('two', 'd4 e5', 1662, 58)],
  profile: {
    id: 'p1',
    name: 'Ada',
    ratings: { freestyle: { games: 2, rating: 1720.4 } },
    history: { freestyle: [{ rating: 1662 }, { rating: 1720 }] },
  },
});

function violationsOf({ sightings, archive, profile }) {
  const witness = new Witness();
  for (const [viewer, seen] of sightings) witness.saw(viewer, seen);
  witness.compareArchive(archive);
  witness.compareRatings(profile, archive);
  return witness.violations;
}

test('an honest run passes', () => assert.deepEqual(violationsOf(honestRun()), []));

const alsoSeen = (viewer, seen) => (run) => run.sightings.push([viewer, seen]);
for (const [name, complaint, doctor] of [
  ['another move at one ply', 'a fork', alsoSeen('Cy', view('one', 'a1 g7'))],
  ['a move after the end', 'a fork', alsoSeen('Cy', view('one', 'a1 b2 c3 d4'))],
  ['an earlier end', 'a fork', alsoSeen('Cy', view('one', 'a1 b2', RESIGNED))],
  ['another winner', 'a fork', alsoSeen('Cy', view('two', 'd4 e5', { ...RESIGNED, winner: 'white' }))],
  ['fewer moves than before', 'a step back', alsoSeen('Bo', view('one', 'a1'))],
  ['an earlier game', 'a step back', alsoSeen('Ada', view('one', 'a1 b2 c3', RESIGNED))],
  ['an end taken back', 'a step back', alsoSeen('Ada', view('two', 'd4 e5'))],
  ['a loss on time', 'an end by time', alsoSeen('Cy', view('three', 'a1 b2', { ...RESIGNED, reason: 'time' }))],
  ['a move that is not stored', 'a loss', ({ archive }) => archive[0].moves.pop()],
  ['a game that is not stored', 'a loss', ({ archive }) => archive.pop()],
  ['a game that is stored twice', 'a game is in the archive twice', ({ archive }) => archive.push(archive[1])],
  ['a game out of nowhere', 'a game that nobody saw', ({ archive }) => archive.push(archived('three', 'a1', 1720, 0))],
  ['a game that is counted twice', 'a wrong rating', ({ profile }) => profile.ratings.freestyle.games++],
  ['a game that is not rated', 'a wrong rating', ({ archive }) => delete archive[1].black.rating_change],
  ['a change that is made twice', 'a wrong rating', ({ profile }) => (profile.ratings.freestyle.rating += 58)],
  [
    'a change that is lost',
    'a wrong rating',
    ({ archive }) => Object.assign(archive[1].black, { rating: 1500, rating_change: 220 }),
  ],
  [
    'a step too many in the history',
    'a wrong rating',
    ({ profile }) => profile.history.freestyle.push({ rating: 1720 }),
  ],
]) {
  test(`it objects to ${name}`, () => {
    const run = honestRun();
    doctor(run);
    assert.ok(violationsOf(run)[0]?.startsWith(complaint), violationsOf(run).join('\n'));
  });
}
