import { playSound } from '../../look/sounds.js';
import { REPLY_BEAT, WRONG_BEAT, beat } from '../beat.js';
import { pointsIn } from '../course/course.js';

/** @import { BoardView } from '../../board/board.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { Step } from '../course/course.js' */
/** @import { Marks } from '../practice_board.js' */

const SIZE = 15;

/** A learner's work on one step. */
export class Exercise {
  /** @type {string[]} The right answers so far, with their replies. */
  line = [];
  /** Why the last answer was wrong. */
  objection = '';
  isHinted = false;

  /** @type {string | undefined} A wrong answer, while it is shown. */
  #wrong;
  #scope;
  #onChange;

  /** @param {Step} step @param {Scope} scope @param {() => void} onChange */
  constructor(step, scope, onChange) {
    this.step = step;
    this.#scope = scope;
    this.#onChange = onChange;
  }

  get isSolved() {
    return this.step.answers.includes(this.line.join(' '));
  }

  /** What can follow the line. */
  get #sequels() {
    const fitting = this.step.answers
      .map(pointsIn)
      .filter((whole) => this.line.every((at, index) => whole[index] === at));
    return fitting.map((whole) => whole[this.line.length]);
  }

  get #isAsking() {
    return !this.isSolved && !this.#wrong && this.line.length % 2 === 0;
  }

  /** @returns {[BoardView, Marks]} */
  get picture() {
    const { black, white, side, asks, shows, reveals } = this.step;
    const moves = asks ? [] : [...this.line, ...(this.#wrong ? [this.#wrong] : [])];
    const inHand = asks === 'point' ? 'black' : side;
    const view = {
      size: SIZE,
      black: pointsIn(black),
      white: pointsIn(white),
      side,
      moves,
      numbers: this.line.length > 1,
      inHand: this.#isAsking && asks !== 'colour' ? inHand : undefined,
      ...shows,
      ...(this.isSolved && reveals),
    };
    return [view, { wrong: this.#wrong, hint: this.isHinted && this.#isAsking ? this.#sequels[0] : undefined }];
  }

  /** @param {string} answer A point or a colour. */
  async answer(answer) {
    if (!this.#isAsking) return;
    if (!this.#sequels.includes(answer)) return this.#refuse(answer);
    [this.objection, this.isHinted] = ['', false];
    this.#add(answer);
    if (this.isSolved) return;
    await beat(this.#scope, REPLY_BEAT);
    this.#add(this.#sequels[0]);
  }

  /** @param {string} answer */
  #add(answer) {
    this.line = [...this.line, answer];
    playSound(this.isSolved ? 'end' : 'stone');
    this.#onChange();
  }

  /** @param {string} answer */
  async #refuse(answer) {
    const { traps = [], wrong, asks } = this.step;
    const trap = this.line.length === 0 ? traps.find(({ at }) => pointsIn(at).includes(answer)) : undefined;
    this.objection = trap?.why ?? wrong;
    if (asks !== 'colour') {
      this.#wrong = answer;
      this.#onChange();
      await beat(this.#scope, WRONG_BEAT);
      this.#wrong = undefined;
    }
    this.#onChange();
  }
}
