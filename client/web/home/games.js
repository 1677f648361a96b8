// Which games there are to ask for.

import { t } from '../words/language.js';
import { ruleName } from '../words/rules.js';

/** @import { Settings } from '../link/protocol.js' */

export const RULES = ['freestyle', 'standard', 'renju', 'caro'];

/** @type {Settings} */
const CASUAL = { rule: 'freestyle', size: 15, opening: 'free', clock: null, undo: true, fouls: 'refuse' };
const TOURNAMENT = { ...CASUAL, clock: { initial_ms: 600000, increment_ms: 5000, move_ms: null }, undo: false };

/**
 * A quick match pairs equal settings only, so these are the same as in proto/presets.hpp.
 * @type {Settings[]}
 */
export const PRESETS = [
  CASUAL,
  { ...TOURNAMENT, rule: 'standard', opening: 'swap2' },
  { ...TOURNAMENT, rule: 'renju', opening: 'taraguchi10', fouls: 'lose' },
  { ...CASUAL, rule: 'caro' },
];

/**
 * For a select, whose values are then indexes of PRESETS.
 * @returns {[number, string][]}
 */
export function presetOptions() {
  return [...[t('Casual'), t('Gomoku tournament'), t('Renju tournament'), ruleName('caro')].entries()];
}
