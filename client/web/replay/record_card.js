// What is known of a game beyond its moves, and the ways to take it along.

import { addressPicker } from '../invite/address_picker.js';
import { copyRow } from '../look/copy_row.js';
import { html } from '../look/dom.js';
import { describeOpening } from '../words/archive.js';
import { t } from '../words/language.js';
import { openingName } from '../words/rules.js';
import { downloads } from './downloads.js';

/** @import { Game } from '../link/schema.js' */
/** @import { Session } from '../link/session.js' */

/**
 * Nothing where the players had nothing to choose but their stones.
 * @param {Game} game
 */
function openingStory(game) {
  if (game.opening.every((turn) => turn.type === 'move')) return null;
  return html(
    'section',
    { class: 'card stack opening' },
    html('h2', {}, t('Opening: {name}', { name: openingName(game.settings.opening) })),
    html('ol', {}, ...describeOpening(game).map((sentence) => html('li', {}, sentence))),
  );
}

/** @param {Session} session @param {Game} game */
export function recordCard(session, game) {
  const status = html('p', { class: 'notice', role: 'status' });
  const address = addressPicker(session, () => gameLink.show(address.linkFor({ game: game.id })));
  const gameLink = copyRow(t('Link to this game'), status, t('The link is copied.'), address.remember);
  const moves = copyRow(t('Moves as text'), status, t('The moves are copied.'));
  moves.show(game.moves.join(' '));
  const isUnlisted = game.locked || !game.settings.public;
  const sharing = html(
    'section',
    { class: 'card stack' },
    html('h2', {}, t('Share and save')),
    isUnlisted && html('p', { class: 'muted' }, t('This game is not listed, but anyone with the link can see it.')),
    address.element,
    gameLink.element,
    moves.element,
    status,
    downloads(session, game),
  );
  return html('div', { class: 'record aside stack' }, openingStory(game), sharing);
}
