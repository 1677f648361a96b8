// What a turn asks for and forbids, and its time, in plain words. A value that is not known is shown as it came.

import { t } from './language.js';

/** @import { Room } from '../link/protocol.js' */

/** @param {string} option */
export function optionName(option) {
  switch (option) {
    case 'black':
      return t('Play black');
    case 'white':
      return t('Play white');
    case 'place_two':
      return t('Place two more stones');
    case 'propose':
      return t('Propose ten fifth moves');
    default:
      return option;
  }
}

/** @param {string} foul */
export function describeFoul(foul) {
  switch (foul) {
    case 'overline':
      return t('six or more in a row');
    case 'double_four':
      return t('two fours at once');
    case 'double_three':
      return t('two open threes at once');
    default:
      return foul;
  }
}

/**
 * Such as 1:05:00, 9:58 or, near the end, 0:07.4.
 * @param {number} ms
 */
export function formatTime(ms) {
  const twoDigits = (/** @type {number} */ number) => String(number % 60).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  if (seconds < 10) return `0:0${seconds}.${Math.floor(ms / 100) % 10}`;
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`}:${twoDigits(seconds)}`;
}

/**
 * What the seat to act is to do in an opening.
 * @param {string} step
 * @param {string} next The next stone's colour.
 */
export function instruction(step, next) {
  switch (step) {
    case 'centre':
      return t('Place the first stone on the centre.');
    case 'anywhere':
      return t('Place a white stone anywhere.');
    case 'away':
      return t('Place your second stone in the shaded area, away from the centre.');
    case 'near':
      return t('Place a stone in the shaded area; your opponent may then swap colours.');
    case 'lay_three':
      return t('Place three stones (black, white, black) and keep it even: your opponent then picks a colour.');
    case 'lay_two':
      return t('Place two more stones (white, black); your opponent then picks a colour.');
    case 'standard_start':
      return t('Place stones two and three in the shaded area; your opponent then picks a colour.');
    case 'choose':
      return t('Choose your colour ({next} moves next).', { next });
    case 'choose_or_lay_two':
      return t('Choose your colour (White moves next), or place two more stones and let your opponent choose.');
    case 'choose_or_propose':
      return t(
        'Choose your colour (Black moves next), or stay black and propose ten fifth moves; your opponent keeps one.',
      );
    case 'declare':
      return t(
        'Say how many fifth moves Black must propose; more are harder for Black. Your opponent may then swap colours.',
      );
    case 'propose':
      return t('Mark your fifth moves on the board, no two symmetric; your opponent keeps one.');
    case 'pick':
      return t("Pick the proposed stone that stays as Black's fifth move; then you play White's.");
    default:
      return step;
  }
}

/**
 * The same, for those who look on.
 * @param {{ action: string, step?: string }} turn
 * @param {string} name
 */
export function activity({ action, step }, name) {
  if (action === 'choose') return t('{name} is choosing a colour.', { name });
  if (action === 'declare') return t('{name} is setting the number of fifth moves.', { name });
  if (action === 'propose') return t('{name} is proposing fifth moves.', { name });
  if (step === 'pick') return t('{name} is picking one of the fifth moves.', { name });
  return t('{name} is placing a stone of the opening.', { name });
}

/**
 * Their number, from when it is known until Black sets about them, since the choice of colour hangs on it.
 * @param {Room} room
 */
export function describeFifths({ fifths, turn }) {
  const isAhead = fifths && turn?.step !== 'propose' && turn?.step !== 'pick';
  return isAhead ? t('Fifth moves that Black must propose: {count}.', { count: fifths.count }) : '';
}
