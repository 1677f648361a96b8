import { linkTo, navigate } from '../link/address.js';
import { fetchJson } from '../link/api.js';
import { Refusal, asRefusal } from '../link/protocol.js';
import { openForm } from '../look/dialog.js';
import { html } from '../look/dom.js';
import { hint, openMuteDialog, reasonField } from '../manage/dialogs.js';
import { pagedList } from '../manage/paged_list.js';
import { card, factLine, named, routeLink, rowButton, tag } from '../manage/rows.js';
import { formatDate, t } from '../words/language.js';
import { groupChoice } from './filters.js';
import { personTitle } from './people.js';
import { openBanDialog, openRenameDialog } from './sanction_dialogs.js';

/** @import { Report } from '../link/schema.js' */
/** @import { Session } from '../link/session.js' */
/** @import { Ask } from '../manage/feed.js' */

/** @param {string} cause */
const causeName = (cause) =>
  ({ chat: t('Rude chat'), name: t('Rude name'), cheating: t('Cheating'), other: t('Something else') })[cause] ?? cause;

/** @param {Report} report */
function chatLines({ lines, subject, reporter, cause }) {
  if (lines.length === 0) return cause === 'chat' && hint(t('No chat lines came with it.'));
  const items = lines.map(({ by_subject: isSubjects, text }) => {
    const author = html('b', {}, named(isSubjects ? subject.name : reporter.name));
    return html('li', { class: isSubjects && 'by-subject' }, author, ' ', named(text));
  });
  return html('ul', { class: 'reported-lines', 'aria-label': t('Chat') }, ...items);
}

/** @param {Ask} ask @param {Report} report */
function openDismissDialog(ask, { id }) {
  const reason = reasonField(t('Reason, for the log'));
  const close = () => ask({ type: 'close_report', report: id, reason: reason.read() });
  const meaning = html('p', {}, t('Nothing happens to the player.'));
  openForm(t('Close the report'), t('Close the report'), close, meaning, reason.element);
}

/** @param {Ask} ask @param {Report} report */
function reportButtons(ask, report) {
  const { id, subject, cause, closed } = report;
  /** @type {Ask} */
  async function askAndClose(request) {
    await ask(request);
    if (closed) return;
    await ask({ type: 'close_report', report: id }).catch((error) => {
      if (asRefusal(error).code !== 'no_such_report') throw error; // Otherwise a colleague has closed it meanwhile.
    });
  }
  const remark = () => !closed && hint(t('This also closes the report.'));
  const { name } = subject;
  return html(
    'div',
    { class: 'report-buttons' },
    rowButton(t('Mute|player'), name, () => openMuteDialog(askAndClose, subject, remark())),
    rowButton(t('Rename'), name, () => openRenameDialog(askAndClose, subject, remark())),
    rowButton(t('Ban'), name, () => openBanDialog(askAndClose, subject, remark(), cause === 'name'), 'grave'),
    !closed && rowButton(t('Dismiss|report'), name, () => openDismissDialog(ask, report), 'quiet'),
  );
}

/**
 * A game has no replay until it ends, and until then is in its room.
 * @param {Session} session @param {string} game @param {string} code
 */
function gameLink(session, game, code) {
  const onclick = async (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    const found = await fetchJson(session, `games/${game}`).catch(asRefusal);
    navigate(found instanceof Refusal && found.code === 'no_such_game' ? { code, watch: true } : { game });
  };
  return html('a', { href: linkTo({ game }), onclick }, t('See the game'));
}

/** @param {Session} session @param {Ask} ask @param {Report} report */
function reportRow(session, ask, report) {
  const { subject, reporter, cause, text, room, game } = report;
  const facts = [
    t('Reported by {name}', { name: reporter.name }),
    formatDate(report.time_ms),
    room &&
      (game ? gameLink(session, game, room) : routeLink(t('Room {code}', { code: room }), { code: room, watch: true })),
  ];
  return html(
    'li',
    { class: 'report' },
    html(
      'div',
      {},
      html('p', { class: 'entry-title' }, ...personTitle(subject), tag(causeName(cause), 'bad')),
      factLine(facts),
    ),
    text && html('blockquote', { dir: 'auto' }, text),
    chatLines(report),
    reportButtons(ask, report),
  );
}

/** @type {import('./admin_view.js').Section} */
export function reportsSection(link, scope, recount) {
  const group = groupChoice(
    t('Reports'),
    [
      ['', t('Open|reports')],
      ['closed', t('Closed|reports')],
    ],
    () => list.restart(),
  );
  /** @type {Ask} */
  const ask = (request) => list.feed.ask(request).finally(recount);

  /** @param {number | undefined} cursor */
  async function load(cursor) {
    const closed = Boolean(group.read());
    const { reports, next } = await link.fetch({ type: 'list_reports', closed, cursor }, 'reports');
    return { items: reports, next };
  }
  const list = pagedList(link, scope, {
    load,
    draw: (report) => reportRow(link.session, ask, report),
    emptiness: () => (group.read() ? t('No report has been closed yet.') : t('No open reports. All is quiet.')),
  });
  return { element: card(t('Reports'), group.element, list.element), update: list.update };
}
