import { RULES } from '../home/games.js';
import { html, segments } from '../look/dom.js';
import { ratingTag } from '../players/name_tag.js';
import { t } from '../words/language.js';
import { colorName } from '../words/names.js';
import { ruleName } from '../words/rules.js';
import { ratingGraph } from './graph.js';

/** @import { Color } from '../link/protocol.js' */
/** @import { Profile, PuzzleRating, Rating, Tally } from '../link/schema.js' */

/** @param {Record<Color, Tally>} results */
function resultsTable(results) {
  const titles = [t('Won'), t('Drawn'), t('Lost')].map((title) => html('th', { scope: 'col' }, title));

  /** @param {Color} color */
  function row(color) {
    const { won, drawn, lost } = results[color];
    const title = html('th', { scope: 'row' }, html('span', { class: `stone ${color}` }), ' ', colorName(color));
    return html('tr', {}, title, ...[won, drawn, lost].map((count) => html('td', {}, String(count))));
  }
  const head = html('tr', {}, html('th', { scope: 'col' }, t('All games')), ...titles);
  return html('table', { class: 'results' }, html('thead', {}, head), html('tbody', {}, row('black'), row('white')));
}

/** @param {Rating | undefined} rating */
function describeRating(rating) {
  if (!rating?.games) return t('No rated games with this rule yet.');
  const count = t('Rated games: {count}', { count: rating.games });
  return rating.provisional ? `${count} · ${t('Provisional rating')}` : count;
}

/** @param {PuzzleRating} rating */
function puzzleLine(rating) {
  const count = html('span', { class: 'muted' }, ` · ${t('Puzzles rated: {count}', { count: rating.puzzles })}`);
  return html('p', {}, html('strong', {}, t('Puzzle rating')), ' ', ratingTag(rating), count);
}

/** The rating for each rule, and for the chosen one its graph and the results. @param {Profile} profile */
export function ratingsCard({ ratings, history, results, puzzles }) {
  const weight = (/** @type {string} */ rule) => (ratings[rule]?.games ?? 0) + Number(rule in results) / 2;
  const favourite = RULES.reduce((best, rule) => (weight(rule) > weight(best) ? rule : best));
  const rules = segments(
    t('Ratings'),
    RULES.map((rule) => [rule, ruleName(rule)]),
    favourite,
    show,
  );
  rules.element.querySelectorAll('label > span').forEach((caption, index) => {
    const rating = ratings[RULES[index]];
    caption.append(' ', (rating?.games && ratingTag(rating)) || html('b', { class: 'rating' }, '–'));
  });
  const details = html('div', { class: 'stack' });

  function show() {
    const rule = rules.read();
    const points = history[rule] ?? [];
    details.replaceChildren(html('p', { class: 'muted' }, describeRating(ratings[rule])));
    if (points.length > 1) details.append(ratingGraph(points));
    if (results[rule]) details.append(resultsTable(results[rule]));
  }
  show();
  return html(
    'section',
    { class: 'card stack ratings' },
    html('h2', {}, t('Ratings')),
    rules.element,
    details,
    puzzles && puzzleLine(puzzles),
  );
}
