import { t } from '../../words/language.js';
import { moveName } from '../../words/names.js';
import { analyses, judgements } from '../inquiries.js';
import { describeSilence } from '../words.js';

/** @import { BoardView } from '../../board/board.js' */
/** @import { Link } from '../../link/link.js' */
/** @import { Diagram } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { Lapse, Verdict } from './verdicts.js' */

/**
 * What the user does at a marked move.
 * @typedef {{ stage: 'played' | 'trying' | 'answer' } | { stage: 'tried', move: string }} Stage
 */

/** @typedef {{ view: BoardView & Diagram, verdict: Verdict }} Scene */

/**
 * Gives a function that says what a marked move shows at each stage, and asks the server what that needs.
 * @param {Link} link
 * @param {Scope} scope
 */
export function lesson(link, scope) {
  const judgeBefore = judgements(link, scope);
  const judge = judgements(link, scope);
  const analyst = analyses(link, scope);

  /** What lets a move be tried in place of the marked one. @param {Lapse} lapse */
  function hand(lapse) {
    const judged = judgeBefore.about(lapse.before);
    return { inHand: judged?.stone, forbidden: judged?.forbidden };
  }

  /** @param {Lapse} lapse @returns {Scene} */
  function trying(lapse) {
    const { challenge } = lapse;
    return {
      view: { ...lapse.before, ...hand(lapse) },
      verdict: { ...challenge, detail: describeSilence(link, judgeBefore.refusal) || challenge.detail },
    };
  }

  /** @param {Lapse} lapse @param {string} move @returns {Scene} */
  function tried(lapse, move) {
    const position = lapse.after(move);
    const judged = judge.about(position);
    const analysis = analyst.about(judged && !judged.result ? position : null);
    const view = { ...position, winningLine: judged?.result?.line };
    if (judged?.result) return { view, verdict: lapse.ofEnding(move, judged.result) };
    if (analysis) return { view, verdict: lapse.ofTry(move, analysis) };
    const detail = describeSilence(link, judge.refusal ?? analyst.refusal);
    return { view, verdict: { headline: t('Checking {move}…', { move: moveName(move) }), detail } };
  }

  /** @param {Lapse} lapse @param {Stage} state @returns {Scene} */
  return (lapse, state) => {
    if (state.stage === 'tried') {
      const { view, verdict } = tried(lapse, state.move);
      return { view: verdict.look === 'holds' ? view : { ...view, ...hand(lapse) }, verdict };
    }
    analyst.about(null);
    if (state.stage === 'trying') return trying(lapse);
    if (state.stage === 'answer') return { view: lapse.before, verdict: lapse.answer };
    return { view: lapse.after(lapse.played), verdict: lapse.verdict };
  };
}
