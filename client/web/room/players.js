import { colorOf } from '../link/protocol.js';
import { html, setText } from '../look/dom.js';
import { colorName } from '../words/game.js';
import { t } from '../words/language.js';

/** @import { Room } from '../link/protocol.js' */

/** @param {number} score */
function formatScore(score) {
  return Number.isInteger(score) ? String(score) : `${Math.floor(score) || ''}½`;
}

/**
 * One seat: its colour, holder, presence, score and clock. It is lit while that seat is to act.
 * @param {number} seat
 * @param {Element} clock
 */
export function playerCard(seat, clock) {
  const stone = html('span');
  const name = html('bdi', { class: 'name' });
  const facts = html('span', { class: 'facts' });
  const score = html('span', { class: 'score', title: t('Score') });
  const element = html('div', { class: 'player card' }, stone, name, facts, score, clock);

  /** @param {Room} room */
  function show(room) {
    const occupant = room.seats[seat];
    const color = colorOf(room, seat);
    const words = [colorName(color)];
    if (seat === room.you) words.push(t('you'));
    if (occupant && occupant.kind !== 'human') words.push(occupant.kind === 'bot' ? t('bot') : occupant.kind);
    if (occupant && !occupant.online) words.push(t('offline'));

    stone.className = `stone ${color}`;
    setText(name, occupant?.name ?? t('Free seat'));
    setText(facts, words.join(' · '));
    setText(score, occupant ? formatScore(room.score[seat]) : '');
    element.classList.toggle('free', !occupant);
    element.classList.toggle('offline', occupant?.online === false);
    element.classList.toggle('to-act', room.turn?.seat === seat);
  }
  return { element, show };
}
