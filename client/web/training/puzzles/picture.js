// What a puzzle's board shows.

import { drawAt, drawStone } from '../../board/drawing.js';
import { centred, moverOf } from '../../board/position.js';
import { flattened } from '../../study/tree.js';

/** @import { BoardView } from '../../board/board.js' */
/** @import { Marks } from '../practice_board.js' */
/** @import { Attempt, Progress } from './attempt.js' */
/** @import { Epilogue } from './epilogue.js' */

/** @param {Attempt} attempt @param {boolean} mayPlay @returns {[BoardView, Marks]} */
export function pictureOfPlay({ progress, trial, mark }, mayPlay) {
  const { puzzle, line, forbidden, hint } = progress;
  const { position, stone } = puzzle;
  const view = { ...position, moves: [...position.moves, ...line, ...trial] };
  if (trial.length > 0) return [view, { wrong: mark?.grade === 'wrong' ? mark.at : undefined }];
  return [{ ...view, forbidden, inHand: mayPlay ? stone : undefined }, { hint }];
}

/**
 * The puzzle's start as stones that just lie there, so that the solution's moves count from 1.
 * @param {Progress} progress
 */
export const solutionOf = ({ puzzle, line }) => ({ ...flattened(puzzle.position), moves: line });

/**
 * @param {Progress} progress @param {Epilogue | null} epilogue
 * @param {number} hidden How many of the last moves the user has stepped back over.
 * @returns {[BoardView, Marks]}
 */
export function pictureOfEnd(progress, epilogue, hidden) {
  const solution = solutionOf(progress);
  const { moves, size } = solution;
  const view = { ...solution, moves: moves.slice(0, moves.length - hidden), numbers: true };
  if (hidden > 0 || !epilogue) return [view, {}];

  const { five, forbidden, sequel } = epilogue;
  const isTrap = sequel.some((point) => forbidden[point]);
  const shapes = (isTrap ? [] : sequel).map((point, index) => {
    const color = moverOf(solution, moves.length + index);
    const number = centred(String(moves.length + index + 1), 0.44, { class: `on-${color}` });
    return drawAt(point, size, drawStone(color, 'proposed'), number);
  });
  return [{ ...view, winningLine: five, forbidden }, { shapes }];
}
