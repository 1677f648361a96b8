import { namedPlayers } from '../link/players.js';
import { button, html, setText } from '../look/dom.js';
import { keepDraft } from '../look/drafts.js';
import { t } from '../words/language.js';
import { nameEntry } from './name_entry.js';
import { openWhoDialog } from './who_dialog.js';

/** @import { Link } from '../link/link.js' */

/**
 * Who would take a seat: the player, named plainly, or else a field for a newcomer's name.
 * @param {Link} link
 */
export function playerField(link) {
  const { session } = link;
  const entry = nameEntry(session, 'this player');
  const typed = keepDraft('name', entry.input);
  const choose = () => openWhoDialog(link);
  const known = button(t('Played here before?'), choose, 'quiet');
  const caption = html('strong');
  const current = html('div', { class: 'playing-as' }, caption, button(t('Not you?'), choose));
  const element = html('div', { class: 'field' }, current, entry.element, known);

  function show() {
    const { name } = session.player;
    setText(caption, t('Playing as {name}', { name }));
    current.hidden = !name;
    entry.element.hidden = Boolean(name);
    known.hidden = Boolean(name) || namedPlayers().length === 0;
  }

  /** True once the server knows the player by name; false if the field says why not. Rejects with any other Refusal. */
  async function use() {
    if (session.player.name) await session.whenConnected();
    else if (!(await entry.use())) return false;
    typed.drop();
    return true;
  }
  show();
  return { element, show, use, isBlank: () => !session.player.name && !entry.input.value.trim() };
}
