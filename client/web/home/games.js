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

/** @param {string} rule */
export function openingsFor(rule) {
  return rule === 'renju'
    ? ['free', 'rif', 'yamaguchi', 'soosyrv8', 'taraguchi10']
    : ['free', 'pro', 'long_pro', 'swap', 'swap2'];
}

/** @param {string} rule @param {string} opening */
export function sizesFor(rule, opening) {
  if (rule === 'renju') return [15];
  const sizes = Array.from({ length: 22 }, (_, index) => 5 + index);
  return opening === 'pro' || opening === 'long_pro' ? sizes.filter((size) => size % 2 === 1 && size >= 11) : sizes;
}
