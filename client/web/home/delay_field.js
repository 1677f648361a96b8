import { field, select } from '../look/dom.js';
import { t } from '../words/language.js';
import { MINUTE, SECOND, formatSpan } from '../words/spans.js';

const DELAYS = [0, 10 * SECOND, 30 * SECOND, ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE)];

/** @param {number} chosen In ms. */
export function delayField(chosen) {
  const delays = [...new Set([...DELAYS, chosen])].sort((one, other) => one - other);
  const box = select(
    delays.map((ms) => [ms, ms ? formatSpan(ms) : t('None')]),
    chosen,
  );
  return { element: field(t('Spectator delay'), box), read: () => Number(box.value) };
}
