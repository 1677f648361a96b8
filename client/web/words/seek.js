import { t } from './language.js';
import { describeSettings } from './rules.js';
import { describeRefusal } from './trouble.js';

/**
 * That a quick match is sought, or why it no longer is. Empty if there is nothing to say.
 * @param {Pick<import('../link/seek.js').Seek, 'settings' | 'end'>} seek
 * @param {'in full' | 'briefly'} manner
 */
export function describeSeek({ settings, end }, manner) {
  if (!settings) return end ? describeRefusal(end) : '';
  if (manner === 'briefly') return t('Still looking for an opponent…');
  return `${t('Looking for an opponent who wants the same game…')} ${describeSettings(settings)}`;
}
