import { navigate } from '../link/address.js';
import { button, html, setText } from '../look/dom.js';
import { describeOffer, headline } from '../words/game.js';
import { t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */

/**
 * The way back to the room that is still followed, and what goes on there.
 * @param {Link} link
 */
export function roomPrompt(link) {
  const news = html('p', { role: 'status' });
  const back = button(t('Back to the room'), () => navigate({ code: link.room?.code }), 'primary');
  const element = html('div', { class: 'prompt' }, news, html('div', { class: 'buttons' }, back));

  function show() {
    const { room } = link;
    element.hidden = !room || Boolean(link.table.end);
    if (!room) return;
    news.hidden = !room.offer && !room.turn;
    element.classList.toggle('wordless', news.hidden);
    setText(news, room.offer ? describeOffer(room, room.offer) : headline(room));
  }
  return { element, show };
}
