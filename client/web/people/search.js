import { MAX_NAME_LENGTH } from '../link/players.js';
import { Refusal } from '../link/protocol.js';
import { field, form, html, setText } from '../look/dom.js';
import { keepDraft } from '../look/drafts.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { latestOnly } from './latest.js';
import { entryRow, listedAccount } from './person_row.js';

/** @import { Link } from '../link/link.js' */
/** @import { FoundPlayer } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

const TYPING_PAUSE = 250;

/** Finds accounts by the beginning of their name. @param {Link} link @param {Scope} scope */
export function playerSearch(link, scope) {
  const input = html('input', {
    type: 'search',
    maxlength: MAX_NAME_LENGTH,
    autocomplete: 'off',
    autocapitalize: 'off',
  });
  keepDraft('playerSearch', input);
  const rows = html('ul', { class: 'people-list' });
  const status = html('p', { class: 'notice', role: 'status' });
  const ask = latestOnly(link.session);
  const pause = scope.timer(load);
  const entry = form(
    load,
    { role: 'search', oninput: () => pause.start(TYPING_PAUSE) },
    field(t('The name begins with'), input),
  );

  async function load() {
    pause.stop();
    const search = input.value.trim();
    const answer = search ? await ask('players', { search }) : { players: [] };
    if (!answer || search !== input.value.trim()) return;
    /** @type {FoundPlayer[]} */
    const players = answer.players ?? [];
    rows.replaceChildren(...players.map((player) => entryRow(listedAccount(player), '')));
    if (answer instanceof Refusal) setText(status, describeRefusal(answer));
    else setText(status, search && players.length === 0 ? t('No account has such a name.') : '');
  }
  return {
    element: html('section', { class: 'card stack' }, html('h2', {}, t('Find a player')), entry, rows, status),
    load,
  };
}
