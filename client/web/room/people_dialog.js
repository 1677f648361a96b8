import { isComputer } from '../link/protocol.js';
import { closeDialogs, openDialog } from '../look/dialog.js';
import { button, html } from '../look/dom.js';
import { problemLine } from '../look/problems.js';
import { blockButton } from '../people/block_button.js';
import { entryRow, personLink } from '../people/person_row.js';
import { openReportDialog } from '../people/report_dialog.js';
import { t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */
/** @import { Bearer } from '../players/name_tag.js' */

/**
 * The people of the room that is followed, to look up, block or report. Rejects with a Refusal.
 * @param {Link} link
 */
export async function open(link) {
  const [spectators, details] = await Promise.all([
    link.fetch({ type: 'list_spectators' }, 'spectators'),
    link.account.isActive ? link.fetch({ type: 'get_account' }, 'account_details') : null,
  ]);
  if (!link.room) return;
  const problem = problemLine();
  const listed = new Set();

  /** @param {Bearer} person */
  function row(person) {
    const { id } = person;
    if (id === link.session.player.id) return entryRow(personLink(person), t('you'));
    const isBlocked = Boolean(details?.blocked.some((blocked) => blocked.id === id));
    const report = button(t('Report|verb'), () => (closeDialogs(), openReportDialog(link, person)));
    return entryRow(
      personLink(person),
      person.account ? '' : t('guest'),
      details && blockButton(link, id, isBlocked, problem),
      report,
    );
  }

  /** Each person is in the first group that has them. @param {string} title @param {Bearer[]} people */
  function group(title, people) {
    const rows = people.filter(({ id }) => !listed.has(id) && listed.add(id)).map(row);
    return rows.length > 0 ? [html('h3', {}, title), html('ul', { class: 'people-list' }, ...rows)] : [];
  }
  const groups = [
    ...group(
      t('Players'),
      link.room.seats.flatMap((seat) => (seat && !isComputer(seat) ? seat : [])),
    ),
    ...group(t('Watching: {count}', { count: spectators.total }), spectators.players),
    ...group(
      t('Earlier in the chat'),
      link.chat.lines.map(({ from }) => from),
    ),
  ];
  openDialog(t('Who is here?'), html('div', { class: 'stack' }, problem, ...groups));
}
