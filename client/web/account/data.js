// Taking my data along, and ending the account.

import { navigate } from '../link/address.js';
import { fetchJson } from '../link/api.js';
import { asRefusal } from '../link/protocol.js';
import { openForm } from '../look/dialog.js';
import { button, html, setText } from '../look/dom.js';
import { oneAtATime, problemLine } from '../look/problems.js';
import { t } from '../words/language.js';
import { card } from './card.js';
import { knownName, passwordField } from './credentials.js';
import { saveFile } from './save_file.js';

/** @import { Link } from '../link/link.js' */
/** @import { Account, GamePage, TournamentPage } from '../link/schema.js' */
/** @import { Session } from '../link/session.js' */

const PAUSE_WHEN_LIMITED = 2000;

/**
 * All pages of one of my lists. Many can use up the address's quota, so it waits for that.
 * @param {Session} session @param {'games' | 'tournaments'} list
 * @param {Element} progress It stops when that is no longer shown.
 * @returns {Promise<object[] | null>} Null if it has stopped. Rejects with a Refusal.
 */
async function fetchAll(session, list, progress) {
  const entries = [];
  let cursor;
  while (progress.isConnected) {
    /** @type {GamePage & TournamentPage | Error & { code: string }} */
    const page = await fetchJson(session, list, { player: session.player.id, cursor }).catch(asRefusal);
    if (page instanceof Error) {
      if (page.code !== 'rate_limited') throw page;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_WHEN_LIMITED));
      continue;
    }
    entries.push(...page[list]);
    if (!page.next) return entries;
    cursor = page.next;
    if (list === 'games') setText(progress, t('Games so far: {count}', { count: entries.length }));
  }
  return null;
}

/** @param {Link} link */
function confirmDeletion(link) {
  const { session } = link;
  const password = passwordField(t('Password'), 'current-password');
  const warning = t(
    'Your name, ratings and engines go for good, and games under way are resigned. Finished games stay, as those of “Anonymous”.',
  );

  async function erase() {
    await link.askWithPassword({ type: 'delete_account', password: password.read() });
    session.forget();
    navigate({});
  }
  openForm(
    t('Delete my account'),
    t('Delete for good'),
    erase,
    html('p', {}, warning),
    knownName(session.player.name),
    password.element,
  );
}

/** @param {Link} link */
export function dataCard(link) {
  const progress = html('p', { class: 'notice', role: 'status' });
  const problem = problemLine();
  const attempt = oneAtATime();

  async function download() {
    const data = await fetchJson(link.session, 'me');
    const tournaments = await fetchAll(link.session, 'tournaments', progress);
    const games = await fetchAll(link.session, 'games', progress).finally(() => setText(progress, ''));
    if (!games) return;
    saveFile('gomoku-data.json', 'application/json', JSON.stringify({ ...data, tournaments, games }, null, 1));
  }
  const erase = button(t('Delete my account'), () => confirmDeletion(link), 'erase');
  const buttons = html(
    'div',
    { class: 'actions' },
    button(t('Download my data'), () => attempt(problem, download)),
    erase,
  );
  return {
    element: card(t('My data'), buttons, progress, problem),
    show: (/** @type {Account} */ info) => (erase.hidden = Boolean(info.class)),
  };
}
