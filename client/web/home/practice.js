import { drawThumbnail } from '../board/drawing.js';
import { followLink, linkTo } from '../link/address.js';
import { html } from '../look/dom.js';
import { t } from '../words/language.js';

/** @import { Route } from '../link/address.js' */

/** @param {string} moves For a picture. @param {string} title @param {string} text @param {Route} route */
function tile(moves, title, text, route) {
  const link = html(
    'a',
    { href: linkTo(route), onclick: (event) => followLink(event, route) },
    drawThumbnail({ size: 7, moves: moves.split(' ') }),
    html('strong', {}, title),
    html('span', { class: 'muted' }, text),
  );
  return html('li', {}, link);
}

/** What there is to do alone, and so also on a server where nobody plays yet. */
export function practice() {
  return html(
    'section',
    { class: 'card practice' },
    html('div', { class: 'heading' }, html('h2', {}, t('On your own'))),
    html(
      'ul',
      {},
      tile('c4 c5 d4 d3 e4', t('Learn'), t('From the five to forks, fouls and openings.'), { screen: 'learn' }),
      tile('d4 e5 c5 e3 d6 d5 c3 b6 e4 f4', t("Today's puzzle"), t('The same one for everybody, new each day.'), {
        puzzle: 'daily',
      }),
    ),
  );
}
