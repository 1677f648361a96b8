/** @import { BoardView } from '../board/board.js' */
/** @import { Room } from '../link/protocol.js' */

/**
 * The live position, with what the turn allows.
 * @param {Room} room @param {boolean} isOnline @param {string[]} draft The fifth moves that the user has marked.
 * @returns {BoardView}
 */
export function liveBoard(room, isOnline, draft) {
  const { turn } = room;
  const view = {
    size: room.settings.size,
    moves: room.moves,
    winningLine: room.result?.line,
    undoPlies: room.offer?.plies,
    only: turn?.only,
    forbidden: turn?.forbidden,
    proposed: room.fifths?.points,
  };
  if (!turn || turn.seat !== room.you || room.paused || !isOnline) return view;
  if (turn.action !== 'propose') return { ...view, inHand: turn.stone };

  const groups = turn.same?.filter((group) => group.some((point) => draft.includes(point))) ?? [];
  const twins = groups.flat().filter((point) => !draft.includes(point));
  return { ...view, inHand: 'black', picksFreely: true, proposed: draft, twins };
}
