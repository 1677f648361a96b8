// Plain links, since the browsers inside apps save nothing that a script makes.

import { recordUrl } from '../link/archive.js';
import { colorOfMove } from '../link/protocol.js';
import { html } from '../look/dom.js';
import { t } from '../words/language.js';

/** @import { Game } from '../link/schema.js' */
/** @import { Session } from '../link/session.js' */

const SEEN_ON_THE_BOARD = ['five', 'forbidden', 'board_full'];

/** @param {Game} game @returns {string[]} As in common/record/psq.cpp. */
function lostInPsq({ settings, moves, result, decision_ms, left_at_end_ms }) {
  const isFlagOfMover = result.reason === 'time' && result.winner !== colorOfMove(moves.length);
  const foulsWouldLose = settings.fouls === 'lose' && result.reason !== 'forbidden';
  return [
    settings.opening !== 'free' && t("the opening's name and choices"),
    settings.clock && t('the clock'),
    (!settings.undo || foulsWouldLose) && t('the settings for undo and fouls'),
    t('the date'),
    !SEEN_ON_THE_BOARD.includes(result.reason) && !isFlagOfMover && t('the result'),
    (decision_ms || left_at_end_ms) && t("the choices' times and the time left"),
  ].filter((part) => typeof part === 'string');
}

/** @param {Game} game */
function describePsq(game) {
  const lost = lostInPsq(game).reduce((list, item) => t('{list}, {item}', { list, item }));
  return t('{format} has no place for {lost}', { format: 'PSQ', lost });
}

/** @param {Session} session @param {Game} game */
export function downloads(session, game) {
  /** @param {string} format @param {string} note */
  function row(format, note) {
    const link = { class: 'button', href: recordUrl(session, game.id, format), download: '' };
    const label = t('Download {format}', { format: format.toUpperCase() });
    return html('div', { class: 'download' }, html('a', link, label), html('p', { class: 'muted' }, note));
  }
  return html(
    'div',
    { class: 'stack' },
    row('sgf', t('SGF holds the whole game')),
    game.moves.includes('pass')
      ? html('p', { class: 'muted' }, t('There is no PSQ of this game, since that format cannot hold a pass.'))
      : row('psq', describePsq(game)),
  );
}
