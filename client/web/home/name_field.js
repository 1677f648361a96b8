import { MAX_NAME_LENGTH } from '../link/players.js';
import { Refusal, asRefusal } from '../link/protocol.js';
import { field, html } from '../look/dom.js';
import { t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */

/**
 * The player's name, which is only needed to take a seat.
 * @param {Link} link
 */
export function nameField(link) {
  const input = html('input', {
    value: link.session.player.name,
    autocomplete: 'nickname',
    placeholder: t('What others will see'),
  });

  /** Makes it the name that the server knows. Rejects with a Refusal. */
  async function use() {
    const name = input.value.trim();
    try {
      if (!name || [...name].length > MAX_NAME_LENGTH) throw new Refusal('bad_request');
      await link.useName(name);
    } catch (error) {
      if (asRefusal(error).code !== 'bad_request') throw error;
      input.focus();
      throw new Refusal('bad_name');
    }
  }
  return { element: field(t('Your name'), input), use };
}
