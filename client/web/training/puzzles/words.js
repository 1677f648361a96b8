// What a puzzle asks, and how it is going, in plain words.

import { opponentOf } from '../../study/words.js';
import { t } from '../../words/language.js';
import { colorName, moveName } from '../../words/names.js';

/** @import { PuzzleMessage } from '../../link/schema.js' */
/** @import { Attempt, Mark } from './attempt.js' */
/** @import { Epilogue } from './epilogue.js' */

/** @typedef {{ headline: string, detail: string, tone?: 'gain' | 'loss' }} Status */

/** @param {PuzzleMessage} puzzle */
const defenderOf = ({ stone }) => colorName(opponentOf(stone));

/** @param {PuzzleMessage} puzzle */
function describeTask({ by, length }) {
  if (!by) return t('Find the best move.');
  if (length === 1) return t('Find the move that wins.');
  return by === 'fours'
    ? t('Win by fours. {length} moves are enough.', { length })
    : t('Win by threes and fours. It takes about {length} moves.', { length });
}

/** @param {PuzzleMessage} puzzle @param {Mark} mark @returns {Status} */
function describeMark(puzzle, { at, grade, reply }) {
  const point = moveName(at);
  if (grade === 'unclear') {
    const detail = t('That could not be proved, so it does not count. Look for a clearer win.');
    return { headline: t('{point} may win too', { point }), detail };
  }
  const [color, answer] = [defenderOf(puzzle), moveName(reply ?? '')];
  if (grade === 'right') {
    const detail = t('{color} answers {answer}. Go on.', { color, answer });
    return { headline: t('{point} is right', { point }), detail, tone: 'gain' };
  }
  return {
    headline: puzzle.by ? t('{point} lets the win go', { point }) : t('{point} is not the answer', { point }),
    detail: reply ? t('{color} would answer {answer}. Try another move.', { color, answer }) : t('Try another move.'),
    tone: 'loss',
  };
}

/** @param {PuzzleMessage} puzzle @param {Epilogue | null} epilogue */
function describeEnd(puzzle, epilogue) {
  if (!epilogue) return '';
  if (epilogue.five) return t('That is five in a row.');
  const color = defenderOf(puzzle);
  const [block, five] = epilogue.sequel;
  if (!five) return t('{color} cannot stop the five.', { color });
  if (epilogue.forbidden[five]) return t('Black may not block at {five}: it is forbidden.', { five: moveName(five) });
  return t('If {color} plays {block}, {five} makes five.', { color, block: moveName(block), five: moveName(five) });
}

/** @param {Attempt} attempt @param {Epilogue | null} epilogue @returns {Status} */
export function describeAttempt({ progress, mark, trial }, epilogue) {
  const { puzzle, end, hint, hasSlipped, line } = progress;
  if (end === 'shown') return { headline: t('The solution'), detail: describeEnd(puzzle, epilogue) };
  if (end) {
    const headline = hasSlipped ? t('Solved in the end') : t('Solved!');
    return { headline, detail: describeEnd(puzzle, epilogue), tone: 'gain' };
  }
  if (mark) return describeMark(puzzle, mark);
  const headline = t('{color} to play', { color: colorName(puzzle.stone) });
  if (trial.length > 0) return { headline, detail: t('Checking {point}…', { point: moveName(trial[0]) }) };
  if (hint) return { headline, detail: t('Try the ringed point, {point}.', { point: moveName(hint) }) };
  return { headline, detail: line.length > 0 ? t('Go on to the win.') : describeTask(puzzle) };
}
