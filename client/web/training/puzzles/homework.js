/** @import { Link } from '../../link/link.js' */
/** @import { StudyMessage } from '../../link/schema.js' */

/** A study's tasks, and which of them the player has solved. */
export class Homework {
  #solved;

  /**
   * @param {StudyMessage} study
   * @param {number} [number] Of the task in hand. By default the first that is unsolved.
   */
  constructor({ study, name, tasks, results }, number) {
    this.study = study;
    this.name = name;
    this.tasks = tasks;
    this.#solved = new Set(results.filter(({ solved }) => solved).map(({ task }) => task));
    this.number = number ?? (tasks.find(({ task }) => !this.#solved.has(task)) ?? tasks[0])?.task ?? 0;
  }

  /** Rejects with a Refusal. @param {Link} link @param {string} study @param {number} [number] */
  static async load(link, study, number) {
    const watching = link.fetch({ type: 'watch_study', study }, 'study');
    link.tell({ type: 'unwatch_study' }); // Whoever solves does not follow the owner's board.
    return new Homework(await watching, number);
  }

  get index() {
    return this.tasks.findIndex(({ task }) => task === this.number);
  }

  /** The next that is unsolved, going round. */
  get next() {
    const others = [...this.tasks.slice(this.index + 1), ...this.tasks.slice(0, this.index)];
    return others.find(({ task }) => !this.#solved.has(task));
  }

  /** @param {number} number */
  isSolved(number) {
    return this.#solved.has(number);
  }

  noteSolved() {
    this.#solved.add(this.number);
  }
}
