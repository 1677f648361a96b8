import { profileOf } from '../link/address.js';
import { fetchJson } from '../link/api.js';
import { html, select, setOptions } from '../look/dom.js';
import { pagedList } from '../manage/paged_list.js';
import { card, routeLink } from '../manage/rows.js';
import { gameRow } from '../watch/game_row.js';
import { language, t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */
/** @import { ClassMessage, Game, GamePage } from '../link/schema.js' */
/** @import { Options } from '../look/dom.js' */
/** @import { Scope } from '../look/scope.js' */

/** Only for the sake of a failure: the class's details tell when there is a new game. */
const INTERVAL = 30000;

/**
 * The finished games of one pupil, or of all in a class that is kept to itself.
 * @param {Link} link
 * @param {Scope} scope
 */
export function gamesCard(link, scope) {
  /** @type {ClassMessage} */
  let details;
  let shownOptions = '';
  let gameCount = 0;
  const whose = select();
  whose.setAttribute('aria-label', t('Whose games'));
  whose.addEventListener('change', choose);
  const search = html('p', { class: 'muted' });

  /** @param {string | undefined} cursor */
  async function load(cursor) {
    const isClass = !whose.value && details.class.kept_to_itself;
    if (!whose.value && !isClass) return { items: [] };
    const query = { player: whose.value, class: isClass ? String(details.class.id) : '', cursor };
    /** @type {GamePage} */
    const { games, next } = await fetchJson(link.session, 'games', query);
    return { items: games, next };
  }

  const list = pagedList(link, scope, {
    load,
    draw: (/** @type {Game} */ game) =>
      html(
        'li',
        {},
        gameRow(game, link.session.player.id, () => {}),
      ),
    emptiness: () => (whose.value || details.class.kept_to_itself ? t('No finished games yet.') : ''),
    look: 'games',
    interval: INTERVAL,
  });
  const element = card(t('Finished games'), null, whose, search, list.element);

  /** The browser's history keeps the choice, for the way back from a replay. */
  function choose() {
    history.replaceState({ ...history.state, pupil: whose.value }, '');
    const pupil = details.pupils.find(({ id }) => id === whose.value);
    search.replaceChildren(pupil ? routeLink(t('Search them on the profile'), profileOf(pupil)) : '');
    search.hidden = !pupil;
    list.restart();
  }

  /** @param {string} pupil */
  function turnTo(pupil) {
    whose.value = pupil;
    choose();
    whose.focus({ preventScroll: true });
    element.scrollIntoView();
  }

  /** @param {ClassMessage} latest */
  function show(latest) {
    details = latest;
    /** @type {Options} */
    const options = details.pupils.map(({ id, name }) => [id, name]);
    options.sort((a, b) => a[1].localeCompare(b[1], language(), { numeric: true }));
    options.unshift(['', details.class.kept_to_itself ? t('The whole class') : t('Choose a pupil')]);
    const count = details.pupils.reduce((sum, { games }) => sum + games, 0);
    if (JSON.stringify(options) !== shownOptions) {
      shownOptions = JSON.stringify(options);
      setOptions(whose, options, history.state?.pupil);
      choose();
    } else if (count !== gameCount) {
      list.feed.refresh();
    }
    gameCount = count;
    element.hidden = details.pupils.length === 0;
    list.update();
  }
  return { element, show, turnTo };
}
