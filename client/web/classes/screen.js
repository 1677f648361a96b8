import { entranceView } from '../account/entrance.js';
import { homeButton, loadingView, notice } from '../frame/notices.js';
import { t } from '../words/language.js';
import { classListView } from './class_list.js';
import { classView } from './class_view.js';

/** @param {string} name */
function outsiderView(name) {
  const text = t("To make classes, ask this server's admin to mark your account, {name}, as a teacher's.", { name });
  return { ...notice(t('Classes are for teachers'), text, homeButton('primary large')), title: t('Classes') };
}

/** @type {import('../routes.js').Open} */
export function open({ link }) {
  return ({ classId }) => {
    const { isKnown, info, teaches } = link.account;
    if (!isKnown) return ['loading', loadingView];
    if (!info) {
      const text = t('A teacher can make accounts for a whole class, and follow its games.');
      return ['entrance to classes', () => entranceView(link, { text })];
    }
    if (!teaches) return [`not teaching ${info.name}`, () => outsiderView(info.name)];
    if (!classId) return [`classes ${link.switches}`, (scope) => classListView(link, scope)];
    return [`class ${classId} ${link.switches}`, (scope) => classView(link, scope, Number(classId))];
  };
}
