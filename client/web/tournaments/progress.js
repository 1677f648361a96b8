import { html, setText } from '../look/dom.js';
import { formatDate, t } from '../words/language.js';
import { SECOND, formatSpan } from '../words/spans.js';
import { openGames } from './facts.js';
import { describeStatus } from './words/terms.js';

/** @import { Tournament } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

const DAY = 86400 * SECOND;

/** Such as 3 days, 1:05:00 or 0:42. @param {number} time Unix time. */
function formatLeft(time) {
  const ms = Math.max(0, time - Date.now());
  if (ms >= DAY) return formatSpan(Math.round(ms / DAY) * DAY);
  return new Date(ms + SECOND - 1)
    .toISOString()
    .slice(11, 19)
    .replace(/^(00:)?0?/, '');
}

/** @param {Tournament} event */
function describeNext(event) {
  const { status, started_ms: started, next_round_ms: next } = event;
  const round = event.round + 1;
  if (status === 'finished') return '';
  if (event.paused) return t('Paused by the arbiter');
  if (event.system === 'arena' && started) {
    const end = started + event.duration_ms;
    return end > Date.now() ? t('Ends in {left}', { left: formatLeft(end) }) : t('The last games are being played.');
  }
  const { length: count } = openGames(event);
  if (count > 0) return t('Games without a result: {count}', { count });
  if (!next || event.stuck) return t('The arbiter starts round {round}.', { round });
  if (next <= Date.now()) return t('Round {round} is about to start.', { round });
  return t('Round {round} starts in {left} ({time}).', { round, left: formatLeft(next), time: formatDate(next) });
}

/** How far the event is, and what comes next. @param {Scope} scope */
export function progressLine(scope) {
  const status = html('strong');
  const next = html('span', { role: 'timer' });
  /** @type {Tournament | undefined} */
  let shown;

  /** @param {Tournament} event */
  function show(event) {
    shown = event;
    setText(status, describeStatus({ ...event, next_round_ms: null }));
    setText(next, describeNext(event));
  }
  scope.every(SECOND / 2, () => shown && show(shown));
  return { element: html('p', { class: 'event-progress' }, status, ' ', next), show };
}
