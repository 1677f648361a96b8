import { isSameName, namedPlayers } from '../link/players.js';
import { button, html, setText } from '../look/dom.js';
import { keepDraft } from '../look/drafts.js';
import { t } from '../words/language.js';
import { nameEntry } from './name_entry.js';
import { openWhoDialog } from './who_dialog.js';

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
  const choose = () => openWhoDialog(link);
  const known = button(t('Played here before?'), choose, 'quiet');
  const caption = html('strong');
  const current = html('div', { class: 'playing-as' }, caption, button(t('Not you?'), choose));
  const element = html('div', { class: 'field' }, current, entry.element, known);
  let isAsking = true;
  let seen = { name: '', choices: session.choices };

  function clear() {
    entry.input.value = '';
    typed.drop();
    isAsking = !session.player.name;
  }

  function show() {
    const { name } = session.player;
    const wanted = entry.input.value.trim();
    const isNewlyNamed = name && name !== seen.name;
    if (session.choices !== seen.choices || (isNewlyNamed && (!wanted || isSameName(wanted, name)))) clear();
    seen = { name, choices: session.choices };
    setText(caption, t('Playing as {name}', { name }));
    current.hidden = isAsking;
    entry.element.hidden = !isAsking;
    known.hidden = !isAsking || namedPlayers().length === 0;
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
