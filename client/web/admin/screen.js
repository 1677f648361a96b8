import { entranceView } from '../account/entrance.js';
import { homeButton, loadingView, notice } from '../frame/notices.js';
import { linkTo } from '../link/address.js';
import { asRefusal } from '../link/protocol.js';
import { button } from '../look/dom.js';
import { oneAtATime, problemLine, showProblem } from '../look/problems.js';
import { t } from '../words/language.js';
import { adminView } from './admin_view.js';

/** @import { Link } from '../link/link.js' */

/** @param {Link} link @param {string} name @param {string} setup */
function claimView(link, name, setup) {
  const problem = problemLine();
  const attempt = oneAtATime();
  const claim = () =>
    link.ask({ type: 'claim_admin', setup }).catch((error) => {
      if (asRefusal(error).code !== 'bad_login') throw error;
      showProblem(problem, t('This link no longer works. A server without an admin prints a new one at each start.'));
      return false;
    });
  return notice(
    t('Become the admin'),
    t("This link works once. It makes your account, {name}, this server's first admin.", { name }),
    button(t('Become the admin'), () => attempt(problem, claim), 'primary large'),
    problem,
    homeButton('quiet'),
  );
}

function outsiderView() {
  const text = t("This page is for the server's admins and moderators. An admin can make you one.");
  return notice(t('Staff only'), text, homeButton('primary large'));
}

/** @type {import('../routes.js').Open} */
export function open({ link }) {
  return ({ section, setup }) => {
    const { isKnown, info, isStaff, isAdmin } = link.account;
    if (!isKnown) return ['loading', loadingView];
    if (!info) {
      const text = setup
        ? t("This link works once. The account that you make here is this server's first admin.")
        : t("This page is for the server's admins and moderators.");
      return [`entrance to admin ${setup}`, () => entranceView(link, { text, setup })];
    }
    if (setup && !isAdmin) return [`claim ${setup} ${info.name}`, () => claimView(link, info.name, setup)];
    if (setup) history.replaceState(null, '', linkTo({ screen: 'admin', section }));
    if (!isStaff) return ['not staff', outsiderView];
    return [`admin ${section} ${info.role} ${link.switches}`, (scope) => adminView(link, scope, section)];
  };
}
