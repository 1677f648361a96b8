// The arbiter's powers over one board.

import { openForm } from '../../look/dialog.js';
import { checkField, field, html, select } from '../../look/dom.js';
import { attempt } from '../../look/problems.js';
import { confirmAct, hint, openMenu } from '../../manage/dialogs.js';
import { t } from '../../words/language.js';
import { MINUTE, SECOND, formatSpan } from '../../words/spans.js';
import { myEntrant, nameOf, seats } from '../facts.js';
import { describeCorrection, formatOutcome } from '../words/terms.js';
import { openTellDialog } from './dialogs.js';

/** @import { Outcome, PairedGame, Tournament } from '../../link/schema.js' */
/** @import { MenuItem } from '../../manage/dialogs.js' */
/** @import { LiveEvent } from '../live_event.js' */

const GIFTS = [15 * SECOND, 30 * SECOND, ...[1, 2, 3, 5, 10, 15, 30].map((minutes) => minutes * MINUTE)];

/** @param {LiveEvent} live @param {Tournament} event @param {PairedGame} game */
function ownGameWarning({ link }, event, game) {
  const isOwn = seats(game, myEntrant(link, event)?.number ?? 0);
  return (
    isOwn && html('p', { class: 'problem' }, t('You play on this board. What you do here is marked for all to see.'))
  );
}

/** @param {LiveEvent} live @param {number} round @param {number} board @param {Outcome} [wanted] */
export function openResultDialog(live, round, board, wanted) {
  const event = live.state;
  const game = event?.pairings[round - 1]?.games[board - 1];
  if (!event || !game) return;
  const [opener, other] = [game.opener, game.other].map((entrant) => nameOf(event, entrant));
  /** @type {[Outcome | null, string][]} */
  const choices = [
    ['1-0', t('{name} won', { name: opener })],
    ['draw', t('Draw|result')],
    ['0-1', t('{name} won', { name: other })],
    ['+-', t('{name} wins by forfeit', { name: opener })],
    ['-+', t('{name} wins by forfeit', { name: other })],
    ['--', t('Both forfeit')],
  ];
  if (!event.online && game.result) choices.push([null, t('No result yet')]);
  const checked = wanted ?? game.result ?? undefined;
  const radios = choices.map(([result]) =>
    html('input', { type: 'radio', name: 'result', required: true, checked: result === checked }),
  );
  const rows = choices.map(([result, text], index) =>
    checkField(result ? `${text} (${formatOutcome(result)})` : text, radios[index]),
  );
  const save = () =>
    live.ask({ type: 'set_result', round, board, result: choices[radios.findIndex((radio) => radio.checked)][0] });
  const consequence = game.result
    ? `${t('The result so far is {result}.', { result: formatOutcome(game.result) })} ${describeCorrection(event)}`
    : event.online && t('The game ends at once.');
  openForm(
    t('Round {round}, board {board}', { round, board }),
    game.result ? t('Correct the result') : t('Set the result'),
    save,
    ...rows,
    consequence && hint(consequence),
    ownGameWarning(live, event, game),
  );
  radios.find((radio) => radio.checked)?.focus();
}

/** @param {LiveEvent} live @param {Tournament} event @param {PairedGame} game */
function openTimeDialog(live, event, { board, opener, other }) {
  const who = select([
    ['', t('Both players')],
    [opener, nameOf(event, opener)],
    [other, nameOf(event, other)],
  ]);
  const time = select(
    GIFTS.map((ms) => [ms, formatSpan(ms)]),
    2 * MINUTE,
  );
  const add = () =>
    live.ask({ type: 'add_time', board, ms: Number(time.value), entrant: Number(who.value) || undefined });
  openForm(t('Add time'), t('Add time'), add, field(t('For whom'), who), field(t('How much'), time));
}

/**
 * @param {LiveEvent} live @param {number} round @param {number} board @param {Element} problem
 * @param {boolean} [isPaused] Where it is not known, both pausing and resuming are offered.
 * @returns {MenuItem[]}
 */
export function boardPowers(live, round, board, problem, isPaused) {
  const event = live.state;
  const game = event?.pairings[round - 1]?.games[board - 1];
  if (!event || !game) return [];
  const isCurrent = event.online && round === event.round && !event.closed;
  const isLive = isCurrent && !game.result;
  const pause = (/** @type {boolean} */ paused) => () =>
    attempt(problem, () => live.ask({ type: 'pause_games', board, paused }));
  const consequence = t('This game is annulled, and the two start a new one at once.');
  const replay = () =>
    confirmAct(t('Have it replayed'), t('Have it replayed'), consequence, () =>
      live.ask({ type: 'replay_game', round, board }),
    );
  return [
    isLive && [t('Speak to the players'), () => openTellDialog(live, board)],
    isLive && isPaused !== true && [t('Pause the game'), pause(true)],
    isLive && isPaused !== false && [t('Resume the game'), pause(false)],
    isLive && event.settings.clock && [t('Add time'), () => openTimeDialog(live, event, game)],
    [game.result ? t('Correct the result') : t('Set the result'), () => openResultDialog(live, round, board)],
    isCurrent && event.system !== 'arena' && [t('Have it replayed'), replay],
  ];
}

/** @param {LiveEvent} live @param {number} round @param {number} board @param {Element} problem */
export function openBoardMenu(live, round, board, problem) {
  const event = live.state;
  const game = event?.pairings[round - 1]?.games[board - 1];
  if (!event || !game) return;
  if (!event.online) return openResultDialog(live, round, board);
  const players = t('{one} vs {other}', { one: nameOf(event, game.opener), other: nameOf(event, game.other) });
  const facts = html('div', {}, html('p', {}, players), ownGameWarning(live, event, game));
  openMenu(t('Round {round}, board {board}', { round, board }), facts, boardPowers(live, round, board, problem));
}
