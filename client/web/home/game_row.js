import { drawThumbnail } from '../board/drawing.js';
import { followLink, linkTo } from '../link/address.js';
import { isComputer } from '../link/protocol.js';
import { html } from '../look/dom.js';
import { describeOutcome, formatDate } from '../words/archive.js';
import { mention, versus } from '../words/game.js';
import { t } from '../words/language.js';
import { describeSettings } from '../words/rules.js';

/** @import { ArchivedGame } from '../link/protocol.js' */

/**
 * The result, as the player sees it if the game is theirs.
 * @param {ArchivedGame} game
 * @param {string | undefined} player
 */
function outcomeBadge(game, player) {
  const { result, black, white } = game;
  const badge = (/** @type {string} */ text, look = '') => html('span', { class: `outcome ${look}` }, text);
  if (!result.winner) return badge(describeOutcome(game));
  const [winner, loser] = result.winner === 'black' ? [black, white] : [white, black];
  if (winner.id === player) return badge(t('You won'), 'won');
  if (loser.id === player) return badge(t('You lost'), 'lost');
  return badge(isComputer(winner) ? t('The computer won') : t('{name} won', { name: mention(winner) }));
}

/** @param {ArchivedGame} game @param {string | undefined} player @param {() => void} onOpen */
export function gameRow(game, player, onOpen) {
  const { id, settings, moves } = game;
  const facts = [formatDate(game.began_ms), t('Moves: {count}', { count: moves.length })];
  if (game.locked || !settings.public) facts.push(t('Private'));
  const unbroken = facts.flatMap((fact, index) => [index > 0 && ' · ', html('span', {}, fact)]);
  const onclick = (/** @type {MouseEvent} */ event) => {
    onOpen();
    followLink(event, { game: id });
  };
  return html(
    'a',
    { href: linkTo({ game: id }), onclick },
    drawThumbnail({ size: settings.size, moves }),
    html('strong', {}, versus(game.black, game.white)),
    outcomeBadge(game, player),
    html('div', { class: 'muted' }, html('p', {}, describeSettings(settings)), html('p', {}, ...unbroken)),
  );
}
