import { playSound } from '../look/sounds.js';

/** @import { Room } from '../link/protocol.js' */

/** @param {Room | null} before Null on entering. @param {Room} after */
export function soundChange(before, after) {
  const hasBegun = after.status === 'playing' && after.moves.length === 0 && after.game !== before?.game;
  if (hasBegun) playSound('offer');
  else if (!before) return;
  else if (after.result && !before.result) playSound('end');
  else if (after.moves.length > before.moves.length) playSound('stone');
  else if (callsForAttention(before, after)) playSound('offer');
}

/** @param {Room} before @param {Room} after */
function callsForAttention(before, after) {
  const isDecision = before.turn && before.turn.action !== 'move' && after.turn?.id !== before.turn.id;
  return isDecision || (before.paused && !after.paused) || (after.offer && after.offer.id !== before.offer?.id);
}
