import { currentRoute } from '../link/address.js';
import { button, form, html, setText } from '../look/dom.js';
import { oneAtATime, problemLine, showProblem } from '../look/problems.js';
import { t } from '../words/language.js';
import { recoverForm, registerForm, signInForm } from './entrance_forms.js';

/** @import { View } from '../frame/stage.js' */
/** @import { Link } from '../link/link.js' */

/** @typedef {'sign in' | 'register' | 'recover'} Way */

/**
 * Signing in, registering and recovering, one at a time. The view should stay until `link.account.info` is there.
 * @param {Link} link
 * @param {{ text?: string, setup?: string, way?: Way, onDone?: () => void }} [options] The text says why an account is
 *   wanted. A setup code goes with the registration, which then comes first.
 * @returns {View}
 */
export function entranceView(link, { text = '', setup, onDone, way = setup ? 'register' : 'sign in' } = {}) {
  const titles = { 'sign in': t('Sign in'), register: t('Create an account'), recover: t('Forgot the password?') };
  const heading = html('h1', { tabindex: -1 });
  const reason = html('p', { class: 'muted' }, text);
  const place = html('div');
  const turnButton = (/** @type {Way} */ to, /** @type {string} */ look) =>
    button(titles[to], () => (turnTo(to), heading.focus()), look);
  const toRecover = turnButton('recover', 'quiet');
  const toRegister = turnButton('register', '');
  const toSignIn = turnButton('sign in', '');
  const closed = html('p', { class: 'muted' }, t('This server takes no new accounts. Ask its host for one.'));
  const others = [toRecover, html('hr'), toRegister, toSignIn, closed];
  const element = html('main', { class: 'card narrow stack entrance' }, heading, reason, place, ...others);
  const attempt = oneAtATime();
  /** @type {import('./entrance_forms.js').EntranceForm} */
  let shown;

  /** Each way has a form of its own, so that a password manager tells them apart. @param {Way} chosen */
  function turnTo(chosen) {
    way = chosen;
    if (way === 'sign in') shown = signInForm(link, currentRoute().name ?? '');
    else shown = way === 'register' ? registerForm(link, setup) : recoverForm(link);
    const { fields, action, submit } = shown;
    const problem = problemLine();
    const proceed = html('button', { class: 'primary large' }, action);
    const work = () => {
      setText(proceed, t('One moment…'));
      return submit()
        .then(onDone)
        .finally(() => setText(proceed, action));
    };
    const attributes = { class: 'stack', method: 'post', oninput: () => showProblem(problem, '') };
    place.replaceChildren(form(() => attempt(problem, work), attributes, ...fields, problem, proceed));
    setText(heading, titles[way]);
    update();
  }

  function update() {
    const isClosed = !setup && link.session.welcome?.registration === 'closed';
    reason.hidden = !text || way === 'recover';
    toRecover.hidden = way !== 'sign in';
    toRegister.hidden = way !== 'sign in' || isClosed;
    toSignIn.hidden = way === 'sign in';
    closed.hidden = !isClosed || way === 'recover';
    shown.update?.();
  }

  const inputs = () => [...place.querySelectorAll('input')];
  const snapshot = () => ({ way, typed: inputs().map(({ value, checked }) => ({ value, checked })) });

  /** @param {ReturnType<snapshot>} was */
  function restore(was) {
    turnTo(was.way);
    inputs().forEach((input, index) => Object.assign(input, was.typed[index]));
  }
  turnTo(way);
  return {
    element,
    get title() {
      return titles[way];
    },
    update,
    snapshot,
    restore,
  };
}
