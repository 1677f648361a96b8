// A tournament's terms in plain words. A value that is not known is shown as it came.

import { formatDate, t } from '../../words/language.js';
import { formatSpan } from '../../words/spans.js';

/** @import { Outcome, TournamentHeading } from '../../link/schema.js' */

/** @type {Record<string, string | undefined>} */
const OUTCOMES = { '1-0': '1–0', '0-1': '0–1', draw: '½–½', '+-': '+ −', '-+': '− +', '--': '− −' };

/** @param {Outcome} result */
export const formatOutcome = (result) => OUTCOMES[result] ?? result;

/** Such as 2½. @param {number} points */
export const formatPoints = (points) => (points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : String(points));

/** @param {string} system */
export function systemName(system) {
  const names = { swiss: t('Swiss'), round_robin: t('Round robin'), knockout: t('Knockout'), arena: t('Arena') };
  return names[/** @type {keyof names} */ (system)] ?? system;
}

/** @param {string} system */
export function explainSystem(system) {
  return {
    swiss: t('Everybody plays each round, against someone with a like score.'),
    round_robin: t('Everybody meets everybody.'),
    knockout: t('The winner goes on. After a draw, another game decides.'),
    arena: t(
      'You are paired again as soon as your game ends. A win gives 2 points and a draw 1, doubled after two wins in a row.',
    ),
  }[system];
}

/** @param {TournamentHeading} event */
export function describeFormat({ system, double, rounds, duration_ms: duration, online }) {
  return [
    system === 'round_robin' && double ? t('Double round robin') : systemName(system),
    system === 'arena' ? formatSpan(duration) : rounds > 0 && t('Rounds: {count}', { count: rounds }),
    online ? t('Online|tournament') : t('On real boards'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** @param {TournamentHeading} event */
export function describeStatus({ status, system, round, rounds, next_round_ms: start }) {
  if (status === 'finished') return t('Finished');
  if (status === 'open') return start ? t('Starts {time}', { time: formatDate(start) }) : t('Not begun');
  return system === 'arena' ? t('Under way') : t('Round {round} of {rounds}', { round, rounds });
}

/** @param {string} kind */
export function byeName(kind) {
  const names = {
    pairing: t('Odd one out, 1 point'),
    full: t('Bye, 1 point'),
    half: t('Bye, ½ point'),
    zero: t('Not paired, no point'),
  };
  return names[/** @type {keyof names} */ (kind)] ?? kind;
}

/** @returns {Record<string, [short: string, name: string, meaning: string]>} In the order in which they are offered. */
export function tiebreakWords() {
  return {
    buchholz_cut1: ['BH-1', t('Buchholz cut 1'), t("The opponents' points, without the lowest.")],
    buchholz: ['BH', t('Buchholz'), t("The sum of the opponents' points.")],
    buchholz_median: ['BH-M', t('Median Buchholz'), t("The opponents' points, without the highest and the lowest.")],
    buchholz_cuts: [
      'BH-C',
      t('Buchholz cuts'),
      t('Buchholz without the lowest, then without the two lowest, and so on.'),
    ],
    sonneborn_berger: [
      'SB',
      t('Sonneborn-Berger'),
      t('The points of those one has beaten, and half of those one has drawn with.'),
    ],
    mutual: ['DE', t('Direct encounter'), t('The points among those who are tied, if all of them have met.')],
    wins: ['W', t('Number of wins'), t('More wins rank higher.')],
    progressive: ['PS', t('Progressive score'), t('The sum of the scores after each round.')],
  };
}

/** @param {{ settings: { rated?: boolean }, online: boolean }} event */
export const describeCorrection = ({ settings, online }) =>
  online && settings.rated
    ? t('The standings change at once. Ratings and the recorded game stay as they are.')
    : t('The standings change at once. No rating changes, and rounds that are paired stay as they are.');
