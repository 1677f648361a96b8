// The ways to get better, and the player's studies.

import { seekPrompt } from '../home/seek_prompt.js';
import { html, icon } from '../look/dom.js';
import { routeLink } from '../manage/rows.js';
import { t } from '../words/language.js';
import { myStudies } from './my_studies.js';

/** @import { Route } from '../link/address.js' */
/** @import { Link } from '../link/link.js' */
/** @import { Scope } from '../look/scope.js' */

const TARGET = 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M12 12h.01';
const CALENDAR = 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2l4-4';
const GRID = 'M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16';
const STAIRS = 'M3 20h5v-5h4v-5h4V5h5';

/** @param {string} shape @param {string} title @param {string} text @param {Route} route */
function way(shape, title, text, route) {
  const link = routeLink(icon(shape), route, 'card study-way');
  link.append(html('strong', {}, title), html('span', { class: 'muted' }, text));
  return link;
}

/** @param {Link} link @param {Scope} scope */
function hubView(link, scope) {
  const title = t('Study|section');
  const seek = seekPrompt(link);
  const studies = myStudies(link, scope);
  const ways = html(
    'div',
    { class: 'study-ways' },
    way(TARGET, t('Puzzles'), t('Find the forced win, at your own level.'), { screen: 'puzzles' }),
    way(CALENDAR, t("Today's puzzle"), t('The same one for everybody, new each day.'), { puzzle: 'daily' }),
    way(STAIRS, t('Learn'), t('From the five to forks, fouls and openings.'), { screen: 'learn' }),
    way(GRID, t('Study board'), t('Analyse a game, a record or any position.'), { screen: 'board' }),
  );
  const element = html(
    'main',
    { class: 'columns study-hub' },
    html('h1', { class: 'unseen' }, title),
    seek.element,
    studies.homework,
    ways,
    studies.mine,
  );
  return { element, title, update: () => [seek, studies].forEach((part) => part.show()) };
}

/** @type {import('../routes.js').Open} */
export function open({ link }) {
  return () => [`study ${link.switches}`, (scope) => hubView(link, scope)];
}
