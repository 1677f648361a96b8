import { seekPrompt } from '../home/seek_prompt.js';
import { goToEntrance, navigate, profileOf } from '../link/address.js';
import { button, html } from '../look/dom.js';
import { t } from '../words/language.js';
import { leaderboard } from './leaderboard.js';
import { playerSearch } from './search.js';

/** @import { Link } from '../link/link.js' */
/** @import { Scope } from '../look/scope.js' */

/** @param {Link} link @param {Scope} scope */
function playersView(link, scope) {
  const { account, session } = link;
  const title = t('Players');
  const seek = seekPrompt(link);
  const [search, leaders] = [playerSearch(link, scope), leaderboard(link)];
  const register = button(t('Create an account'), () => goToEntrance('register'));
  const invitation = html(
    'section',
    { class: 'card stack' },
    html('p', {}, t('With an account you get a rating and a profile, and can play from any device.')),
    html(
      'div',
      { class: 'actions' },
      button(t('Sign in'), () => goToEntrance('sign in')),
      register,
    ),
  );
  const mine = button(t('My profile'), () => navigate(profileOf(session.player)));
  search.element.append(mine);
  const element = html(
    'main',
    { class: 'columns people' },
    html('h1', { class: 'unseen' }, title),
    html('div', { class: 'stack' }, seek.element, search.element, invitation),
    leaders.element,
  );
  let wasConnected = false;

  function update() {
    seek.show();
    invitation.hidden = Boolean(session.player.account);
    register.hidden = session.welcome?.registration === 'closed';
    mine.hidden = !account.isActive;
    if (session.connected && !wasConnected) for (const list of [search, leaders]) list.load();
    wasConnected = session.connected;
  }
  return { element, title, update };
}

/** @type {import('../routes.js').Open} */
export function open({ link }) {
  return () => [`players ${link.switches}`, (scope) => playersView(link, scope)];
}
