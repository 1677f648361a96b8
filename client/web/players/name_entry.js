import { MAX_NAME_LENGTH, isSameName, namedPlayers } from '../link/players.js';
import { asRefusal } from '../link/protocol.js';
import { askQuestion } from '../look/dialog.js';
import { html } from '../look/dom.js';
import { checkedField } from '../look/problems.js';
import { t } from '../words/language.js';

/** @import { Session } from '../link/session.js' */

/** @param {string} name */
function askIfNamesake(name) {
  const text = t('{name} has played in this browser before, and has seats and games here.', { name });
  return askQuestion(t('Are you {name}?', { name }), text, t('Yes, that is me'), t('No'));
}

/**
 * A field for a name. That of another player of this browser leads to that player, after a question, or nowhere.
 * @param {Session} session
 * @param {'this player' | 'a new player' | 'a newcomer'} whose A newcomer names the guest, or else is a new player.
 */
export function nameEntry(session, whose) {
  const input = html('input', { autocomplete: 'nickname', placeholder: t('What others will see') });
  const { element, refuse } = checkedField(t('Your name'), input);
  const isNew = () => whose === 'a new player' || (whose === 'a newcomer' && Boolean(session.player.name));

  /** False if the field says why not. Rejects with any other Refusal. */
  async function use() {
    const name = input.value.trim();
    if (!name || [...name].length > MAX_NAME_LENGTH) return refuse(t('Enter a name of 1 to 32 characters.'));
    const others = namedPlayers().filter(({ token }) => isNew() || token !== session.player.token);
    const namesake = others.find((player) => isSameName(player.name, name));
    if (!namesake) return adopt(name);
    if (!(await askIfNamesake(namesake.name))) return refuse(t('Choose another name, so that nobody is mixed up.'));
    session.switchTo(namesake);
    await session.whenConnected();
    return true;
  }

  /** @param {string} name */
  async function adopt(name) {
    const former = session.player.name;
    try {
      await (isNew() ? session.become({ name }) : session.change({ name }));
      const isHeld =
        whose === 'this player' && !isSameName(session.player.name, name) && session.player.name === former;
      return isHeld ? refuse(t('A moderator has chosen your name. You cannot change it for now.')) : true;
    } catch (error) {
      if (asRefusal(error).code !== 'bad_request') throw error;
      return refuse(t('That name cannot be shown. Choose another.'));
    }
  }
  return { element, input, use };
}
