import { asRefusal } from '../../link/protocol.js';
import { Scope } from '../../look/scope.js';
import { Attempt } from './attempt.js';
import { Habits } from './habits.js';
import { Homework } from './homework.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Refusal } from '../../link/protocol.js' */
/** @import { Request } from '../../link/schema.js' */
/** @import { Progress } from './attempt.js' */

/**
 * @typedef {{ puzzle?: string, study?: string, task?: number }} Wish What the address asks for; if nothing, a run of
 *   puzzles.
 */

export const DAILY = 'daily';

/** Gets one player the puzzles that an address asks for. The one in hand is kept with the browser's history. */
export class Trainer {
  /** @type {Attempt | null} */
  attempt = null;
  /** @type {Homework | null} */
  homework = null;
  /** @type {Refusal | null} Why no puzzle could be opened. */
  failure = null;
  isLoading = false;

  /** @type {(() => Promise<void>) | null} What to do as soon as there is a connection. */
  #due = () => this.#begin();
  /** True while a guest's first try at the puzzle is undecided. */
  #isAtStake = false;
  #attemptScope = new Scope();
  #link;
  #scope;
  #refresh;

  /** @param {Link} link @param {Scope} scope @param {Wish} wish @param {() => void} refresh */
  constructor(link, scope, wish, refresh) {
    this.wish = wish;
    this.habits = new Habits(link.session);
    this.#link = link;
    this.#scope = scope;
    this.#refresh = refresh;
    scope.onEnd(() => this.#attemptScope.end());
  }

  get isRun() {
    return !this.wish.puzzle && !this.wish.study;
  }

  /** To be called after each change of the link. */
  follow() {
    const isFree = !this.isLoading && !this.attempt?.isBusy; // Or a move might reach the wrong puzzle.
    if (this.#due && isFree && this.#link.session.connected) this.#load(this.#due);
  }

  /** Another puzzle of the run. */
  next() {
    this.#plan(() => this.#open(this.#firstRequest()));
  }

  /** The same from its start, or another try at opening one. */
  again() {
    const { progress } = this.attempt ?? {};
    this.#plan(() => (progress ? this.#open(progress.request, progress) : this.#begin()));
  }

  /** @param {() => Promise<void>} work */
  #plan(work) {
    [this.#due, this.failure] = [work, null];
    this.#refresh();
  }

  /** @param {() => Promise<void>} work */
  async #load(work) {
    [this.#due, this.isLoading] = [null, true];
    const refusal = await work().then(() => null, asRefusal);
    if (refusal?.code === 'offline') this.#due ??= work;
    else this.failure = refusal;
    this.isLoading = false;
    this.#refresh();
  }

  get #owner() {
    return JSON.stringify([this.#link.session.player.id, this.wish]);
  }

  async #begin() {
    const { study, task } = this.wish;
    if (study) this.homework = await Homework.load(this.#link, study, task);
    if (this.#scope.hasEnded) return;
    const kept = history.state?.training;
    if (kept?.owner !== this.#owner) return this.#open(this.#firstRequest());
    if (this.homework) this.homework.number = kept.progress.request.task;
    this.#isAtStake = kept.isAtStake;
    this.#takeUp(kept.progress, false);
  }

  /** @returns {Request} */
  #firstRequest() {
    const { puzzle } = this.wish;
    if (this.homework) return { type: 'open_task', study: this.homework.study, task: this.homework.number };
    if (puzzle) return puzzle === DAILY ? { type: 'open_puzzle', daily: true } : { type: 'open_puzzle', puzzle };
    return this.habits.nextRequest(this.#link.account.isActive);
  }

  /** @param {Request} request @param {Progress} [earlier] Of a try at the same puzzle. */
  async #open(request, earlier) {
    const puzzle = await this.#link.fetch(request, 'puzzle');
    if (this.#scope.hasEnded) return;
    const { puzzle: id, forbidden, mine } = puzzle;
    this.#isAtStake = id !== undefined && this.habits.see(id) && !mine;
    const again = id ? /** @type {const} */ ({ type: 'open_puzzle', puzzle: id }) : request;
    this.#takeUp({ puzzle, request: again, line: [], forbidden, mine, hasSlipped: earlier?.hasSlipped }, true);
  }

  /** @param {Progress} progress @param {boolean} isOpen */
  #takeUp(progress, isOpen) {
    this.#attemptScope.end();
    const scope = (this.#attemptScope = new Scope());
    const attempt = new Attempt(this.#link, scope, progress, isOpen, () => {
      if (scope.hasEnded) return;
      this.#note(attempt.progress);
      this.#refresh();
    });
    this.attempt = attempt;
    this.#note(progress);
  }

  /** @param {Progress} progress */
  #note(progress) {
    const { puzzle, end, hasSlipped, mine } = progress;
    if (mine) this.habits.follow(mine.rating);
    if (this.#isAtStake && (end || hasSlipped)) {
      this.habits.count(puzzle.rating ?? 0, !hasSlipped);
      this.#isAtStake = false;
    }
    if (end === 'solved') this.homework?.noteSolved();
    const training = { owner: this.#owner, progress, isAtStake: this.#isAtStake };
    history.replaceState({ ...history.state, training }, '');
  }
}
