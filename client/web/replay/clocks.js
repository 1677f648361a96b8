import { colorOfMove } from '../link/protocol.js';

/** @import { Color } from '../link/protocol.js' */
/** @import { Game } from '../link/schema.js' */

/**
 * What each player had left once that many moves were made.
 * @param {Game} game
 * @param {number} shown
 * @returns {Record<Color, number> | null} Null if that is not known.
 */
export function timesLeft({ settings, opening, moves, left_ms, left_at_end_ms }, shown) {
  if (shown === moves.length && left_at_end_ms) return { black: left_at_end_ms[0], white: left_at_end_ms[1] };
  if (!settings.clock || !left_ms) return null;
  const left = { black: settings.clock.initial_ms, white: settings.clock.initial_ms };
  for (let turn = 0, made = 0; made < shown; turn++) {
    const { type, by } = opening[turn] ?? { type: 'move', by: colorOfMove(made) };
    left[by] = left_ms[turn];
    if (type === 'move') made++;
  }
  return left;
}
