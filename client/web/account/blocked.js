import { html } from '../look/dom.js';
import { problemLine } from '../look/problems.js';
import { blockButton } from '../people/block_button.js';
import { entryRow, personLink } from '../people/person_row.js';
import { t } from '../words/language.js';
import { card, hint } from './card.js';

/** @import { Link } from '../link/link.js' */

/** @param {Link} link @param {() => void} reload */
export function blockedCard(link, reload) {
  const rows = html('ul', { class: 'people-list' });
  const none = hint(t('You have blocked nobody.'));
  const problem = problemLine();
  const meaning = hint(t('A blocked player cannot play you, and you do not see their chat.'));

  /** @param {import('../link/schema.js').AccountDetailsMessage} details */
  function show({ blocked }) {
    rows.replaceChildren(
      ...blocked.map((person) => entryRow(personLink(person), '', blockButton(link, person.id, true, problem, reload))),
    );
    none.hidden = blocked.length > 0;
    meaning.hidden = !none.hidden;
  }
  return { element: card(t('Blocked players'), meaning, rows, none, problem), show };
}
