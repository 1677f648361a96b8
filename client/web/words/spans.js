// Lengths of time in plain words.

import { language, t } from './language.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
const UNITS = Object.entries({ day: 24 * 60 * MINUTE, hour: 60 * MINUTE, minute: MINUTE });

/** In the largest unit that measures it exactly, such as "90 minutes". @param {number} ms */
export function formatSpan(ms) {
  const [unit, length] = UNITS.find(([, each]) => ms > 0 && ms % each === 0) ?? ['second', SECOND];
  return (ms / length).toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'long' });
}

/** @param {number} ms */
export const describeDelay = (ms) => t('Spectators see the game {time} later.', { time: formatSpan(ms) });
