// Lines that say what went wrong, for as long as it is so.

import { asRefusal } from '../link/protocol.js';
import { describeRefusal } from '../words/trouble.js';
import { field, html } from './dom.js';

export const problemLine = () => html('p', { class: 'problem', role: 'alert' });

/** @param {Element} problem @param {string} text @param {boolean} [isPassing] It ends when the server is back. */
export function showProblem(problem, text, isPassing = false) {
  problem.textContent = text;
  problem.classList.toggle('passing', isPassing);
}

export function clearPassedProblems() {
  for (const problem of document.querySelectorAll('.problem.passing')) showProblem(problem, '');
}

/**
 * A field with a problem line of its own, which typing clears.
 * @param {string} caption
 * @param {HTMLInputElement} input
 * @param {HTMLElement} [submit] A button that stands beside it.
 */
export function checkedField(caption, input, submit) {
  const problem = problemLine();
  input.addEventListener('input', () => showProblem(problem, ''));

  /** @param {string} text */
  function refuse(text) {
    showProblem(problem, text);
    input.focus();
    return false;
  }
  const row = html('div', { class: 'row' }, field(caption, input), submit);
  return { element: html('div', { class: 'field' }, row, problem), refuse };
}

/**
 * Does something that may be refused, and then says why in `problem`. True if it has worked.
 * @param {Element} problem
 * @param {() => unknown} act Gives false if it has failed, and has said so itself.
 */
export async function attempt(problem, act) {
  showProblem(problem, '');
  try {
    return (await act()) !== false;
  } catch (error) {
    const refusal = asRefusal(error);
    showProblem(problem, describeRefusal(refusal), refusal.isTemporary);
    return false;
  }
}

/** Gives an `attempt` that does nothing while an earlier one is under way, since an impatient user clicks again. */
export function oneAtATime() {
  let isBusy = false;
  return async (/** @type {Element} */ problem, /** @type {() => unknown} */ act) => {
    if (isBusy) return false;
    isBusy = true;
    return attempt(problem, act).finally(() => (isBusy = false));
  };
}
