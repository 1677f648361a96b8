// What asks for a player's answer, without blocking the board.

import { may } from '../link/protocol.js';
import { button, html, setText } from '../look/dom.js';
import { letSettle } from '../look/stray_clicks.js';
import { describeOffer } from '../words/game.js';
import { t } from '../words/language.js';
import { mention } from '../words/names.js';
import { confirmAbort, confirmLeaving } from './confirmations.js';

/** @import { Link } from '../link/link.js' */
/** @import { Room } from '../link/protocol.js' */
/** @import { Request } from '../link/schema.js' */

/** @param {Room} room */
export const isOpponentAway = ({ claim_ms, turn, you }) => claim_ms !== null && turn !== null && you === 1 - turn.seat;

/** @param {Link} link @param {(request: Request) => void} send */
export function offerPrompt(link, send) {
  let shown = -1; // The id of the offer.
  const text = html('p');
  const answers = [
    button(t('Accept'), () => send({ type: 'answer', offer: shown, accept: true }), 'primary'),
    button(t('Decline'), () => send({ type: 'answer', offer: shown, accept: false })),
  ];
  const withdraw = button(t('Withdraw'), () => send({ type: 'withdraw' }));
  const element = html(
    'fieldset',
    { class: 'prompt offer' },
    text,
    html('div', { class: 'buttons' }, ...answers, withdraw),
  );

  /** @param {Room} room */
  function show(room) {
    const { offer } = room;
    element.hidden = !offer;
    element.disabled = !link.online;
    if (!offer) return;
    if (shown !== offer.id) answers.forEach(letSettle);
    shown = offer.id;
    // There the place of prompts belongs to the turn's buttons.
    element.classList.toggle('aloft', room.you !== null && (room.paused || Boolean(room.turn?.step)));
    setText(text, describeOffer(room, offer));
    for (const answer of answers) answer.hidden = !may(room, 'answer');
    withdraw.hidden = !may(room, 'withdraw');
  }
  return { element, show };
}

/**
 * Counts down while the opponent is offline on their turn. A game that does not count yet can be called off at once.
 * @param {Link} link
 * @param {(request: Request) => void} send
 */
export function claimPrompt(link, send) {
  const text = html('p');
  let callsOff = false;
  const claim = button('', () => (callsOff ? confirmAbort(link) : send({ type: 'claim' })), 'primary');
  const element = html('div', { class: 'prompt' }, text, html('div', { class: 'buttons' }, claim));

  /**
   * Also to be called as time passes.
   * @param {Room} room
   */
  function show(room) {
    element.hidden = !isOpponentAway(room);
    if (element.hidden) return;
    const seconds = Math.max(1, Math.ceil(((room.claim_ms ?? 0) - link.clocks.sinceClaim.elapsed) / 1000));
    callsOff = may(room, 'abort');
    if (callsOff) setText(text, t('Your opponent is away, and the game does not count yet.'));
    else if (may(room, 'claim')) setText(text, t('Your opponent has not come back. You may also wait on.'));
    else setText(text, t('Your opponent has {seconds} s to come back.', { seconds }));
    setText(claim, callsOff ? t('Call the game off') : t('Claim the win'));
    claim.disabled = !(callsOff || may(room, 'claim')) || !link.online;
  }
  return { element, show };
}

/** For a challenger, until the other has come. @param {Link} link */
export function challengePrompt(link) {
  const text = html('p');
  const leave = button('', () => confirmLeaving(link));
  const element = html('div', { class: 'prompt' }, text, html('div', { class: 'buttons' }, leave));

  /** @param {Room} room */
  function show({ invited, you }) {
    element.hidden = !invited || you === null;
    const name = mention(invited);
    const isOver = Boolean(link.table.end);
    text.hidden = isOver;
    setText(text, t('{name} sees your challenge now, or on their next visit.', { name }));
    setText(leave, isOver ? t('Go to the start page') : t('Withdraw the challenge'));
  }
  return { element, show };
}
