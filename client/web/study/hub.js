// The ways to get better, and the player's studies.

import { routeOf } from '../link/address.js';
import { root } from '../link/site.js';
import { html, icon } from '../look/dom.js';
import { routeLink } from '../manage/rows.js';
import { t } from '../words/language.js';

const TARGET = 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M12 12h.01';
const CALENDAR = 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2l4-4';
const STAIRS = 'M3 20h5v-5h4v-5h4V5h5';

/** @param {string} shape @param {string} title @param {string} text @param {string} path */
function way(shape, title, text, path) {
  const link = routeLink(icon(shape), routeOf(new URL(path, root)), 'card study-way');
  link.append(html('strong', {}, title), html('span', { class: 'muted' }, text));
  return link;
}

function hubView() {
  const title = t('Study|section');
  const ways = html(
    'div',
    { class: 'study-ways' },
    way(TARGET, t('Puzzles'), t('Find the forced win, at your own level.'), 'puzzles'),
    way(CALENDAR, t("Today's puzzle"), t('The same one for everybody, new each day.'), 'puzzles/daily'),
    way(STAIRS, t('Learn'), t('From the five to forks, fouls and openings.'), 'learn'),
  );
  return { element: html('main', { class: 'columns study-hub' }, html('h1', { class: 'unseen' }, title), ways), title };
}

/** @type {import('../routes.js').Open} */
export function open() {
  return () => ['study', hubView];
}
