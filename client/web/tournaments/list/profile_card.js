import { fetchJson } from '../../link/api.js';
import { button, html } from '../../look/dom.js';
import { oneAtATime, problemLine } from '../../look/problems.js';
import { card } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { eventRow } from './event_row.js';

/** @import { TournamentPage } from '../../link/schema.js' */
/** @import { Session } from '../../link/session.js' */

/** A player's tournaments. @param {Session} session @param {string} player @param {TournamentPage} first */
export function profileCard(session, player, first) {
  const rows = html('ul', { class: 'entries' });
  const problem = problemLine();
  const attempt = oneAtATime();
  let cursor = '';
  const loadMore = async () => add(await fetchJson(session, 'tournaments', { player, cursor }));
  const older = button(t('Older'), () => attempt(problem, loadMore));

  /** @param {TournamentPage} page */
  function add({ tournaments, next }) {
    rows.append(...tournaments.map(eventRow));
    cursor = next ?? '';
    older.hidden = !next;
  }
  add(first);
  return card(t('Tournaments'), null, rows, older, problem);
}
