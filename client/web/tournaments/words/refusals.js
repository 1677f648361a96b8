// Why the server refuses something in a tournament, in plain words.

import { asRefusal } from '../../link/protocol.js';
import { t } from '../../words/language.js';

/** @param {string} cause @returns Nothing for an unknown one. */
export function describeCause(cause) {
  return {
    barred: t('The arbiter has withdrawn you, and only the arbiter can take you back.'),
    unknown_entrant: t('There is no such entrant.'),
    entrant_twice: t('Somebody is in this pairing twice.'),
    entrant_withdrawn: t('Somebody in this pairing has withdrawn.'),
    too_few_entrants: t('A round needs at least two players.'),
    no_legal_pairing: t('No pairing is left that keeps the rules.'),
    unknown_board: t('That board is not in play.'),
    unknown_round: t('That does not fit the rounds that have been paired.'),
    result_missing: t('A game still has no result.'),
    finished: t('The tournament is over.'),
    started: t('That is not possible once the tournament has begun.'),
    not_started: t('The tournament has not begun.'),
    fixed: t('That can no longer be changed.'),
    online: t('That is only for tournaments on real boards.'),
    offline: t('That is only for online tournaments.'),
    system: t('This kind of tournament does not have that.'),
    not_entered: t('You have not entered this tournament.'),
    has_results: t("Clear that round's results first."),
    no_clock: t('That game has no clock.'),
    entrants: t('The tournament is full.'),
    deputies: t('The tournament has as many deputies as it may.'),
    acts: t("The tournament's log is full."),
  }[cause];
}

/** @param {string} code */
function describeCode(code) {
  return {
    stale: t('The tournament changed meanwhile. Try again.'),
    not_playing: t("That board's game is over."),
    kept_to_class: t('A class and its tournaments are kept to themselves.'),
  }[code];
}

/**
 * Gives a refusal of this request the wording that fits a tournament.
 * @template T
 * @param {Promise<T>} request
 */
export function inOwnWords(request) {
  return request.catch((error) => {
    const refusal = asRefusal(error);
    refusal.wording = describeCause(refusal.cause) ?? describeCode(refusal.code) ?? '';
    throw refusal;
  });
}
