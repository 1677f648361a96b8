import { seekPrompt } from '../home/seek_prompt.js';
import { navigate } from '../link/address.js';
import { button, html } from '../look/dom.js';
import { rearrange } from '../look/stray_clicks.js';
import { t } from '../words/language.js';
import { GameList } from './game_list.js';
import { liveList } from './live_list.js';

/** @import { Link } from '../link/link.js' */
/** @import { Scope } from '../look/scope.js' */

/**
 * The games under way, and the finished ones.
 * @param {Link} link
 * @param {Scope} scope
 */
function watchView(link, scope) {
  const title = t('Watch');
  const seek = seekPrompt(link);
  const nobody = html(
    'div',
    { class: 'empty nobody' },
    html('p', { class: 'muted' }, t('Nobody is playing in public just now.')),
    button(t('Start a game'), () => navigate({}), 'primary'),
  );
  const lists = [liveList(link, nobody), new GameList(link, scope)];
  const element = html(
    'main',
    { class: 'columns watch' },
    html('h1', { class: 'unseen' }, title),
    html('div', { class: 'stack' }, seek.element, lists[0].element),
    lists[1].element,
  );
  const update = () => rearrange(element, () => [seek, ...lists].forEach((part) => part.show()));
  return { element, title, update };
}

/** @type {import('../routes.js').Open} */
export function open({ link }) {
  return () => [`watch ${link.switches}`, (scope) => watchView(link, scope)];
}
