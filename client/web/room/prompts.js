// What asks for a player's answer, without blocking the board.

import { button, html, setText } from '../look/dom.js';
import { describeOffer } from '../words/game.js';
import { t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */
/** @import { Message, Room } from '../link/protocol.js' */

/** A new offer ignores clicks for this long, since they were aimed at whatever stood there before. */
const SETTLING_TIME = 500;

/** @param {Link} link @param {(request: Message) => void} send */
export function offerPrompt(link, send) {
  /** @type {number | undefined} */
  let shown;
  let settling = 0;
  const text = html('p');
  const answers = [
    button(t('Accept'), () => send({ type: 'answer', offer: shown, accept: true }), 'primary'),
    button(t('Decline'), () => send({ type: 'answer', offer: shown, accept: false })),
  ];
  const withdraw = button(t('Withdraw'), () => send({ type: 'withdraw' }));
  const element = html('fieldset', { class: 'prompt' }, text, html('div', { class: 'buttons' }, ...answers, withdraw));

  /** @param {Room} room */
  function show(room) {
    const { offer } = room;
    element.hidden = !offer;
    element.disabled = !link.online;
    if (!offer) return;
    if (shown !== offer.id) {
      shown = offer.id;
      for (const answer of answers) answer.disabled = true;
      clearTimeout(settling);
      settling = setTimeout(() => answers.forEach((answer) => (answer.disabled = false)), SETTLING_TIME);
    }
    setText(text, describeOffer(room, offer));
    for (const answer of answers) answer.hidden = room.you !== 1 - offer.by;
    withdraw.hidden = room.you !== offer.by;
  }
  return { element, show };
}

/**
 * Counts down while the opponent is offline on their turn.
 * @param {Link} link
 * @param {(request: Message) => void} send
 */
export function claimPrompt(link, send) {
  const text = html('p');
  const claim = button('', () => send({ type: 'claim' }), 'primary');
  const element = html('div', { class: 'prompt' }, text, html('div', { class: 'buttons' }, claim));

  /**
   * Also to be called as time passes.
   * @param {Room} room
   */
  function show(room) {
    element.hidden = room.claim_ms === null || !room.turn || room.you !== 1 - room.turn.seat;
    if (element.hidden) return;
    const seconds = Math.ceil(((room.claim_ms ?? 0) - link.sinceClaim.elapsed) / 1000);
    setText(
      text,
      seconds > 0
        ? t('Your opponent has {seconds} s to come back.', { seconds })
        : t('Your opponent has not come back. You may also wait on.'),
    );
    setText(claim, room.moves.length < 2 ? t('Call the game off') : t('Claim the win'));
    claim.disabled = seconds > 0 || !link.online;
  }
  return { element, show };
}
