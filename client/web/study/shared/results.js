// Who has solved which task.

import { html, setContent } from '../../look/dom.js';
import { Feed } from '../../manage/feed.js';
import { whyEmpty } from '../../manage/rows.js';
import { markedName } from '../../players/name_tag.js';
import { t } from '../../words/language.js';

/** @import { HomeworkMessage, HomeworkTriedMessage, Solver, Task, TaskResult } from '../../link/schema.js' */
/** @import { Scope } from '../../look/scope.js' */
/** @import { LiveStudy } from './live_study.js' */

/** Results are pushed, so this only finds a class's new pupils. */
const INTERVAL = 60000;

/** @param {TaskResult} [result] */
export function describeTry(result) {
  if (!result) return t('Not tried yet');
  const { solved, helped, misses } = result;
  const outcome = helped ? t('Solved with help') : t('Solved|task');
  const parts = [solved ? outcome : t('Not solved yet'), misses > 0 && t('Wrong tries: {misses}', { misses })];
  return parts.filter(Boolean).join(' · ');
}

/** @param {TaskResult} [result] */
function resultCell(result) {
  const { solved = false, helped = false, misses = 0 } = result ?? {};
  const sign = helped ? '(✓)' : '✓';
  const label = describeTry(result);
  const content = html(
    'span',
    { role: 'img', 'aria-label': label, title: label },
    solved ? sign : result ? '×' : '·',
    misses > 0 && html('small', {}, String(misses)),
  );
  return html('td', { class: result && (solved ? 'gain' : 'loss') }, content);
}

/** @param {Solver[]} solvers @param {Task[]} tasks */
function drawTable(solvers, tasks) {
  const heads = tasks.map(({ title }, index) => html('th', { scope: 'col', title }, String(index + 1)));
  const rows = solvers.map((solver) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, markedName(solver)),
      ...tasks.map(({ task }) => resultCell(solver.results.find((result) => result.task === task))),
    ),
  );
  const head = html('thead', {}, html('tr', {}, html('th', { scope: 'col' }, t('Player')), ...heads));
  return html('table', {}, head, html('tbody', {}, ...rows));
}

/** @param {HomeworkMessage} homework @param {HomeworkTriedMessage} news */
function takeResult({ solvers }, { solver, result }) {
  if (!solvers.some(({ id }) => id === solver.id)) solvers.push({ ...solver, results: [] });
  for (const each of solvers) {
    if (each.id === solver.id) each.results = [...each.results.filter(({ task }) => task !== result.task), result];
  }
}

/** @param {LiveStudy} live One's own. @param {Scope} scope */
export function resultsTable(live, scope) {
  const { link, id } = live;
  const feed = new Feed(link, scope, () => link.fetch({ type: 'get_homework', study: id }, 'homework'), INTERVAL);
  const table = html('div', {
    class: 'solver-table',
    role: 'region',
    tabindex: 0,
    'aria-label': t('Results of the homework'),
  });
  const legend = html('p', { class: 'muted' }, t('✓ solved, (✓) with help, × not yet. A number counts wrong tries.'));
  const element = html('div', { class: 'stack' }, table, legend);
  let shownClass = live.state?.class;
  let drawn = '';
  link.listen(scope, (message) => {
    if (message.type === 'homework_tried' && message.study === id && feed.answer) takeResult(feed.answer, message);
  });

  function show() {
    const tasks = live.state?.tasks ?? [];
    if (shownClass !== live.state?.class) feed.refresh();
    shownClass = live.state?.class;
    feed.keepUp();
    const solvers = feed.answer?.solvers ?? [];
    const emptiness = whyEmpty(feed, t('Nobody has tried a task yet.'));
    const key = JSON.stringify([solvers, tasks.map(({ task }) => task), emptiness]);
    if (key === drawn) return;
    drawn = key;
    element.hidden = tasks.length === 0;
    legend.hidden = solvers.length === 0;
    setContent(table, solvers.length > 0 ? drawTable(solvers, tasks) : html('p', { class: 'muted' }, emptiness));
  }
  return { element, show };
}
