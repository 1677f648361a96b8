import { goToEntrance } from '../link/address.js';
import { namedPlayers } from '../link/players.js';
import { button, html, setContent } from '../look/dom.js';
import { t } from '../words/language.js';
import { withTags } from './name_tag.js';
import { askWhoPlays } from './who.js';

/** @import { Link } from '../link/link.js' */

/**
 * The player, named plainly, or else a newcomer's ways to an earlier player.
 * @param {Link} link
 */
export function playingAs(link) {
  const choose = () => askWhoPlays(link);
  const known = button(t('Played here before?'), choose, 'quiet');
  const signIn = button(t('Sign in'), () => goToEntrance('sign in'), 'quiet');
  const others = html('div', { class: 'other-ways' }, known, signIn);
  const caption = html('strong');
  const current = html('div', { class: 'playing-as' }, caption, button(t('Not you?'), choose));

  function show(isNewcomer = !link.session.player.name) {
    const { name, account } = link.session.player;
    setContent(
      caption,
      ...withTags((say) => t('Playing as {name}', { name: account ? say({ name, account }, name) : name })),
    );
    current.hidden = isNewcomer;
    others.hidden = !isNewcomer;
    known.hidden = namedPlayers().length === 0;
  }
  return { elements: [current, others], show };
}
