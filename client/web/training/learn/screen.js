import { html, setText } from '../../look/dom.js';
import { routeLink } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { LESSONS } from '../course/course.js';
import { LessonView } from './lesson_view.js';
import { onwardsCard } from './onwards.js';
import { Progress } from './progress.js';

/** @import { Link } from '../../link/link.js' */

/** @param {string} id @param {Progress} progress */
function lessonRow(id, progress) {
  const { title, summary, steps } = LESSONS[id]();
  const count = html('span', { class: 'count' });
  const link = routeLink(html('strong', {}, title), { lesson: id });
  link.append(html('span', { class: 'muted' }, summary), count);

  function show() {
    const solved = steps.filter((_, index) => progress.has(id, index)).length;
    link.classList.toggle('done', solved === steps.length);
    setText(count, t('{solved} of {steps}', { solved, steps: steps.length }));
  }
  return { element: html('li', {}, link), show };
}

/** @param {Link} link @param {boolean} isLost The address names a lesson that there is not. */
function courseView(link, isLost) {
  const title = t('Learn');
  const progress = new Progress(link.session);
  const rows = Object.keys(LESSONS).map((id) => lessonRow(id, progress));
  const onwards = onwardsCard(link);
  const lessons = html(
    'section',
    { class: 'card stack' },
    html('h1', {}, title),
    isLost && html('p', { class: 'problem' }, t('There is no such lesson. Choose one of these.')),
    html('p', { class: 'muted' }, t('Short lessons in which you place the stones. Each takes a few minutes.')),
    html('ol', { class: 'lessons' }, ...rows.map((row) => row.element)),
  );
  const cards = history.state?.hasFinishedCourse ? [onwards.element, lessons] : [lessons, onwards.element];
  const update = () => [...rows, onwards].forEach((part) => part.show());
  return { element: html('main', { class: 'columns course' }, ...cards), title, update };
}

/** @type {import('../../routes.js').Open} */
export function open({ link }) {
  return ({ lesson = '' }) => {
    const key = `learn ${lesson} ${link.switches}`;
    if (Object.keys(LESSONS).includes(lesson)) return [key, (scope) => new LessonView(link, scope, lesson)];
    return [key, () => courseView(link, Boolean(lesson))];
  };
}
