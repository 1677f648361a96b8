import { openForm } from '../look/dialog.js';
import { keepDraft } from '../look/drafts.js';
import { nameEntry } from '../players/name_entry.js';

/** @import { Link } from '../link/link.js' */
/** @import { Child } from '../look/dom.js' */

/**
 * As openForm(), for what leads to a seat. A newcomer is asked for a name, which the server knows before `submit` runs.
 * @param {Link} link
 * @param {string} title
 * @param {string} action
 * @param {() => unknown} submit
 * @param {Child[]} content
 */
export function openPlayerForm({ session }, title, action, submit, ...content) {
  const entry = nameEntry(session, 'a newcomer');
  const typed = keepDraft('name', entry.input);
  entry.element.hidden = Boolean(session.player.name);

  async function proceed() {
    if (entry.element.hidden) await session.whenConnected();
    else if (!(await entry.use())) return false;
    entry.element.hidden = true; // A second attempt, after a refusal, must not make another player.
    typed.drop();
    return submit();
  }
  return openForm(title, action, proceed, entry.element, ...content);
}
