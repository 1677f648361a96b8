// Rules, openings and clocks in plain words. A value that is not known is shown as it came.

import { t } from './language.js';

/** @import { Settings } from '../link/protocol.js' */

/** @param {string} rule */
export function ruleName(rule) {
  switch (rule) {
    case 'freestyle':
      return t('Freestyle');
    case 'standard':
      return t('Standard');
    case 'renju':
      return t('Renju');
    case 'caro':
      return t('Caro');
    default:
      return rule;
  }
}

/** @param {string} opening */
export function openingName(opening) {
  switch (opening) {
    case 'free':
      return t('Free opening');
    case 'pro':
      return t('Pro');
    case 'long_pro':
      return t('Long pro');
    case 'swap':
      return t('Swap');
    case 'swap2':
      return 'Swap2';
    case 'rif':
      return 'RIF';
    case 'yamaguchi':
      return t('Yamaguchi');
    case 'soosyrv8':
      return t('Soosõrv-8');
    case 'taraguchi10':
      return t('Taraguchi-10');
    default:
      return opening;
  }
}

/** @param {Settings} settings */
export function describeSettings({ rule, opening, size, clock, fouls, undo, rated }) {
  const parts = rated ? [t('Rated'), ruleName(rule)] : [ruleName(rule)];
  if (opening !== 'free') parts.push(openingName(opening));
  parts.push(`${size}×${size}`);
  if (clock)
    parts.push(
      t('{minutes} min + {seconds} s', {
        minutes: Math.round(clock.initial_ms / 600) / 100,
        seconds: (clock.increment_ms ?? 0) / 1000,
      }),
    );
  if (clock?.move_ms) parts.push(t('{seconds} s a turn', { seconds: clock.move_ms / 1000 }));
  if (rule === 'renju' && fouls === 'lose') parts.push(t('Fouls lose'));
  if (!undo) parts.push(t('No undo'));
  return parts.join(' · ');
}
