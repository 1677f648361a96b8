// Chances, proofs and lapses in plain words.

import { lessonLink } from '../look/lesson_link.js';
import { describeResult } from '../words/game.js';
import { t } from '../words/language.js';
import { colorName, describeWinner, moveName } from '../words/names.js';
import { describeRefusal } from '../words/trouble.js';
import { describeFoul } from '../words/turns.js';

/** @import { Link } from '../link/link.js' */
/** @import { Color, Refusal } from '../link/protocol.js' */
/** @import { Remark, Result, Win } from '../link/schema.js' */

const FAULTS_OF_A_LINE = ['not_playing', 'not_allowed', 'occupied', 'off_board', 'forbidden'];

/** @param {Color} color @returns {Color} */
export const opponentOf = (color) => (color === 'black' ? 'white' : 'black');

/** Only what is certain is 0 or 100. @param {number} chance */
export const percent = (chance) => (chance % 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance);

/** @param {number} blacks */
export const describeChances = (blacks) =>
  t('Black {black}%, White {white}%', { black: percent(blacks), white: 100 - percent(blacks) });

/** @param {Color} winner @param {Win} win */
export function describeWin(winner, { by }) {
  const color = colorName(winner);
  return by === 'fours'
    ? t('{color} has a forced win by fours.', { color })
    : t('{color} has a forced win by threats.', { color });
}

/** To follow `describeWin`. @param {Win} win */
export const lessonOnWin = ({ by }) => lessonLink(by === 'fours' ? 'chains' : 'forks');

/** @param {Remark['lapse']} lapse */
export function lapseName(lapse) {
  const names = {
    inaccuracy: t('Inaccuracy'),
    mistake: t('Mistake'),
    blunder: t('Blunder'),
    missed_win: t('Missed a forced win'),
    allowed_win: t('Allowed a forced win'),
  };
  return names[lapse] ?? lapse;
}

/** @param {Result} result One that the board shows. @param {number} moveCount @returns {[string, string]} */
export function describeEnd(result, moveCount) {
  const headline = result.winner ? describeWinner(null, result.winner) : t("It's a draw");
  return [headline, moveCount > 0 ? describeResult(result, moveCount, { black: null, white: null }) : ''];
}

/** @param {string} point @param {Record<string, string>} [forbidden] */
export const describeBar = (point, forbidden = {}) =>
  t('{point} is forbidden to black: {reason}.', { point: moveName(point), reason: describeFoul(forbidden[point]) });

/** Why an inquiry has no answer. Empty if it is on its way. @param {Link} link @param {Refusal | null} refusal */
export function describeSilence({ session }, refusal) {
  if (refusal && FAULTS_OF_A_LINE.includes(refusal.code)) return t('This line has a move that the rules do not allow.');
  const cause = refusal ?? session.trouble;
  return cause ? describeRefusal(cause) : '';
}
