import { navigate } from '../link/address.js';
import { openForm } from '../look/dialog.js';
import { button, field, html } from '../look/dom.js';
import { nameInput } from '../manage/dialogs.js';
import { Feed } from '../manage/feed.js';
import { card, factLine, named, routeLink, rowList, whyEmpty } from '../manage/rows.js';
import { t } from '../words/language.js';
import { chatSwitch, keptSwitch } from './settings.js';

/** @import { Link } from '../link/link.js' */
/** @import { ClassEntry } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

/** @param {Link} link */
function openCreateDialog(link) {
  const name = nameInput();
  name.placeholder = t('Such as 5B');
  const [kept, chat] = [keptSwitch(), chatSwitch()];

  async function create() {
    const wishes = { name: name.value.trim(), kept_to_itself: kept.box.checked, chat: chat.box.checked };
    const made = await link.fetch({ type: 'create_class', ...wishes }, 'class');
    navigate({ classId: String(made.class.id) });
  }
  openForm(t('New class'), t('Create'), create, field(t('Name of the class'), name), kept.element, chat.element);
}

/** @param {ClassEntry} entry @param {boolean} showsTeacher */
function classRow({ id, name, teacher, pupils, kept_to_itself: isKept, chat }, showsTeacher) {
  const facts = factLine([
    showsTeacher && named(teacher),
    t('Pupils: {count}', { count: pupils }),
    isKept && t('Kept to itself'),
    !chat && t('Chat is off'),
  ]);
  const text = html('div', {}, html('p', { class: 'entry-title' }, named(name)), facts);
  return html('li', {}, routeLink(text, { classId: String(id) }, 'entry class-link'));
}

function firstSteps() {
  const steps = [
    t('Make a class, and paste your list of names.'),
    t('Print the login cards, and hand them out. Nobody needs an e-mail address.'),
    t('See who is online, and watch their games.'),
  ];
  return html('ol', { class: 'first-steps', hidden: true }, ...steps.map((step) => html('li', {}, step)));
}

/** @param {Link} link @param {Scope} scope */
export function classListView(link, scope) {
  const title = t('Classes');
  const feed = new Feed(link, scope, () => link.fetch({ type: 'list_classes' }, 'classes'));
  const list = rowList((/** @type {ClassEntry} */ entry) => classRow(entry, link.account.isAdmin));
  const steps = firstSteps();
  const create = button(t('New class'), () => openCreateDialog(link), 'primary');
  const element = html(
    'main',
    { class: 'columns class-list' },
    html('h1', { class: 'unseen' }, title),
    card(title, create, list.element, steps),
  );

  function update() {
    feed.keepUp();
    list.show(feed.answer?.classes ?? [], whyEmpty(feed, ''));
    steps.hidden = feed.answer?.classes.length !== 0;
  }
  return { element, title, update };
}
