// What a review says of a move, and of another that is tried in its place.

import { moverOf } from '../../board/position.js';
import { t } from '../../words/language.js';
import { colorName, moveName } from '../../words/names.js';
import { describeChances, describeWin, lapseName, opponentOf, percent } from '../words.js';

/** @import { AnalysisMessage, Diagram, Remark, Result, Review, Win } from '../../link/schema.js' */
/** @import { Notes } from '../annotated_board.js' */

/**
 * @typedef {object} Verdict
 * @property {string} headline
 * @property {string} detail
 * @property {string} [look] A lapse, or `holds`.
 * @property {Notes} [notes]
 * @property {Win} [win] The one that `detail` tells of.
 */

/** A try holds if it costs less than an inaccuracy does. */
const TOLERANCE = 0.1;

/** Such as "12. White J9". @param {Diagram} line @param {number} index */
const nameMove = (line, index) => `${index + 1}. ${colorName(moverOf(line, index))} ${moveName(line.moves[index])}`;

/** @param {Diagram} line @param {Review | undefined} review @param {number} shown @returns {Verdict} */
export function ofPosition(line, review, shown) {
  const headline = shown > 0 ? nameMove(line, shown - 1) : t('The start');
  if (!review) return { headline, detail: '' };
  const chances = describeChances(review.chances[shown]);
  const isFlawless = review.remarks.length === 0 && shown === line.moves.length;
  return { headline: isFlawless ? t('No mistake was found') : headline, detail: chances };
}

/** A marked move. */
export class Lapse {
  #review;

  /** @param {Diagram} line @param {Review} review @param {Remark} remark */
  constructor(line, review, remark) {
    this.#review = review;
    this.remark = remark;
    this.name = nameMove(line, remark.move);
    this.color = moverOf(line, remark.move);
    this.played = line.moves[remark.move];
    /** @type {Diagram} */
    this.before = { ...line, moves: line.moves.slice(0, remark.move) };
  }

  /** @param {string} move @returns {Diagram} */
  after(move) {
    return { ...this.before, moves: [...this.before.moves, move] };
  }

  /** @returns {Verdict} On the position after it. It does not give the better move away. */
  get verdict() {
    const { move, lapse, allowed, missed } = this.remark;
    const color = colorName(this.color);
    const [before, after] = [move, move + 1].map((shown) => percent(this.#chanceAt(shown)));
    let detail = t("{color}'s chance fell from {before}% to {after}%.", { color, before, after });
    if (allowed) detail = describeWin(opponentOf(this.color), allowed);
    else if (missed) detail = t('{color} had a forced win, and let it go.', { color });
    const turn = allowed ? t('This move lost the game') : t('The game turned here');
    return {
      headline: move === this.#review.turning_point ? turn : lapseName(lapse),
      detail: `${this.name}: ${detail}`,
      look: lapse,
      notes: { hints: [this.#hintAtPlayed], proof: allowed?.line },
      win: allowed,
    };
  }

  /** @returns {Verdict} On the position before it. */
  get answer() {
    const { better, missed, move } = this.remark;
    const meaning = t('the better move');
    const chance = percent(this.#chanceAt(move));
    const detail = t('It leaves {color} a chance of about {chance}%.', { color: colorName(this.color), chance });
    return {
      headline: t('{move} was better', { move: moveName(better) }),
      detail: missed ? describeWin(this.color, missed) : detail,
      look: 'holds',
      notes: { hints: [this.#hintAtPlayed, { at: better, look: 'best', text: '✓', meaning }], proof: missed?.line },
      win: missed,
    };
  }

  /** @returns {Verdict} On the position before it. */
  get challenge() {
    const color = colorName(this.color);
    return {
      headline: this.remark.missed
        ? t('Find the win for {color}', { color })
        : t('Find a better move for {color}', { color }),
      detail: t('In the game it was {move}.', { move: moveName(this.played) }),
      notes: { hints: [this.#hintAtPlayed] },
    };
  }

  /** @param {string} move @param {Result} result On the board after it. @returns {Verdict} */
  ofEnding(move, { winner }) {
    if (winner === this.color)
      return { headline: t('{move} wins!', { move: moveName(move) }), detail: '', look: 'holds' };
    return { headline: winner ? t('Game over') : t("It's a draw"), detail: '' };
  }

  /** @param {string} move @param {AnalysisMessage} analysis For the opponent, after it. @returns {Verdict} */
  ofTry(move, { win, loss, chance }) {
    const { better, missed, allowed } = this.remark;
    const name = moveName(move);
    const chances = describeChances(this.color === 'black' ? 1 - chance : chance);
    if (win) {
      const detail = describeWin(opponentOf(this.color), win);
      const notes = { proof: win.line };
      return { headline: t('{move} loses', { move: name }), detail, look: 'allowed_win', notes, win };
    }
    const proof = loss ?? (move === better && missed ? { ...missed, line: missed.line.slice(1) } : null);
    if (proof) {
      const detail = describeWin(this.color, proof);
      const notes = { proof: proof.line };
      return { headline: t('{move} wins!', { move: name }), detail, look: 'holds', notes, win: proof };
    }
    if (move === this.played)
      return { headline: t('That is the move of the game'), detail: chances, look: this.remark.lapse };
    if (missed)
      return { headline: t('No forced win was found after {move}', { move: name }), detail: chances, look: 'mistake' };
    if (move === better || this.#chanceAt(this.remark.move) - (1 - chance) < TOLERANCE)
      return { headline: t('{move} holds!', { move: name }), detail: chances, look: 'holds' };
    const headline = allowed
      ? t('{move} is safer, but there is a better move', { move: name })
      : t('There is a better move than {move}', { move: name });
    return { headline, detail: chances, look: 'inaccuracy' };
  }

  /** @returns {import('../annotated_board.js').Hint} */
  get #hintAtPlayed() {
    return { at: this.played, look: 'bad', meaning: lapseName(this.remark.lapse) };
  }

  /** The mover's. @param {number} shown */
  #chanceAt(shown) {
    const blacks = this.#review.chances[shown];
    return this.color === 'black' ? blacks : 1 - blacks;
  }
}
