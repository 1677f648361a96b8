import { fetchJson } from '../link/api.js';
import { Refusal, asRefusal } from '../link/protocol.js';
import { button, html, setText } from '../look/dom.js';
import { gameRow } from '../watch/game_row.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { gameFilters, queryFor } from './game_filters.js';

/** @import { Link } from '../link/link.js' */
/** @import { GamePage, Profile } from '../link/schema.js' */

/** A search's page can be empty though more follow. After so many, the user is asked whether to go on. */
const MOST_EMPTY_PAGES = 5;

/** A player's finished games. The browser's history keeps the search. @param {Link} link @param {Profile} profile */
export function gameSearch({ session }, profile) {
  const filters = gameFilters(history.state?.filter ?? {}, restart);
  const rows = html('ul', { class: 'games' });
  const status = html('p', { class: 'muted empty', role: 'status' });
  const more = button('', load);
  const element = html(
    'section',
    { class: 'card stack' },
    html('h2', {}, t('Finished games')),
    filters.element,
    rows,
    status,
    more,
  );
  /** @type {string | undefined} Where the list goes on. */
  let cursor;
  let requests = 0;

  /** @param {string | undefined} from @returns {Promise<GamePage>} */
  async function fetchPage(from) {
    const query = { ...(await queryFor(session, filters.read())), player: profile.id };
    for (let count = 1; ; count++) {
      const page = await fetchJson(session, 'games', { ...query, cursor: from });
      if (page.games.length > 0 || !page.next || count === MOST_EMPTY_PAGES) return page;
      from = page.next;
    }
  }

  async function load() {
    const request = ++requests;
    const page = await fetchPage(cursor).catch(asRefusal);
    if (request !== requests) return;
    if (!cursor) rows.replaceChildren();
    rows.removeAttribute('aria-busy');
    if (page instanceof Refusal) {
      show(describeRefusal(page), page.isTemporary ? t('Try again') : '');
      return;
    }
    rows.append(
      ...page.games.map((game) =>
        html(
          'li',
          {},
          gameRow(game, session.player.id, () => {}),
        ),
      ),
    );
    cursor = page.next ?? undefined;
    show(rows.hasChildNodes() ? '' : t('No games found.'), cursor ? t('Older') : '');
  }

  /** @param {string} text @param {string} onward The button's caption, if there is to be one. */
  function show(text, onward) {
    setText(status, text);
    setText(more, onward);
    more.hidden = !onward;
  }

  function restart() {
    history.replaceState({ ...history.state, filter: filters.read() }, '');
    cursor = undefined;
    rows.setAttribute('aria-busy', 'true');
    show(rows.hasChildNodes() ? '' : t('Loading…'), '');
    load();
  }

  function showOurs() {
    filters.show({ opponent: session.player.name });
    restart();
    element.scrollIntoView({ block: 'nearest' });
  }
  restart();
  return { element, showOurs };
}
