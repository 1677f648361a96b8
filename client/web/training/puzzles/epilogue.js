import { analyses, judgements } from '../../study/inquiries.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Diagram, Forbidden } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */

/**
 * Why a puzzle's last move cannot be answered, as far as the server has told.
 * @typedef {object} Epilogue
 * @property {string[]} [five] If the last move made it.
 * @property {Forbidden} forbidden The defender's.
 * @property {string[]} sequel The defender's best, and the five that follows.
 */

/**
 * @param {Link} link @param {Scope} scope
 * @returns {(position: Diagram | null) => Epilogue | null} For each update of the view. A refusal only leaves things
 *   unsaid.
 */
export function epilogues(link, scope) {
  const [judged, analysed] = [judgements(link, scope), analyses(link, scope)];
  return (position) => {
    const judgement = judged.about(position);
    const goesOn = judgement && !judgement.result && link.session.welcome?.analysis;
    const line = analysed.about(goesOn ? position : null)?.loss?.line;
    if (!judgement) return null;
    return { five: judgement.result?.line, forbidden: judgement.forbidden, sequel: line?.length === 2 ? line : [] };
  };
}
