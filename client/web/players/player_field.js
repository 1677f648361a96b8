import { goToEntrance } from '../link/address.js';
import { isSameName, namedPlayers } from '../link/players.js';
import { button, html, setContent } from '../look/dom.js';
import { keepDraft } from '../look/drafts.js';
import { t } from '../words/language.js';
import { nameEntry } from './name_entry.js';
import { withTags } from './name_tag.js';
import { askWhoPlays } from './who.js';

/** @import { Link } from '../link/link.js' */

/**
 * Who would take a seat: the player, named plainly, or else a field for a newcomer's name.
 * The field stays if it holds another name when some other tab names the player.
 * @param {Link} link
 */
export function playerField(link) {
  const { session } = link;
  const entry = nameEntry(session, 'a newcomer');
  const typed = keepDraft('name', entry.input);
  const choose = () => askWhoPlays(link);
  const known = button(t('Played here before?'), choose, 'quiet');
  const others = html(
    'div',
    { class: 'other-ways' },
    known,
    button(t('Sign in'), () => goToEntrance('sign in'), 'quiet'),
  );
  const caption = html('strong');
  const current = html('div', { class: 'playing-as' }, caption, button(t('Not you?'), choose));
  const element = html('div', { class: 'field' }, current, entry.element, others);
  let isAsking = true;
  let seen = { name: '', choices: session.choices };

  function clear() {
    entry.input.value = '';
    typed.drop();
    isAsking = !session.player.name;
  }

  function show() {
    const { name, account } = session.player;
    const wanted = entry.input.value.trim();
    const isNewlyNamed = name && name !== seen.name;
    if (session.choices !== seen.choices || (isNewlyNamed && (!wanted || isSameName(wanted, name)))) clear();
    seen = { name, choices: session.choices };
    setContent(
      caption,
      ...withTags((say) => t('Playing as {name}', { name: account ? say({ name, account }, name) : name })),
    );
    current.hidden = isAsking;
    entry.element.hidden = !isAsking;
    others.hidden = !isAsking;
    known.hidden = namedPlayers().length === 0;
  }

  /** True once the server knows the player by name; false if the field says why not. Rejects with any other Refusal. */
  async function use() {
    if (!isAsking) await session.whenConnected();
    else if (!(await entry.use())) return false;
    clear();
    show();
    return true;
  }
  show();
  return { element, show, use, isBlank: () => isAsking && !entry.input.value.trim() };
}
