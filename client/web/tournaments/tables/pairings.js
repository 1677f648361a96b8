import { html, select, setOptions } from '../../look/dom.js';
import { problemLine } from '../../look/problems.js';
import { hint } from '../../manage/dialogs.js';
import { rowList } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { resultEntry } from '../desk/result_entry.js';
import { directs, entrantOf, myEntrant, nameOf, seats } from '../facts.js';
import { describeAct } from '../words/acts.js';
import { finder } from './finder.js';
import { byeRow, gameRow } from './pairing_row.js';
import { linesOf, pairingTable } from './pairing_table.js';

/** @import { Bye, PairedGame, Tournament } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */
/** @import { Tab } from '../tabs.js' */
/** @import { ActLog } from './log.js' */
/** @import { ByeItem, GameItem } from './pairing_row.js' */

/** @param {LiveEvent} live @param {ActLog} log @returns {Tab} */
export function pairingsTab(live, log) {
  const { link } = live;
  const pages = finder(() => link.changed());
  const rounds = select();
  rounds.setAttribute('aria-label', t('Which round'));
  rounds.addEventListener('change', () => link.changed());
  const problem = problemLine();
  const entry = resultEntry(live, problem);
  const list = rowList(
    (/** @type {GameItem | ByeItem} */ item) => ('game' in item ? gameRow(live, item, entry, problem) : byeRow(item)),
    'entries pairings',
  );
  const order = hint(t('Whoever is named first opens the game.'));
  const keys = html(
    'p',
    { class: 'muted key-hint' },
    t('With the keyboard: go to a result button, and type 1, 0 or = for one board after the other.'),
  );

  /** @param {Tournament} event @param {PairedGame} game @param {number} round */
  function ownActsOn(event, { board }, round) {
    const acts = log.acts.filter((act) => act.own_game && act.round === round && act.board === board);
    return acts.map((act) => describeAct(act, nameOf(event, act.entrant ?? 0)));
  }

  /** @param {Tournament} event */
  function show(event) {
    if (rounds.length !== event.round) {
      setOptions(
        rounds,
        event.pairings.map((_, index) => [index + 1, t('Round {round}', { round: index + 1 })]),
        event.round,
      );
    }
    const round = Number(rounds.value);
    const me = myEntrant(link, event)?.number ?? 0;
    const isDirected = directs(link, event);
    const isMine = (/** @type {PairedGame | Bye} */ line) => ('kind' in line ? line.entrant === me : seats(line, me));
    const entrantsIn = (/** @type {PairedGame | Bye} */ line) =>
      ('kind' in line ? [line.entrant] : [line.opener, line.other]).map((number) => entrantOf(event, number));
    const lines = pages.pick(
      linesOf(event, round),
      (line) =>
        entrantsIn(line)
          .map(({ name }) => name)
          .join('\n'),
      isMine,
    );
    const items = lines.map((line) => {
      const common = { entrants: entrantsIn(line), isMine: isMine(line) };
      return 'kind' in line
        ? { ...common, bye: line }
        : { ...common, game: line, round, isDirected, ownActs: ownActsOn(event, line, round) };
    });
    list.show(items, event.round === 0 ? t('No round has been paired yet.') : '');
    rounds.hidden = event.round === 0 || event.system === 'arena';
    order.hidden = event.round === 0;
    keys.hidden = !isDirected || event.online || event.round === 0;
  }

  /** @param {Tournament} event */
  function print(event) {
    const round = Number(rounds.value);
    return [html('h2', {}, t('Pairings of round {round}', { round })), pairingTable(event, linesOf(event, round))];
  }
  const content = [rounds, pages.top, problem, list.element, pages.bottom, html('div', {}, order, keys)];
  return { element: html('div', { class: 'stack' }, ...content), show, print };
}
