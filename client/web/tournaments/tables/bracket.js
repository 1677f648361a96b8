import { html, setContent } from '../../look/dom.js';
import { named } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { myEntrant, nameOf, scoreIn } from '../facts.js';
import { formatPoints } from '../words/terms.js';
import { emptyLine, scroller } from './cells.js';

/** @import { PairedGame, Pairing, Tournament } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */
/** @import { Tab } from '../tabs.js' */

/** @typedef {{ entrants: number[], games: PairedGame[] }} Tie A bye has one entrant, and a tie still to come none. */

/** @param {Pairing} pairing @returns {Tie[]} */
function tiesOf({ games, byes }) {
  /** @type {Map<number, Tie>} */
  const ties = new Map();
  for (const game of games) {
    const key = Math.min(game.opener, game.other);
    if (!ties.has(key)) ties.set(key, { entrants: [game.opener, game.other], games: [] });
    ties.get(key)?.games.push(game);
  }
  const through = byes.filter(({ kind }) => kind !== 'zero');
  return [...ties.values(), ...through.map(({ entrant }) => ({ entrants: [entrant], games: [] }))];
}

/** Each round's ties, so ordered that they stand beside the tie to which they lead. @param {Tournament} event */
function columnsOf(event) {
  const columns = event.pairings.map(tiesOf);
  for (let index = columns.length - 2; index >= 0; index--) {
    const next = new Map(columns[index + 1].flatMap(({ entrants }) => entrants).map((entrant, row) => [entrant, row]));
    const rowOf = (/** @type {Tie} */ tie) =>
      Math.min(...tie.entrants.map((entrant) => next.get(entrant) ?? next.size));
    columns[index].sort((one, other) => rowOf(one) - rowOf(other));
  }
  while (columns.length < event.rounds && event.status !== 'finished') {
    const length = Math.ceil(columns[columns.length - 1].length / 2);
    columns.push(Array.from({ length }, () => ({ entrants: [], games: [] })));
  }
  return columns;
}

/** @param {Tournament} event @param {Tie} tie @param {number} [me] */
function tieBox(event, { entrants, games }, me) {
  const deciding = games.find(({ result }) => result !== 'draw');
  const lines = entrants.map((entrant) => {
    const scores = games
      .map((game) => scoreIn(game, entrant))
      .map((score) => (score === null ? '…' : formatPoints(score)));
    const isThrough = games.length === 0 || (deciding && scoreIn(deciding, entrant) === 1);
    const look = [isThrough && 'through', entrant === me && 'mine'].filter(Boolean).join(' ');
    return html('p', { class: look }, named(nameOf(event, entrant)), html('span', {}, scores.join(' ')));
  });
  const blanks = [[html('p', {}, '…'), html('p', {}, '…')], [html('p', { class: 'muted' }, t('Bye'))], []][
    entrants.length
  ];
  return html('li', {}, ...lines, ...blanks);
}

/** @param {Tournament} event @param {number} [me] */
function bracket(event, me) {
  const titleOf = (/** @type {number} */ round) =>
    [t('Final'), t('Semi-finals')][event.rounds - round] ?? t('Round {round}', { round });
  const columns = columnsOf(event).map((ties, index) =>
    html('div', {}, html('h3', {}, titleOf(index + 1)), html('ol', {}, ...ties.map((tie) => tieBox(event, tie, me)))),
  );
  return html('div', { class: 'bracket' }, ...columns);
}

/** @param {LiveEvent} live @returns {Tab} */
export function bracketTab(live) {
  const element = scroller(t('Bracket'));
  const draw = (/** @type {Tournament} */ event, /** @type {number | undefined} */ me) =>
    event.round > 0 ? bracket(event, me) : emptyLine(t('No round has been paired yet.'));
  return {
    element,
    show: (event) => setContent(element, draw(event, myEntrant(live.link, event)?.number)),
    print: (event) => [draw(event, undefined)],
  };
}
