import { colorOf, isComputer } from '../link/protocol.js';
import { html, setText } from '../look/dom.js';
import { colorName } from '../words/game.js';
import { t } from '../words/language.js';

/** @import { Color, Participant, Room } from '../link/protocol.js' */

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

/**
 * A player's colour, name, kind and score.
 * @param {Element} [clock]
 */
export function playerCard(clock) {
  const stone = html('span');
  const name = html('bdi', { class: 'name' });
  const facts = html('span', { class: 'facts' });
  const points = html('span', { class: 'score', title: t('Score') });
  const element = html('div', { class: 'player card' }, stone, name, facts, points, clock);

  /** @param {Participant | null} player @param {Color} color @param {number | null} score @param {string[]} remarks */
  function show(player, color, score, ...remarks) {
    stone.className = `stone ${color}`;
    setText(name, isComputer(player) ? t('Computer') : (player?.name ?? t('Free seat')));
    setText(facts, [colorName(color), player && describeKind(player), ...remarks].filter(Boolean).join(' · '));
    setText(points, score === null ? '' : formatScore(score));
  }
  return { element, show };
}

/**
 * The card of one seat, with its holder's presence and clock. It is lit while that seat is to act.
 * @param {number} seat
 * @param {Element} clock
 */
export function seatCard(seat, clock) {
  const card = playerCard(clock);
  const { element } = card;

  /** @param {Room} room */
  function show(room) {
    const occupant = room.seats[seat];
    const isOffline = occupant?.online === false;
    const score = occupant && room.score[seat];
    card.show(occupant, colorOf(room, seat), score, seat === room.you ? t('you') : '', isOffline ? t('offline') : '');
    element.classList.toggle('timed', Boolean(room.clock));
    element.classList.toggle('free', !occupant);
    element.classList.toggle('offline', isOffline);
    element.classList.toggle('to-act', room.turn?.seat === seat);
  }
  return { element, show };
}
