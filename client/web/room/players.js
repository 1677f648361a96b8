import { followLink, linkTo, profileOf } from '../link/address.js';
import { colorOf, isComputer, may } from '../link/protocol.js';
import { html, iconButton, setContent, setText } from '../look/dom.js';
import { markedName, ratingTag } from '../players/name_tag.js';
import { t } from '../words/language.js';
import { colorName } from '../words/names.js';
import { confirmUnseating } from './confirmations.js';

/** @import { Link } from '../link/link.js' */
/** @import { Color, Room } from '../link/protocol.js' */
/** @import { Participant } from '../link/schema.js' */

const PERSON_MINUS = 'M9 11a3.5 3.5 0 1 0 0-7a3.5 3.5 0 0 0 0 7M2 20c0-3.5 3-6 7-6s7 2.5 7 6M16 10h6';

/** @param {number} score */
function formatScore(score) {
  return Number.isInteger(score) ? String(score) : `${Math.floor(score) || ''}½`;
}

/**
 * Empty for a person.
 * @param {Participant} player
 */
function describeKind(player) {
  if (isComputer(player)) return t('level {level}', { level: player.level ?? '?' });
  if (player.kind === 'bot') return t('bot');
  return player.kind === 'human' ? '' : player.kind;
}

/** @param {Participant} player */
function profileLink(player) {
  const route = profileOf(player);
  return html('a', { href: linkTo(route), onclick: (event) => followLink(event, route) }, markedName(player));
}

/**
 * A player's colour, name, kind, rating and score.
 * @param {Element} clock
 * @param {{ action?: Element, linksProfile?: boolean }} extras The action is a button that concerns the player.
 */
export function playerCard(clock, { action, linksProfile }) {
  const stone = html('span');
  const name = html('span', { class: 'name' });
  const facts = html('span', { class: 'facts' });
  const points = html('span', { class: 'score', title: t('Score') });
  const element = html(
    'div',
    { class: 'player card' },
    stone,
    name,
    facts,
    html('div', { class: 'tail' }, action, points),
    clock,
  );

  /** @param {Participant | null} player @param {Color} color @param {number | null} score @param {string[]} remarks */
  function show(player, color, score, ...remarks) {
    stone.className = `stone ${color}`;
    if (!player || isComputer(player)) setText(name, player ? t('Computer') : t('Free seat'));
    else setContent(name, player.account && linksProfile ? profileLink(player) : markedName(player));
    const rating = player && ratingTag(player);
    const others = [player && describeKind(player), ...remarks].map((fact) => (fact ? ` · ${fact}` : '')).join('');
    // A phone has no room for both, and the stone shows the colour.
    setContent(facts, html('span', { class: rating ? 'unseen' : false }, colorName(color)), rating, others);
    setText(points, score === null ? '' : formatScore(score));
  }
  return { element, show };
}

/**
 * The card of one seat, with its holder's presence and clock. It is lit while that seat is to act.
 * @param {Link} link
 * @param {number} seat
 * @param {Element} clock
 */
export function seatCard(link, seat, clock) {
  // Here, where no other button ever stands.
  const unseat = iconButton(t('Free the other seat'), PERSON_MINUS, () => confirmUnseating(link, seat));
  const card = playerCard(clock, { action: unseat });
  const { element } = card;

  /** @param {Room} room */
  function show(room) {
    const occupant = room.seats[seat];
    const isOffline = occupant?.online === false;
    const score = occupant && !room.tournament ? room.score[seat] : null;
    const holder = occupant && { ...occupant, rating_change: room.rating_changes?.[seat] };
    card.show(holder, colorOf(room, seat), score, seat === room.you ? t('you') : '', isOffline ? t('offline') : '');
    unseat.hidden = seat === room.you || !may(room, 'unseat');
    unseat.disabled = !link.online;
    element.classList.toggle('timed', Boolean(room.clock));
    element.classList.toggle('free', !occupant);
    element.classList.toggle('offline', isOffline);
    element.classList.toggle('to-act', room.turn?.seat === seat);
  }
  return { element, show };
}
