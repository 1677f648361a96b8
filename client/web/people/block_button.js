import { button, setText } from '../look/dom.js';
import { oneAtATime } from '../look/problems.js';
import { t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */

/**
 * Blocks the player, or takes that back.
 * @param {Link} link @param {string} player An id. @param {boolean} isBlocked
 * @param {Element} problem @param {(isBlocked: boolean) => void} [onChange]
 */
export function blockButton(link, player, isBlocked, problem, onChange) {
  const attempt = oneAtATime();
  const caption = () => (isBlocked ? t('Unblock') : t('Block'));
  const element = button(caption(), () => attempt(problem, toggle));
  element.title = t('A blocked player cannot play you, and you do not see their chat.');

  async function toggle() {
    await link.ask({ type: isBlocked ? 'unblock' : 'block', player });
    isBlocked = !isBlocked;
    setText(element, caption());
    onChange?.(isBlocked);
  }
  return element;
}
