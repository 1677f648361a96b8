import { svg } from '../look/dom.js';
import { formatDate, formatDay, t } from '../words/language.js';

/** @import { RatingPoint } from '../link/schema.js' */

const [WIDTH, HEIGHT] = [360, 160];
const PLOT = { left: 38, right: WIDTH - 8, top: 10, bottom: HEIGHT - 24 };
const STEPS = [10, 25, 50, 100, 200, 500, 1000];
const MOST_STEPS = 4;
const MOST_DOTS = 30;

/** Round ratings, from below the lowest to above the highest. @param {number[]} ratings */
function gridFor(ratings) {
  const [low, high] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const countBy = (/** @type {number} */ step) => Math.ceil(high / step) - Math.floor(low / step);
  const step = STEPS.find((each) => countBy(each) <= MOST_STEPS) ?? Math.max(...STEPS);
  return Array.from({ length: countBy(step) + 1 }, (_, index) => (Math.floor(low / step) + index) * step);
}

/**
 * The rating after each game. Games are spaced evenly, since a club's come in bursts.
 * @param {RatingPoint[]} points At least two, the oldest first.
 */
export function ratingGraph(points) {
  const grid = gridFor(points.map(({ rating }) => rating));
  const [first, last] = [points[0], points[points.length - 1]];
  const xOf = (/** @type {number} */ index) => PLOT.left + ((PLOT.right - PLOT.left) * index) / (points.length - 1);
  const yOf = (/** @type {number} */ rating) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (rating - grid[0])) / (grid[grid.length - 1] - grid[0]);
  const line = points.map(({ rating }, index) => `${xOf(index)},${yOf(rating)}`).join(' ');
  const dots = points.map(({ rating, time_ms }, index) =>
    svg(
      'circle',
      { cx: xOf(index), cy: yOf(rating), r: 3, class: points.length > MOST_DOTS && 'faint' },
      svg('title', {}, `${rating} · ${formatDate(time_ms)}`),
    ),
  );
  const label = t('The rating went from {from} to {to} in {count} games.', {
    from: first.rating,
    to: last.rating,
    count: points.length,
  });
  return svg(
    'svg',
    { class: 'graph', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label },
    ...grid.flatMap((rating) => [
      svg('line', { x1: PLOT.left, x2: PLOT.right, y1: yOf(rating), y2: yOf(rating) }),
      svg('text', { x: PLOT.left - 7, y: yOf(rating) + 4, 'text-anchor': 'end' }, String(rating)),
    ]),
    svg('polygon', { points: `${PLOT.left},${PLOT.bottom} ${line} ${PLOT.right},${PLOT.bottom}` }),
    svg('polyline', { points: line }),
    ...dots,
    svg('text', { x: PLOT.left, y: HEIGHT - 6 }, formatDay(first.time_ms)),
    svg('text', { x: PLOT.right, y: HEIGHT - 6, 'text-anchor': 'end' }, formatDay(last.time_ms)),
  );
}
