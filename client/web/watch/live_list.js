import { drawThumbnail } from '../board/drawing.js';
import { navigate } from '../link/address.js';
import { html, keyedList, setContent, setText } from '../look/dom.js';
import { withTags } from '../players/name_tag.js';
import { t } from '../words/language.js';
import { describePlayers } from '../words/names.js';

/** @import { Link } from '../link/link.js' */
/** @import { LiveGame } from '../link/schema.js' */

/** @param {string} code */
function liveTile(code) {
  const board = html('span');
  const players = html('strong');
  const viewers = html('span', { class: 'muted' });
  const tile = html(
    'button',
    { type: 'button', onclick: () => navigate({ code, watch: true }) },
    board,
    players,
    viewers,
  );
  /** @type {LiveGame | undefined} */
  let shown;

  /** @param {LiveGame} game */
  function show(game) {
    if (game.moves.join() !== shown?.moves.join())
      board.replaceChildren(drawThumbnail({ size: game.settings.size, moves: game.moves }));
    shown = game;
    setContent(
      players,
      ...withTags((say) => describePlayers(game, game.black, (player) => say({ ...player, rating: undefined }))),
    );
    setText(viewers, t('Watching: {count}', { count: game.spectators }));
  }
  return { element: html('li', {}, tile), show };
}

/**
 * Small boards of the games under way.
 * @param {Link} link
 * @param {HTMLElement} [empty] Shown while there are none. Without it, the whole list is hidden then.
 */
export function liveList(link, empty) {
  const tiles = html('ul', { class: 'live' });
  const showTiles = keyedList(tiles, liveTile);
  const element = html(
    'section',
    { class: 'card' },
    html('div', { class: 'heading' }, html('h2', {}, t('Games under way'))),
    tiles,
    empty,
  );

  function show() {
    const { live, page } = link.lobby;
    showTiles(live);
    if (empty) empty.hidden = live.length > 0 || !page;
    else element.hidden = live.length === 0;
  }
  return { element, show };
}
