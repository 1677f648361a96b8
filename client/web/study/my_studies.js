// The hub's lists: the class's studies with their homework, and the player's own.

import { goToEntrance } from '../link/address.js';
import { button, html } from '../look/dom.js';
import { hint } from '../manage/dialogs.js';
import { Feed } from '../manage/feed.js';
import { card, named, routeLink, row, rowList, tag, whyEmpty } from '../manage/rows.js';
import { formatDay, t } from '../words/language.js';
import { openSaveDialog } from './save_dialog.js';
import { Workbook } from './workbook.js';

/** @import { Link } from '../link/link.js' */
/** @import { ListedStudy } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

const INTERVAL = 15000;

/** @param {ListedStudy} study */
const studyLink = ({ study, name }) => routeLink(named(name), { studyId: study }, 'task-link');

/** @param {ListedStudy} study */
function ownRow(study) {
  const tasks = study.tasks > 0 && t('Tasks: {count}', { count: study.tasks });
  return row([studyLink(study), study.class !== null && tag(t('Class'))], [formatDay(study.changed_ms), tasks]);
}

/** @param {ListedStudy} study */
function classRow(study) {
  const { solved, tasks, owner, changed_ms: changed } = study;
  const progress = tag(t('{solved} of {tasks} solved', { solved, tasks }), solved === tasks ? 'good' : '');
  return row([studyLink(study), tasks > 0 && progress], [named(owner.name), formatDay(changed)]);
}

/** @param {Link} link @param {Scope} scope */
export function myStudies(link, scope) {
  const { account, session } = link;
  const feed = new Feed(link, scope, () => link.fetch({ type: 'list_studies' }, 'studies'), INTERVAL);
  const [ofClass, own] = [rowList(classRow), rowList(ownRow)];
  const create = button(t('New study'), () => openSaveDialog(link, t('New study'), new Workbook(() => {})));
  const forGuests = html(
    'div',
    { class: 'stack' },
    hint(t('With an account you can keep your boards as studies, share them, and set homework.')),
    button(t('Sign in'), () => goToEntrance('sign in')),
  );
  const homework = card(t('Homework'), null, ofClass.element);
  const mine = card(t('My studies'), create, own.element, forGuests);

  function show() {
    if (account.isActive) feed.keepUp();
    const studies = feed.answer?.studies ?? [];
    const isMine = (/** @type {ListedStudy} */ { owner }) => owner.id === session.player.id;
    homework.hidden = !account.info?.class;
    mine.hidden = !account.isKnown || Boolean(account.info?.pending);
    forGuests.hidden = account.isActive;
    create.hidden = own.element.hidden = !account.isActive;
    ofClass.show(
      studies.filter((study) => !isMine(study)),
      whyEmpty(feed, t('Your teacher has set nothing yet.')),
    );
    own.show(studies.filter(isMine), whyEmpty(feed, t('A study keeps your boards, to share or to set as homework.')));
  }
  return { homework, mine, show };
}
