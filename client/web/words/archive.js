// Finished games in plain words.

import { countsForNobody } from './game.js';
import { t } from './language.js';
import { describeWinner, mention, moveName } from './names.js';
import { formatTime } from './turns.js';

/** @import { Game, OpeningTurn } from '../link/schema.js' */

/**
 * @typedef {{ type: string, by: OpeningTurn['by'], option?: string, count?: number, points?: string[], ms?: number }}
 *   Deed
 */

/**
 * Such as 3.2 s or 1:05.
 * @param {number} ms
 */
export function formatMoveTime(ms) {
  return ms < 60000 ? t('{seconds} s', { seconds: (Math.floor(ms / 100) / 10).toFixed(1) }) : formatTime(ms);
}

/** @param {Game} game */
export function describeOutcome(game) {
  const { winner } = game.result;
  if (winner) return describeWinner(game[winner], winner);
  return countsForNobody(game.result) ? t('Called off') : t('Draw|result');
}

/** @param {string} name @param {string} option */
function describeChoice(name, option) {
  switch (option) {
    case 'black':
      return t('{name} chose black.', { name });
    case 'white':
      return t('{name} chose white.', { name });
    case 'place_two':
      return t('{name} chose to place two more stones.', { name });
    case 'propose':
      return t('{name} chose to propose ten fifth moves.', { name });
    default:
      return `${name}: ${option}`;
  }
}

/** @param {string} name @param {Deed} turn */
function describeTurn(name, { type, option = '', count = 0, points: list = [] }) {
  const points = list.map(moveName).join(', ');
  switch (type) {
    case 'move':
      return t('{name} placed {points}.', { name, points });
    case 'pick':
      return t('{name} kept {points} as the fifth move.', { name, points });
    case 'choose':
      return describeChoice(name, option);
    case 'declare':
      return t('{name} set the number of fifth moves to {count}.', { name, count });
    case 'propose':
      return t('{name} proposed {points}.', { name, points });
    default:
      return `${name}: ${type}`;
  }
}

/**
 * A sentence for each decision, and for each run of stones that one player placed.
 * @param {Game} game
 */
export function describeOpening(game) {
  /** @type {Deed[]} */
  const turns = [];
  const times = [...(game.decision_ms ?? [])];
  for (const turn of game.opening) {
    const last = turns.at(-1);
    if (turn.type !== 'move') turns.push({ ...turn, ms: times.shift() });
    else if (last?.type === 'move' && last.by === turn.by) last.points?.push(turn.at);
    else turns.push({ type: last?.type === 'propose' ? 'pick' : 'move', by: turn.by, points: [turn.at] });
  }
  return turns.map((turn) => {
    const sentence = describeTurn(mention(game[turn.by]), turn);
    return turn.ms === undefined ? sentence : `${sentence} (${formatMoveTime(turn.ms).replace(/ /g, '\u00A0')})`;
  });
}
