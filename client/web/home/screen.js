import { drawThumbnail } from '../board/drawing.js';
import { html } from '../look/dom.js';
import { rearrange } from '../look/stray_clicks.js';
import { playingAs } from '../players/playing_as.js';
import { liveList } from '../watch/live_list.js';
import { t } from '../words/language.js';
import { practice } from './practice.js';
import { roomList } from './room_list.js';
import { ways } from './ways.js';

/** @import { Link } from '../link/link.js' */
/** @import { Scope } from '../look/scope.js' */

const EMBLEM = { size: 7, moves: 'd4 d5 c3 e4 e5 c4 b2 f3 f6'.split(' '), winningLine: 'b2 c3 d4 e5 f6'.split(' ') };

/**
 * The ways into a game, and the games that there are.
 * @param {Link} link
 * @param {Scope} scope
 */
function homeView(link, scope) {
  const player = playingAs(link);
  const start = ways(link, scope);
  const live = liveList(link);
  const rooms = roomList(link);
  const masthead = html(
    'section',
    { class: 'card masthead' },
    drawThumbnail(EMBLEM),
    html(
      'div',
      {},
      html('h1', {}, t('Five in a row')),
      html('p', { class: 'muted' }, t('Send a friend a link, or take on the computer.')),
    ),
    html('div', { class: 'field' }, ...start.elements, ...player.elements),
  );
  const lists = html(
    'div',
    { class: 'lists' },
    html('div', { class: 'stack' }, live.element, practice()),
    rooms.element,
  );

  function update() {
    player.show();
    start.show();
    rearrange(lists, () => [live, rooms].forEach((list) => list.show()));
  }
  return { element: html('main', { class: 'columns home' }, masthead, lists), update };
}

/** @type {import('../routes.js').Open} */
export function open({ link }) {
  return () => [`home ${link.switches}`, (scope) => homeView(link, scope)];
}
