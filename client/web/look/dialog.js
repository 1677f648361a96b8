import { t } from '../words/language.js';
import { button, form, html } from './dom.js';
import { oneAtATime, problemLine, showProblem } from './problems.js';

/** @import { Child } from './dom.js' */
/** @import { Scope } from './scope.js' */

/**
 * Shows a modal dialog, which is removed when it closes.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = button('×', () => dialog.close(), 'quiet close');
  close.setAttribute('aria-label', t('Close'));
  const dialog = html('dialog', { 'aria-label': title }, html('h2', {}, title), ...content, close);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A dialog with room for a QR code. It ends the scope when it closes.
 * @param {Scope} scope @param {string} title @param {Child[]} content
 */
export function openWideDialog(scope, title, ...content) {
  const dialog = openDialog(title, ...content);
  dialog.classList.add('wide');
  scope.listen(dialog, 'close', () => scope.end());
  return dialog;
}

/**
 * A dialog that closes once `submit` has worked, and otherwise says why it has not.
 * @param {string} title @param {string} action @param {() => unknown} submit @param {Child[]} content
 */
export function openForm(title, action, submit, ...content) {
  const problem = problemLine();
  const buttons = html(
    'div',
    { class: 'buttons' },
    button(t('Cancel'), () => dialog.close()),
    html('button', { class: 'primary' }, action),
  );
  const attempt = oneAtATime();
  const oninput = () => showProblem(problem, '');
  const onSubmit = async () => (await attempt(problem, submit)) && dialog.close();
  const dialog = openDialog(title, form(onSubmit, { class: 'stack', oninput }, ...content, problem, buttons));
  return dialog;
}

/**
 * @param {string} title @param {string} text @param {string} yes @param {string} no
 * @returns {Promise<boolean>} False too if it is closed unanswered.
 */
export function askQuestion(title, text, yes, no) {
  const buttons = html(
    'div',
    { class: 'buttons' },
    button(no, () => dialog.close()),
    button(yes, () => dialog.close('yes'), 'primary'),
  );
  const dialog = openDialog(title, html('div', { class: 'stack' }, html('p', {}, text), buttons));
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')));
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}
