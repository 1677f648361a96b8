// What stands before all other views.

import { becomePlayer } from '../invite/device_dialogs.js';
import { navigate } from '../link/address.js';
import { button, field, form, html } from '../look/dom.js';
import { oneAtATime, problemLine, showProblem } from '../look/problems.js';
import { nameEntry } from '../players/name_entry.js';
import { openWhoDialog } from '../players/who_dialog.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';

/** @import { Route } from '../link/address.js' */
/** @import { Link } from '../link/link.js' */
/** @import { Refusal } from '../link/protocol.js' */

/** @param {string} title @param {string} text @param {HTMLElement[]} content */
export function gate(title, text, ...content) {
  return {
    element: html(
      'main',
      { class: 'card narrow stack' },
      html('h1', {}, title),
      html('p', { class: 'muted' }, text),
      ...content,
    ),
  };
}

/** @param {(code: string) => Promise<void>} tryCode Rejects with a Refusal. */
export function accessView(tryCode) {
  const code = html('input', { required: true, autocomplete: 'off', autocapitalize: 'off' });
  const problem = problemLine();
  const attempt = oneAtATime();
  const enter = () => attempt(problem, () => tryCode(code.value.trim()));
  return gate(
    t('This server is private'),
    t('Enter its access code, or open an invite from someone who plays here.'),
    form(
      enter,
      { class: 'stack', oninput: () => showProblem(problem, '') },
      field(t('Access code'), code),
      problem,
      html('button', { class: 'primary large' }, t('Enter')),
    ),
  );
}

/**
 * For a stored name that the server no longer takes.
 * @param {Link} link
 */
export function renameView(link) {
  const entry = nameEntry(link.session, 'this player');
  const problem = problemLine();
  const attempt = oneAtATime();
  const proceed = html('button', { class: 'primary large' }, t('Continue'));
  return gate(
    t('Change my name'),
    t('The name that you had here cannot be shown. Choose another: your seats and games stay yours.'),
    form(() => attempt(problem, entry.use), { class: 'stack' }, entry.element, problem, proceed),
    button(t('Not you?'), () => openWhoDialog(link), 'quiet'),
  );
}

/** @param {Refusal} refusal One that trying again would only repeat. */
export function refusedView(refusal) {
  return gate(t('You cannot play here'), describeRefusal(refusal));
}

/**
 * A tap is needed, or a link preview would use the code up.
 * @param {Link} link
 * @param {Route} route
 */
export function deviceView(link, route) {
  const problem = problemLine();
  const attempt = oneAtATime();
  const proceed = () => attempt(problem, () => becomePlayer(link, route));
  return gate(
    t('Continue on this device'),
    t('This browser will play as you do on the device that showed the code.'),
    button(t('Continue'), proceed, 'primary large'),
    problem,
    button(t('Go to the start page'), () => navigate({}), 'quiet'),
  );
}
