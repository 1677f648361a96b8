import { drawThumbnail } from '../board/drawing.js';
import { followLink, linkTo } from '../link/address.js';
import { isComputer } from '../link/protocol.js';
import { html } from '../look/dom.js';
import { withTags } from '../players/name_tag.js';
import { describeOutcome } from '../words/archive.js';
import { formatDate, t } from '../words/language.js';
import { mention, versus } from '../words/names.js';
import { describeSettings } from '../words/rules.js';

/** @import { Game } from '../link/schema.js' */

/**
 * The result, as the player sees it if the game is theirs.
 * @param {Game} game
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

/** @param {Game} game @param {string | undefined} player @param {() => void} onOpen */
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
    html('strong', {}, ...withTags((say) => versus(game.black, game.white, say))),
    outcomeBadge(game, player),
    html('div', { class: 'muted' }, html('p', {}, describeSettings(settings)), html('p', {}, ...unbroken)),
  );
}
