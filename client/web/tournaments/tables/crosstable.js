import { html, setContent } from '../../look/dom.js';
import { hint } from '../../manage/dialogs.js';
import { t } from '../../words/language.js';
import { entrantOf, isForfeit, myEntrant, nameOf, scoreIn } from '../facts.js';
import { byeName, formatPoints } from '../words/terms.js';
import { cell, emptyLine, head, nameCell, scroller, table } from './cells.js';
import { finder } from './finder.js';

/** @import { PairedGame, Place, Tournament } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */
/** @import { Tab } from '../tabs.js' */

const BYE_POINTS = { pairing: 1, full: 1, half: 0.5, zero: 0 };

/** @param {PairedGame} game @param {number} entrant */
const opponentIn = (game, entrant) => (game.opener === entrant ? game.other : game.opener);

/** @param {PairedGame} game @param {number} entrant */
function scoreMark(game, entrant) {
  const score = scoreIn(game, entrant);
  if (!game.result || score === null) return html('b', {}, '…');
  const text = isForfeit(game.result) ? '−+'[score] : formatPoints(score);
  return html('b', { class: score === 1 ? 'gain' : score === 0 && 'loss' }, text);
}

/** @param {Tournament} event @returns For each round, each entrant's game. */
const gamesByEntrant = (event) =>
  event.pairings.map(
    ({ games }) =>
      new Map(
        games.flatMap((game) => [
          [game.opener, game],
          [game.other, game],
        ]),
      ),
  );

/** A column for each round. @param {Tournament} event @param {Map<number, number>} rowOf */
function swissColumns(event, rowOf) {
  const rounds = gamesByEntrant(event);
  /** @param {number} entrant @param {number} index */
  function cellOf(entrant, index) {
    const game = rounds[index].get(entrant);
    if (!game) {
      const { kind = 'zero' } = event.pairings[index].byes.find((bye) => bye.entrant === entrant) ?? {};
      return html('td', { title: byeName(kind) }, `(${formatPoints(BYE_POINTS[kind])})`);
    }
    const opponent = opponentIn(game, entrant);
    const against = html('small', {}, `${rowOf.get(opponent)}${game.opener === entrant ? '●' : '○'}`);
    return html('td', { title: nameOf(event, opponent) }, against, ' ', scoreMark(game, entrant));
  }
  return {
    labels: rounds.map((_, index) => t('R{round}', { round: index + 1 })),
    cellsOf: (/** @type {number} */ entrant) => rounds.map((_, index) => cellOf(entrant, index)),
  };
}

/** A column for each opponent. @param {Tournament} event */
function roundRobinColumns(event) {
  const rounds = gamesByEntrant(event);
  /** @param {number} entrant @param {number} opponent */
  function cellOf(entrant, opponent) {
    const games = rounds
      .flatMap((round) => round.get(entrant) ?? [])
      .filter((game) => opponentIn(game, entrant) === opponent);
    const marks = games.flatMap((game) => [scoreMark(game, entrant), ' ']);
    return html('td', { class: entrant === opponent && 'self', title: nameOf(event, opponent) }, ...marks);
  }
  return {
    labels: event.standings.map((_, index) => String(index + 1)),
    cellsOf: (/** @type {number} */ entrant) => event.standings.map((place) => cellOf(entrant, place.entrant)),
  };
}

/** @param {Tournament} event @param {Place[]} places @param {number} [me] */
function crosstable(event, places, me) {
  const rowOf = new Map(event.standings.map(({ entrant }, index) => [entrant, index + 1]));
  const { labels, cellsOf } = event.system === 'swiss' ? swissColumns(event, rowOf) : roundRobinColumns(event);
  const rows = places.map(({ entrant, points }) =>
    html(
      'tr',
      { class: entrant === me && 'mine' },
      cell(String(rowOf.get(entrant))),
      nameCell(entrantOf(event, entrant)),
      ...cellsOf(entrant),
      cell(formatPoints(points), 'points'),
    ),
  );
  return table([head('#'), head(t('Name'), 'who'), ...labels.map((label) => head(label)), head(t('Points'))], rows);
}

/** @param {Tournament} event */
const legendOf = ({ system }) =>
  hint(
    system === 'swiss'
      ? t(
          "Each cell has the opponent's row, ● for whoever opened, and the score. + and − are forfeits, and a bye is in brackets.",
        )
      : t("Each cell has the row's score against the column. + and − are forfeits."),
  );

/** @param {LiveEvent} live @returns {Tab} */
export function crosstableTab(live) {
  const pages = finder(() => live.link.changed());
  const place = scroller(t('Crosstable'));
  const legend = html('div');

  /** @param {Tournament} event */
  function show(event) {
    const me = myEntrant(live.link, event)?.number;
    const places = pages.pick(
      event.standings,
      ({ entrant }) => nameOf(event, entrant),
      ({ entrant }) => entrant === me,
    );
    setContent(place, event.round > 0 ? crosstable(event, places, me) : emptyLine(t('No round has been paired yet.')));
    setContent(legend, event.round > 0 && legendOf(event));
  }
  return {
    element: html('div', { class: 'stack' }, pages.top, place, pages.bottom, legend),
    show,
    print: (event) => [html('h2', {}, t('Crosstable')), crosstable(event, event.standings), legendOf(event)],
  };
}
