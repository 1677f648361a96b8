import { html } from '../look/dom.js';
import { pagedList } from '../manage/paged_list.js';
import { card, factLine, named, routeLink } from '../manage/rows.js';
import { formatDate, t } from '../words/language.js';
import { groupChoice } from './filters.js';
import { describeAct, describeDetail, describeHappening } from './log_words.js';

/** @import { Happening, LogEntry } from '../link/schema.js' */
/** @import { Child } from '../look/dom.js' */

/** @param {number} time @param {string} sentence @param {Child[]} facts @param {boolean} [isAlarming] */
function logRow(time, sentence, facts, isAlarming) {
  const text = html('div', {}, html('p', { class: isAlarming && 'alarming' }, sentence), factLine(facts));
  return html(
    'li',
    {},
    html('time', { class: 'muted', datetime: new Date(time).toISOString() }, formatDate(time)),
    text,
  );
}

/** @param {LogEntry} entry */
function actRow(entry) {
  const { time_ms: time, reason, until_ms: until } = entry;
  const detail = describeDetail(entry);
  return logRow(time, describeAct(entry), [
    detail && named(detail),
    reason && t('Reason: {reason}', { reason }),
    until ? t('Until {time}', { time: formatDate(until) }) : null,
  ]);
}

/** @param {Happening} happening */
function happeningRow(happening) {
  const { time_ms: time, kind, detail } = happening;
  const fact = kind === 'game' ? routeLink(t('Replay'), { game: detail }) : detail;
  return logRow(time, describeHappening(happening), [fact], kind === 'refused_login');
}

/** @type {import('./admin_view.js').Section} What staff and teachers have done, and for an admin what else goes on. */
export function logSection(link, scope) {
  const group = groupChoice(
    t('Log'),
    [
      ['', t('Moderation')],
      ['activity', t('Activity')],
    ],
    () => list.restart(),
  );
  const { isAdmin } = link.account;
  const showsActivity = () => isAdmin && group.read() === 'activity';

  /**
   * @param {number | undefined} cursor
   * @returns {Promise<{ items: (LogEntry | Happening)[], next?: number | null }>}
   */
  async function load(cursor) {
    if (showsActivity()) return { items: (await link.fetch({ type: 'list_activity' }, 'activity')).entries };
    const { entries, next } = await link.fetch({ type: 'list_log', cursor }, 'log');
    return { items: entries, next };
  }
  const list = pagedList(link, scope, {
    load,
    draw: (entry) => ('act' in entry ? actRow(entry) : happeningRow(entry)),
    emptiness: () => t('Nothing has happened yet.'),
    look: 'log-lines',
  });
  return { element: card(t('Log'), isAdmin && group.element, list.element), update: list.update };
}
