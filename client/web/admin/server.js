// What concerns the whole server.

import { routeOf } from '../link/address.js';
import { fetchJson } from '../link/api.js';
import { Refusal } from '../link/protocol.js';
import { root } from '../link/site.js';
import { openForm } from '../look/dialog.js';
import { button, field, form, html, setText } from '../look/dom.js';
import { keepDraft } from '../look/drafts.js';
import { oneAtATime, problemLine, showProblem } from '../look/problems.js';
import { hint, reasonField } from '../manage/dialogs.js';
import { card } from '../manage/rows.js';
import { formatDate, t } from '../words/language.js';
import { versus } from '../words/names.js';

/** @import { Link } from '../link/link.js' */
/** @import { Game } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

/** As long as the server keeps a backup for its download. */
const BACKUP_LIFE = 600000;

/** @param {Link} link */
function noticeCard(link) {
  const text = html('input', { required: true, maxlength: 500, pattern: '.*\\S.*', autocomplete: 'off' });
  const kept = keepDraft('notice', text);
  const problem = problemLine();
  const attempt = oneAtATime();
  const shown = html('blockquote', { dir: 'auto' });
  const takeDown = () => attempt(problem, () => link.ask({ type: 'announce' }).then(() => text.focus()));
  const current = html('div', { class: 'row current-notice' }, shown, button(t('Take it down'), takeDown));

  async function announce() {
    await link.ask({ type: 'announce', text: text.value.trim() });
    text.value = '';
    kept.drop();
  }
  const send = html('button', { class: 'primary' }, t('Show it'));
  const entry = form(() => attempt(problem, announce), { class: 'row' }, field(t('Text of the notice'), text), send);

  function update() {
    setText(shown, link.account.notice);
    current.hidden = !link.account.notice;
  }
  const meaning = hint(t('Everyone sees it at once, and so does whoever comes later, until you take it down.'));
  return { element: card(t('Notice to everyone'), null, meaning, current, entry, problem), update };
}

/** @param {number} bytes */
const formatSize = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)}\u00A0kB` : `${(bytes / 1e6).toFixed(1)}\u00A0MB`;

/** @param {Link} link @param {Scope} scope */
function backupCard(link, scope) {
  const problem = problemLine();
  const attempt = oneAtATime();
  const make = button(t('Make a backup'), () => attempt(problem, backUp));
  const expiry = scope.timer(() => offer(false));
  // The link works once.
  const download = html('a', { class: 'button ready', download: true, hidden: true, onclick: () => expiry.start(0) });

  /** @param {boolean} isReady */
  function offer(isReady) {
    const hadFocus = [make, download].some((control) => control === document.activeElement);
    [make.hidden, download.hidden] = [isReady, !isReady];
    if (hadFocus) (isReady ? download : make).focus();
  }

  async function backUp() {
    setText(make, t('One moment…'));
    const making = link.fetch({ type: 'make_backup' }, 'backup');
    const { path, bytes } = await making.finally(() => setText(make, t('Make a backup')));
    download.href = new URL(path, root).href;
    setText(download, t('Download the backup ({size})', { size: formatSize(bytes) }));
    offer(true);
    expiry.start(BACKUP_LIFE);
  }
  const meaning = hint(
    t('One file with all accounts, classes, rooms and games. Keep it where nobody else can read it.'),
  );
  return card(t('Backup'), null, meaning, html('div', { class: 'lone-button' }, make, download), problem);
}

/** @param {string} typed A game's link, or its id. */
function gameIdIn(typed) {
  const id = /\/g\//.test(typed) ? routeOf(new URL(typed.slice(typed.lastIndexOf('/g/') + 1), root)).game : typed;
  if (!id || !/^\w{1,100}$/.test(id)) throw new Refusal('no_such_game');
  return id;
}

/** @param {Link} link */
function deleteGameCard(link) {
  const input = html('input', { required: true, autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
  const problem = problemLine();
  const status = html('p', { class: 'notice', role: 'status' });
  const attempt = oneAtATime();

  async function find() {
    /** @type {Game} */
    const {
      id,
      black,
      white,
      began_ms: began,
    } = await fetchJson(link.session, `games/${gameIdIn(input.value.trim())}`);
    const reason = reasonField(t('Reason, for the log'));
    const remove = async () => {
      await link.ask({ type: 'delete_game', game: id, reason: reason.read() });
      input.value = '';
      setText(status, t('The game has been deleted.'));
    };
    const game = html('p', {}, html('strong', {}, versus(black, white)), ` · ${formatDate(began)}`);
    const consequence = html('p', {}, t('This cannot be undone. Ratings stay as they are.'));
    openForm(t('Delete a game'), t('Delete for good'), remove, game, consequence, reason.element);
  }

  function oninput() {
    showProblem(problem, '');
    setText(status, '');
  }
  const fields = [field(t('Link or id of a finished game'), input), html('button', {}, t('Find it'))];
  const entry = form(() => attempt(problem, find), { class: 'row', oninput }, ...fields);
  return card(t('Delete a game'), null, entry, problem, status);
}

/** @type {import('./admin_view.js').Section} */
export function serverSection(link, scope) {
  const notice = noticeCard(link);
  const element = html('div', { class: 'stack' }, notice.element, backupCard(link, scope), deleteGameCard(link));
  return { element, update: notice.update };
}
