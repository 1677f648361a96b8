// Accounts in plain words.

import { t } from './language.js';

/** @import { Tally } from '../link/schema.js' */

/** Nothing for an ordinary member. @param {{ role: string, teaches?: boolean }} account */
export function describeStanding({ role, teaches }) {
  if (role === 'admin') return [t('Admin|role')];
  return [role === 'moderator' ? t('Moderator') : '', teaches ? t('Teacher') : ''].filter(Boolean);
}

/** @param {Tally} tally */
export const describeTally = ({ won, drawn, lost }) => t('{won} won, {drawn} drawn, {lost} lost', { won, drawn, lost });
