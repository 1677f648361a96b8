// The protocol's values in plain words. A value that is not known is shown as it came.

import { colorOf, colorOfMove, isComputer } from '../link/protocol.js';
import { t } from './language.js';
import { colorName, describeWinner, mention, moveName, shortName, signed } from './names.js';
import { openingName } from './rules.js';
import { activity, describeFifths, describeFoul } from './turns.js';

/** @import { Color, Room } from '../link/protocol.js' */
/** @import { Offer, Participant, Result } from '../link/schema.js' */

/** @param {Result} result */
export const countsForNobody = ({ reason, cause }) => reason === 'aborted' || cause === 'annulled';

/**
 * Whose turn it is, or who has won.
 * @param {Room} room
 */
export function headline(room) {
  if (room.paused) return room.tournament ? t('Paused by the arbiter') : t('Paused');
  if (room.turn?.step && room.turn.seat !== room.you)
    return t("{name}'s turn", { name: shortName(room, room.turn.seat) });
  if (room.turn) {
    const color = colorName(colorOf(room, room.turn.seat));
    return room.turn.seat === room.you ? t('Your turn') : t('{color} to play', { color });
  }
  if (room.invited) return t('Waiting for {name}', { name: mention(room.invited) });
  if (!room.result) return t('Waiting for an opponent');
  const { winner } = room.result;
  if (!winner) return countsForNobody(room.result) ? t('Game over') : t("It's a draw");
  const seat = winner === 'black' ? room.black : 1 - room.black;
  return seat === room.you ? t('You win!') : describeWinner(room.seats[seat], winner);
}

/** Empty unless the game has changed my rating. @param {Room} room */
function describeRatingChange({ you, seats, rating_changes: changes }) {
  const rating = you !== null && seats[you]?.rating;
  return rating && changes
    ? t('Your rating is now {rating} ({change}).', { rating, change: signed(changes[you]) })
    : '';
}

/**
 * A line that says more than the headline.
 * @param {Room} room
 */
export function detail(room) {
  if (room.result) {
    const players = { black: room.seats[room.black], white: room.seats[1 - room.black] };
    const result = `${describeResult(room.result, room.moves.length, players)} ${describeRatingChange(room)}`.trim();
    return room.seats.includes(null) ? t('{result} Waiting for a new opponent.', { result }) : result;
  }
  if (!room.turn) return room.you === null || room.invited ? '' : t("Send a friend the invite, or the room's code.");
  if (!room.seats[room.turn.seat]?.online) {
    return t('{name} is offline. The seat is kept.', { name: shortName(room, room.turn.seat) });
  }
  if (room.turn.step) {
    if (room.turn.seat === room.you) return openingName(room.settings.opening);
    return `${activity(room.turn, shortName(room, room.turn.seat))} ${describeFifths(room)}`.trim();
  }
  if (isComputer(room.seats[room.turn.seat]) && !room.paused) return t('The computer is thinking…');
  if (room.moves.at(-1) === 'pass') {
    return t('{color} passed. A second pass draws the game.', { color: colorName(colorOfMove(room.moves.length - 1)) });
  }
  return room.turn.action === 'move' ? t('Move {number}', { number: room.moves.length + 1 }) : room.turn.action;
}

/** @param {Result} result @param {number} moveCount @param {Record<Color, Participant | null>} players */
export function describeResult({ winner, reason, cause }, moveCount, players) {
  const losingColor = winner === 'black' ? 'white' : 'black';
  const loser = colorName(losingColor);
  if (cause === 'annulled') return t('The game was annulled, and counts for nobody.');
  if (cause === 'no_show')
    return t('{name} did not come, and forfeits.', { name: mention(players[losingColor]) || loser });
  switch (reason) {
    case 'five':
      return t('Five in a row, at move {number}.', { number: moveCount });
    case 'board_full':
      return t('The board is full.');
    case 'agreement':
      return t('Both players agreed.');
    case 'passes':
      return t('Both players passed.');
    case 'forbidden':
      return cause
        ? t('Black played a forbidden move: {foul}.', { foul: describeFoul(cause) })
        : t('Black played a forbidden move.');
    case 'time':
      return cause === 'turn_cap'
        ? t('{loser} went over the limit for one turn.', { loser })
        : t('{loser} ran out of time.', { loser });
    case 'resign':
      return t('{loser} resigned.', { loser });
    case 'abandoned':
      return t('{loser} did not come back.', { loser });
    case 'arbiter':
      return t('Decided by the arbiter.');
    case 'aborted':
      return t('The game was called off, and counts for nobody.');
    default:
      return reason;
  }
}

/** @param {Room} room @param {Offer} offer */
export function describeOffer(room, offer) {
  const isMine = offer.by === room.you;
  const name = shortName(room, offer.by);
  if (offer.kind === 'undo') {
    const moves = room.moves
      .slice(-(offer.plies ?? 1))
      .map(moveName)
      .join(', ');
    return isMine
      ? t('You asked to take back {moves}.', { moves })
      : t('{name} asks to take back {moves}.', { name, moves });
  }
  if (offer.kind === 'draw') return isMine ? t('You offered a draw.') : t('{name} offers a draw.', { name });
  if (offer.kind === 'pause') return isMine ? t('You asked for a pause.') : t('{name} asks for a pause.', { name });
  if (offer.kind !== 'rematch') return t('{name} offers: {kind}', { name, kind: offer.kind });
  if (room.status === 'playing') {
    return isMine ? t('You asked to start this game again.') : t('{name} asks to start this game again.', { name });
  }
  return isMine ? t('You offered a new game.') : t('{name} offers a new game.', { name });
}

/**
 * A passing notice of what another player did; empty if the board says it all.
 * @param {string} event
 * @param {Participant | null} player
 */
export function describeEvent(event, player) {
  const name = mention(player);
  switch (event) {
    case 'decline':
      return isComputer(player) ? t('The computer never agrees to a draw. Play on!') : t('{name} declined.', { name });
    case 'withdraw':
      return t('{name} withdrew the offer.', { name });
    case 'undo':
      return t('{name} agreed to the undo.', { name });
    case 'resume':
      return t('{name} resumed the game.', { name });
    case 'abort':
      return t('{name} called the game off.', { name });
    case 'leave':
      return t('A player left, and the seat is free.');
    default:
      return '';
  }
}

/** @param {Room} room Just after the swap. */
export function describeSwap(room) {
  if (room.you === null) return t('Colours swapped: {name} now plays black.', { name: shortName(room, room.black) });
  return room.you === room.black
    ? t('Colours swapped: you now play black.')
    : t('Colours swapped: you now play white.');
}
