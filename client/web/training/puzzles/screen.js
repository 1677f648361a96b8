import { loadingView, notice } from '../../frame/notices.js';
import { navigate } from '../../link/address.js';
import { button } from '../../look/dom.js';
import { Scope } from '../../look/scope.js';
import { t } from '../../words/language.js';
import { describeRefusal } from '../../words/trouble.js';
import { Trainer } from './trainer.js';
import { PuzzleView } from './view.js';

/** @import { Route } from '../../link/address.js' */
/** @import { Refusal } from '../../link/protocol.js' */

/** @param {Route} route @returns {import('./trainer.js').Wish} */
function wishOf({ puzzle, study, task = '' }) {
  if (puzzle || !study) return { puzzle };
  return { study, task: /^\d{1,9}/.test(task) ? parseInt(task.slice(0, 9)) : undefined };
}

/** @param {Trainer} trainer @param {Refusal} failure */
function failedView(trainer, failure) {
  const studyId = trainer.homework?.study;
  const isGone = studyId && failure.code === 'no_such_puzzle';
  const ways = [
    failure.isTemporary && button(t('Try again'), () => trainer.again(), 'primary large'),
    studyId && button(t('Back to the study'), () => navigate({ studyId }), 'large'),
    !trainer.isRun && button(t('More puzzles'), () => navigate({ screen: 'puzzles' }), 'large'),
  ];
  const cause = isGone ? t('The study has no such task. Its owner may have removed it.') : describeRefusal(failure);
  return notice(t('The puzzle could not be opened'), cause, ...ways.flatMap((way) => way || []));
}

/** @type {import('../../routes.js').Open} A puzzle, or what stands in its way. */
export function open({ link, scope, refresh }) {
  /** @type {{ key: string, scope: Scope, trainer: Trainer } | undefined} */
  let current;
  scope.onEnd(() => current?.scope.end());

  return (route) => {
    const wish = wishOf(route);
    const key = `puzzles ${link.switches} ${JSON.stringify(wish)}`;
    if (key !== current?.key) {
      current?.scope.end();
      const stay = new Scope();
      current = { key, scope: stay, trainer: new Trainer(link, stay, wish, refresh) };
    }
    const { trainer } = current;
    trainer.follow();
    const { attempt, failure } = trainer;
    if (attempt) return [key, (viewsScope) => new PuzzleView(link, viewsScope, trainer)];
    return failure ? [`${key} ${failure.code}`, () => failedView(trainer, failure)] : ['loading', loadingView];
  };
}
