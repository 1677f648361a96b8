import { Refusal, asRefusal } from '../../link/protocol.js';
import { playSound } from '../../look/sounds.js';
import { REPLY_BEAT, WRONG_BEAT, beat } from '../beat.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Forbidden, PuzzleMessage, PuzzleRating, PuzzleStepMessage, Request } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */

/**
 * All that is needed to go on after a reload.
 * @typedef {object} Progress
 * @property {PuzzleMessage} puzzle
 * @property {Request} request Opens the same puzzle again.
 * @property {string[]} line The right moves and their replies, and in the end perhaps the rest of the solution.
 * @property {Forbidden} forbidden
 * @property {'solved' | 'shown'} [end]
 * @property {string} [hint]
 * @property {boolean} [hasSlipped] By a wrong move, or by help.
 * @property {PuzzleRating} [mine]
 */

/** @typedef {{ at: string, grade: PuzzleStepMessage['grade'], reply: string | null }} Mark */

/** One puzzle, from its opening to its end. */
export class Attempt {
  /**
   * @type {string[]} After the line, and not yet part of it: a move that awaits its grade, or one that will be taken
   *   back.
   */
  trial = [];
  /** @type {Mark | null} Of the last move. */
  mark = null;
  /** @type {Refusal | null} Of the last request. */
  refusal = null;
  isBusy = false;

  /** @type {unknown} The `welcome` of the connection that has the puzzle open. */
  #openOn;
  #link;
  #scope;
  #onChange;

  /**
   * @param {Link} link @param {Scope} scope @param {Progress} progress
   * @param {boolean} isOpen The present connection has just opened it.
   * @param {() => void} onChange
   */
  constructor(link, scope, progress, isOpen, onChange) {
    this.progress = progress;
    this.#link = link;
    this.#scope = scope;
    this.#openOn = isOpen && link.session.welcome;
    this.#onChange = onChange;
  }

  get mayAct() {
    return !this.isBusy && !this.progress.end && this.#link.session.connected;
  }

  /** @param {string} at */
  play(at) {
    return this.#act([at], async () => {
      playSound('stone');
      const seen = beat(this.#scope, REPLY_BEAT);
      await this.#resume();
      const step = await this.#link.fetch({ type: 'puzzle_move', at }, 'puzzle_step');
      if (step.reply) await seen;
      this.#take(at, step);
      if (step.grade === 'wrong' || step.grade === 'unclear') await beat(this.#scope, WRONG_BEAT);
    });
  }

  /** @param {boolean} whole The solution, and not just its next move. */
  help(whole) {
    return this.#act([], async () => {
      await this.#resume();
      const { line, mine } = await this.#link.fetch({ type: 'puzzle_help', whole }, 'puzzle_solution');
      this.#note({ hasSlipped: true, hint: whole ? undefined : line[0] }, mine);
      if (whole) this.#note({ line: [...this.progress.line, ...line], end: 'shown' });
    });
  }

  /** @param {string[]} trial @param {() => Promise<void>} work */
  async #act(trial, work) {
    if (!this.mayAct) return;
    [this.isBusy, this.trial, this.mark, this.refusal] = [true, trial, null, null];
    this.#onChange();
    this.refusal = await work().then(() => null, asRefusal);
    [this.isBusy, this.trial] = [false, []];
    this.#onChange();
  }

  /** @param {string} at @param {PuzzleStepMessage} step */
  #take(at, { grade, reply, forbidden, mine }) {
    const moves = reply ? [at, reply] : [at];
    const stays = grade === 'right' || grade === 'solved';
    this.mark = { at, grade, reply };
    this.trial = stays ? [] : moves;
    if (stays) this.#note({ line: [...this.progress.line, ...moves], forbidden, hint: undefined });
    if (grade === 'solved') this.#note({ end: 'solved' }, mine);
    if (grade === 'wrong') this.#note({ hasSlipped: true }, mine);
    if (this.#scope.hasEnded) return;
    if (reply || grade === 'solved') playSound(reply ? 'stone' : 'end');
    this.#onChange();
  }

  /** @param {Partial<Progress>} changes @param {PuzzleRating} [mine] */
  #note(changes, mine = this.progress.mine) {
    this.progress = { ...this.progress, ...changes, mine };
  }

  /** A new connection has no puzzle, so it is told the right moves again. Rejects with `stale` if they go otherwise. */
  async #resume() {
    const { welcome } = this.#link.session;
    if (this.#openOn === welcome) return;
    const { request, line } = this.progress;
    const puzzle = await this.#link.fetch(request, 'puzzle');
    if (puzzle.mine?.puzzles !== this.progress.mine?.puzzles) this.#note({}, puzzle.mine);
    for (let index = 0; index < line.length; index += 2) {
      if (this.#scope.hasEnded) break;
      const { grade, reply } = await this.#link.fetch({ type: 'puzzle_move', at: line[index] }, 'puzzle_step');
      if (grade === 'right' && reply === line[index + 1]) continue;
      this.#note({ line: [], forbidden: puzzle.forbidden, hint: undefined });
      throw new Refusal('stale');
    }
    // The connection may have another puzzle by now, which must not get this one's moves.
    if (this.#scope.hasEnded) throw new Refusal('stale');
    this.#openOn = welcome;
  }
}
