import { asRefusal } from '../link/protocol.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { button, form, html } from './dom.js';

/** @import { Child } from './dom.js' */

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
  const onSubmit = async () => (await attempt(problem, submit)) && dialog.close();
  const dialog = openDialog(title, form(onSubmit, { class: 'stack' }, ...content, problem, buttons));
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

export const problemLine = () => html('p', { class: 'problem', role: 'alert' });

/**
 * Does something that may be refused, and then says why in `problem`.
 * @param {Element} problem
 * @param {() => unknown} act
 */
export async function attempt(problem, act) {
  problem.textContent = '';
  try {
    await act();
    return true;
  } catch (error) {
    problem.textContent = describeRefusal(asRefusal(error));
    return false;
  }
}
