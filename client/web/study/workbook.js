import { t } from '../words/language.js';
import { refusalSaying } from './requests.js';
import { transform } from './symmetry.js';
import {
  EMPTY_BOARD,
  childBy,
  contentOf,
  descend,
  endOfLine,
  grow,
  isBlank,
  movesTo,
  newTree,
  pathTo,
  startsLike,
  treesIn,
} from './tree.js';

/** @import { Diagram, ShownBoard, Sign } from '../link/schema.js' */
/** @import { Symmetry } from './symmetry.js' */
/** @import { Step, Tree } from './tree.js' */

/** @typedef {{ chapter: number, moves: string[] }} Place */

/** @type {Place} */
export const BEGINNING = { chapter: 0, moves: [] };
const MOST_CHAPTERS = 64;
const MOST_UNDOS = 50;

/** Chapters, the user's place in them, and every change that can be made. */
export class Workbook {
  chapters = [newTree(EMPTY_BOARD)];
  index = 0;
  step = this.chapters[0].root;
  /** Counts the changes of the chapters, by anyone. */
  version = 0;
  /** Set by each change of the user's, and cleared by whoever has put that to rest. */
  isEdited = false;
  /** @type {{ content: string, place: Place }[]} */
  #undos = [];
  /** @type {Step | null} Typing on in its comment is one change. */
  #commented = null;
  #written = { version: -1, content: '' };
  #onUse;

  /** @param {() => void} onUse The user has moved or changed something. */
  constructor(onUse) {
    this.#onUse = onUse;
  }

  get chapter() {
    return this.chapters[this.index];
  }

  /** @returns {Diagram} */
  get position() {
    return { ...this.chapter.start, moves: movesTo(this.step) };
  }

  /** @returns {Diagram} The position at the end of the present line. */
  get line() {
    return { ...this.chapter.start, moves: movesTo(endOfLine(this.step)) };
  }

  /** @returns {Place} */
  get place() {
    return { chapter: this.index, moves: movesTo(this.step) };
  }

  get content() {
    if (this.#written.version !== this.version)
      this.#written = { version: this.version, content: contentOf(this.chapters) };
    return this.#written.content;
  }

  get mayUndo() {
    return this.#undos.length > 0;
  }

  /**
   * Begins anew with these chapters, as near to the place as they allow.
   * @param {Tree[]} chapters
   * @param {Place} place
   */
  load(chapters, place, isEdited = false) {
    this.#put(chapters, place);
    this.#undos = [];
    this.isEdited = isEdited;
  }

  /** Shows what a study's owner does, which may not be saved yet. @param {ShownBoard} board */
  mirror({ chapter, position, comment, signs = [] }) {
    this.index = Math.min(chapter, this.chapters.length);
    if (!this.chapter || !startsLike(this.chapter, position)) this.chapters[this.index] = newTree(position);
    this.step = grow(this.chapter.root, position.moves);
    Object.assign(this.step, { comment: comment ?? this.step.comment, signs });
    this.version++;
  }

  /** @param {Step} step Of the present chapter. */
  goTo(step) {
    this.step = step;
    this.#onUse();
  }

  /** @param {number} index */
  turnTo(index) {
    this.index = index;
    this.goTo(this.chapter.root);
  }

  /**
   * @param {string[]} moves They are added where they are new.
   * @param {number} [shown] How many are then on the board.
   */
  play(moves, shown = moves.length) {
    const from = this.step;
    const isKnown = pathTo(descend(from, moves)).length === pathTo(from).length + moves.length;
    if (!isKnown) this.#edit(() => grow(from, moves));
    this.goTo(descend(from, moves.slice(0, shown)));
  }

  /** The computer's, which is undone together with the move that it answers. @param {string} move */
  reply(move) {
    if (childBy(this.step, move) || !this.mayUndo) return this.play([move]);
    this.step = grow(this.step, [move]);
    this.#noteEdit();
  }

  /** Makes the present line the main one. */
  promote() {
    this.#edit(() => {
      for (const step of pathTo(this.step)) {
        const siblings = step.parent?.children ?? [];
        siblings.unshift(...siblings.splice(siblings.indexOf(step), 1));
      }
    });
  }

  /** Removes the present move, and all after it. */
  prune() {
    const { parent } = this.step;
    if (!parent) return;
    this.#edit(() => {
      parent.children.splice(parent.children.indexOf(this.step), 1);
      this.step = parent;
    });
  }

  /** @param {string} comment */
  setComment(comment) {
    if (this.#commented !== this.step) this.#keepForUndo();
    this.#commented = this.step;
    this.step.comment = comment;
    this.#noteEdit();
  }

  /** @param {string} at @param {Sign | null} sign It takes the place of any that is there. */
  setSign(at, sign) {
    this.#edit(() => (this.step.signs = [...this.step.signs.filter((old) => old.at !== at), ...(sign ? [sign] : [])]));
  }

  /** @param {Symmetry} symmetry */
  transform(symmetry) {
    this.#edit(() => transform(this.chapter, symmetry));
  }

  /** @param {string} title */
  rename(title) {
    this.#edit(() => (this.chapter.title = title));
  }

  /**
   * Blank chapters make way. Throws a Refusal if there is no room.
   * @param {Tree[]} trees
   * @param {string[]} [moves] To show in the first.
   */
  addChapters(trees, moves = []) {
    const kept = this.chapters.filter((tree) => !isBlank(tree));
    if (kept.length + trees.length > MOST_CHAPTERS)
      throw refusalSaying(t('There is room for {count} chapters. Delete some first.', { count: MOST_CHAPTERS }));
    this.#edit(() => this.#put([...kept, ...trees], { chapter: kept.length, moves }));
  }

  /** @param {Tree[]} trees An empty board stays in place of the last. */
  removeChapters(trees) {
    const kept = this.chapters.filter((tree) => !trees.includes(tree));
    const chapters = kept.length > 0 ? kept : [newTree({ ...this.chapter.start, black: [], white: [], side: 'black' })];
    this.#edit(() => this.#put(chapters, { chapter: this.index, moves: [] }));
  }

  undo() {
    const earlier = this.#undos.pop();
    if (!earlier) return;
    this.#put(treesIn(earlier.content), earlier.place);
    this.#noteEdit();
  }

  /** @param {Tree[]} chapters @param {Place} place */
  #put(chapters, { chapter, moves }) {
    this.chapters = chapters;
    this.index = Math.min(chapter, chapters.length - 1);
    this.step = descend(this.chapter.root, moves);
    this.version++;
  }

  /** @param {() => unknown} change */
  #edit(change) {
    this.#keepForUndo();
    change();
    this.#noteEdit();
  }

  #keepForUndo() {
    this.#undos = [...this.#undos, { content: this.content, place: this.place }].slice(-MOST_UNDOS);
    this.#commented = null;
  }

  #noteEdit() {
    this.version++;
    this.isEdited = true;
    this.#onUse();
  }
}
