import { Board } from '../board/board.js';
import { seekPrompt } from '../home/seek_prompt.js';
import { navigate } from '../link/address.js';
import { colorOfMove } from '../link/protocol.js';
import { button, html, setText } from '../look/dom.js';
import { draft } from '../look/drafts.js';
import { preferences } from '../look/preferences.js';
import { MoveList } from '../room/move_list.js';
import { playerCard } from '../room/players.js';
import { roomPrompt } from '../room/room_prompt.js';
import { routeOfGame } from '../study/position_link.js';
import { describeOutcome } from '../words/archive.js';
import { describeResult } from '../words/game.js';
import { formatDate, t } from '../words/language.js';
import { colorName, moveName, versus } from '../words/names.js';
import { describeSettings } from '../words/rules.js';
import { formatTime } from '../words/turns.js';
import { timesLeft } from './clocks.js';
import { recordCard } from './record_card.js';
import { moveSlider, numbersSwitch, stepByWheel } from './stepping.js';

/** @import { BoardView } from '../board/board.js' */
/** @import { Link } from '../link/link.js' */
/** @import { Color } from '../link/protocol.js' */
/** @import { Game, Result } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

/** Fifth moves are proposed when this many stones are down. */
const STONES_BEFORE_FIFTHS = 4;

export const placeInReplay = draft('replay', { game: '', shown: 0 });

/** @param {Result} result @param {Color} color */
function scoreOf({ winner, reason }, color) {
  if (winner) return winner === color ? 1 : 0;
  return reason === 'aborted' ? null : 0.5;
}

/** @param {Game} game @param {Color} color */
function cardOf(game, color) {
  const clock = html('span', { class: 'clock', title: t('Time left') });
  const card = playerCard(clock, { linksProfile: true });
  card.show(game[color], color, scoreOf(game.result, color));

  /** @param {number} shown How many moves. */
  function show(shown) {
    const left = timesLeft(game, shown);
    clock.hidden = !left;
    card.element.classList.toggle('timed', Boolean(left));
    if (left) setText(clock, formatTime(left[color]));
  }
  return { element: card.element, show };
}

/** @param {Game} game @param {number} shown How many moves. @returns {BoardView} */
function positionAfter({ settings, moves, opening, result }, shown) {
  return {
    size: settings.size,
    moves: moves.slice(0, shown),
    winningLine: shown === moves.length ? result.line : undefined,
    proposed: shown === STONES_BEFORE_FIFTHS ? opening.find((turn) => turn.type === 'propose')?.points : undefined,
    numbers: preferences.replayNumbers,
  };
}

/** @param {Game} game @param {number} shown @returns {[headline: string, detail: string]} */
function describePosition(game, shown) {
  const { moves, result } = game;
  if (shown === moves.length) return [describeOutcome(game), describeResult(result, moves.length, game)];
  const progress = t('Move {number} of {count}', { number: shown, count: moves.length });
  if (shown === 0) return [t('Empty board'), progress];
  return [`${colorName(colorOfMove(shown - 1))} ${moveName(moves[shown - 1])}`, progress];
}

/**
 * A finished game, at first in its last position. It is laid out like a room.
 * @param {Link} link
 * @param {Scope} scope
 * @param {Game} game
 */
export function replayView(link, scope, game) {
  const title = versus(game.black, game.white);
  const board = new Board(game.settings.size);
  const cards = [cardOf(game, 'black'), cardOf(game, 'white')];
  const moves = new MoveList(onStep, game);
  const slider = moveSlider(moves, game.moves.length);
  const room = roomPrompt(link);
  const seek = seekPrompt(link);
  const lines = [html('strong'), html('span')];
  const status = html('p', { class: 'status', role: 'status' }, lines[0], ' ', lines[1]);
  const review = button(t('Review'), () => navigate({ game: game.id, review: true }), 'primary');
  const study = button(t('Study board'), () => navigate(routeOfGame(game, moves.shown)));
  const about = html(
    'div',
    { class: 'about' },
    html('h1', { class: 'unseen' }, title),
    html(
      'div',
      {},
      html('time', { datetime: new Date(game.began_ms).toISOString() }, formatDate(game.began_ms)),
      html('p', { class: 'muted' }, describeSettings(game.settings)),
    ),
    study,
  );
  const element = html(
    'main',
    { class: 'room replay with-aside' },
    html('div', { class: 'players' }, ...cards.map((card) => card.element)),
    board.element,
    html('div', { class: 'play' }, html('div', { class: 'news' }, status, review), room.element, seek.element),
    moves.element,
    about,
    recordCard(link.session, game),
  );
  moves.show(game.moves);
  moves.element.append(slider.element, numbersSwitch());
  stepByWheel(board.element, (step) => moves.stepTo(moves.shown + step));
  const place = placeInReplay.read();
  if (place.game === game.id) moves.stepTo(place.shown);

  function onStep() {
    placeInReplay.write({ game: game.id, shown: moves.shown });
    update();
  }

  function update() {
    review.hidden = game.moves.length === 0 || link.session.welcome?.analysis === false;
    board.show(positionAfter(game, moves.shown));
    describePosition(game, moves.shown).forEach((text, index) => setText(lines[index], text));
    for (const card of cards) card.show(moves.shown);
    for (const part of [slider, room, seek]) part.show();
  }
  scope.listen(window, 'keydown', (event) => moves.onKey(event));
  return { element, title, update };
}
