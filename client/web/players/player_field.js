import { isSameName } from '../link/players.js';
import { html } from '../look/dom.js';
import { keepDraft } from '../look/drafts.js';
import { nameEntry } from './name_entry.js';
import { playingAs } from './playing_as.js';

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
  const player = playingAs(link);
  const element = html('div', { class: 'field' }, entry.element, ...player.elements);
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
    player.show(isAsking);
    entry.element.hidden = !isAsking;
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
  return { element, show, use };
}
