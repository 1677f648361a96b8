// The boards of the round, side by side.

import { drawThumbnail } from '../../board/drawing.js';
import { button, html, keyedList, setText } from '../../look/dom.js';
import { routeLink } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { describeDelay } from '../../words/spans.js';
import { formatTime } from '../../words/turns.js';
import { directs, nameOf } from '../facts.js';
import { formatOutcome } from '../words/terms.js';

/** @import { Tournament, WallBoard } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { LiveEvent } from '../live_event.js' */

/** As many as the server sends. */
const MOST_BOARDS = 24;
const TICK = 100;

/** @param {LiveEvent} live @param {string} code */
function tile(live, code) {
  const [number, remark, picture] = [html('b'), html('span'), html('div')];
  const sides = [0, 1].map(() => ({
    stone: html('span'),
    name: html('bdi'),
    clock: html('span', { class: 'wall-clock' }),
  }));
  const lines = sides.map(({ stone, name, clock }) => html('p', {}, stone, name, clock));
  const content = html('div', {}, html('p', { class: 'wall-title' }, number, remark), picture, ...lines);
  /** @type {string | undefined} */
  let drawn;

  /** @param {WallBoard & { code: string, event: Tournament }} item */
  function show({ event, board, moves, black, clock, online, paused, result }) {
    const game = event.pairings[(live.wall?.round ?? 0) - 1]?.games[board - 1];
    const position = { size: event.settings.size, moves, winningLine: result?.line };
    if (JSON.stringify(position) !== drawn) picture.replaceChildren(drawThumbnail(position));
    drawn = JSON.stringify(position);
    setText(number, t('Board {board}', { board }));
    setText(remark, game?.result ? formatOutcome(game.result) : paused ? t('Paused') : '');
    sides.forEach((side, seat) => {
      const isRunning = clock?.running === seat;
      side.stone.className = `stone ${seat === black ? 'black' : 'white'}`;
      setText(side.name, game ? nameOf(event, seat === 0 ? game.opener : game.other) : '…');
      side.name.classList.toggle('away', !online[seat] && !result);
      setText(
        side.clock,
        clock ? formatTime(Math.max(0, clock.ms[seat] - (isRunning ? live.sinceWall.elapsed : 0))) : '',
      );
      side.clock.classList.toggle('running', isRunning);
    });
  }
  return { element: html('li', {}, routeLink(content, { code, watch: true })), show };
}

/** @param {LiveEvent} live @param {Scope} scope @param {number} [most] On a page. */
export function wallTab(live, scope, most = MOST_BOARDS) {
  let first = 1;
  const tiles = html('ul', { class: 'wall' });
  const showTiles = keyedList(tiles, (code) => tile(live, code));
  const status = html('p', { class: 'muted empty', role: 'status' });
  const delay = html('p', { class: 'muted' });
  const previous = button(t('Previous page'), () => turnTo(first - most));
  const next = button(t('Next page'), () => turnTo(first + most));
  const pager = html('div', { class: 'buttons pager' }, previous, next);
  const element = html('div', { class: 'stack' }, tiles, status, delay, pager);

  /** After the last page comes the first. @param {number} board */
  function turnTo(board) {
    first = board >= 1 && board <= (live.wall?.total ?? 0) ? board : 1;
    live.link.changed();
  }

  /** @param {Tournament} event */
  function show(event) {
    const { games = [], total = 0 } = live.wall ?? {};
    if (first > total) first = 1;
    live.watchBoards(first);
    showTiles(games.slice(0, most).map((game) => ({ ...game, code: game.room, event })));
    setText(status, games.length > 0 ? '' : live.wall ? t('No game is being played.') : t('Loading…'));
    const lag = directs(live.link, event) ? 0 : event.settings.spectator_delay_ms;
    setText(delay, lag ? describeDelay(lag) : '');
    delay.hidden = !lag;
    pager.hidden = total <= most;
    previous.disabled = first === 1;
    next.disabled = first + most > total;
  }
  scope.every(
    TICK,
    () => element.isConnected && live.state && live.wall?.games.some(({ clock }) => clock) && show(live.state),
  );
  return { element, show, turnPage: () => turnTo(first + most) };
}
