// What players, colours and moves are called.

import { t } from './language.js';

/** @import { Color } from '../link/protocol.js' */
/** @import { Listing, Participant } from '../link/schema.js' */

/** @param {Color} color */
export const colorName = (color) => (color === 'black' ? t('Black') : t('White'));

/** @param {string} move */
export const moveName = (move) => (move === 'pass' ? t('Pass') : move.toUpperCase());

/** @param {number} change Of a rating. */
export const signed = (change) => `${change < 0 ? '−' : '+'}${Math.abs(change)}`;

/**
 * For use inside a sentence: a long name is cut, and the computer has its level.
 * @param {{ name: string, kind?: string, level?: number } | null} player
 */
export function mention(player) {
  if (player?.kind === 'computer') return t('Computer (level {level})', { level: player.level ?? '?' });
  const characters = [...(player?.name ?? '')];
  return characters.length > 16 ? `${characters.slice(0, 15).join('')}…` : characters.join('');
}

/** @param {Listing} room @param {number} seat */
export const shortName = (room, seat) => mention(room.seats[seat]);

/** @param {Participant | null} one @param {Participant | null} other */
export const versus = (one, other, say = mention) => t('{one} vs {other}', { one: say(one), other: say(other) });

/** @param {Listing} room */
export function describePlayers({ seats }, namedFirst = 0, say = mention) {
  if (seats[0] && seats[1]) return versus(seats[namedFirst], seats[1 - namedFirst], say);
  const player = seats[0] ?? seats[1];
  const name = say(player);
  return player?.online ? t('{name} is waiting', { name }) : t('{name} is away', { name });
}

/** @param {Participant | null} player Null once they have left. @param {Color} winner */
export function describeWinner(player, winner) {
  const color = colorName(winner);
  return player ? t('{name} wins as {color}', { name: mention(player), color }) : t('{color} wins', { color });
}
