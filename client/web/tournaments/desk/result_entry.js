// Results from real boards: one click or one key for each, and a question before any is changed.

import { html } from '../../look/dom.js';
import { attempt } from '../../look/problems.js';
import { t } from '../../words/language.js';
import { formatOutcome } from '../words/terms.js';
import { openResultDialog } from './board_menu.js';

/** @import { Outcome, PairedGame } from '../../link/schema.js' */
/** @import { LiveEvent } from '../live_event.js' */

/** @typedef {ReturnType<resultEntry>} ResultEntry */

/** @type {Outcome[]} */
const RESULTS = ['1-0', 'draw', '0-1'];
/** @type {Record<string, Outcome | undefined>} */
const KEYS = { 1: '1-0', 0: '0-1', '=': 'draw', 5: 'draw' };

/** To the next board that has no result. @param {Element} group */
function focusNext(group) {
  const groups = [...(group.closest('ul')?.querySelectorAll('.result-buttons') ?? [])];
  const next = groups.slice(groups.indexOf(group) + 1).find((each) => !each.querySelector('[aria-pressed="true"]'));
  next?.querySelector('button')?.focus();
}

/** @param {LiveEvent} live @param {Element} problem */
export function resultEntry(live, problem) {
  /** @param {number} round @param {PairedGame} game */
  function buttonsFor(round, { board, result: known }) {
    let isOnItsWay = false;

    /** @param {Outcome} result */
    async function enter(result) {
      if (result === known || isOnItsWay) return;
      if (known) return openResultDialog(live, round, board, result);
      isOnItsWay = true;
      if (!(await attempt(problem, () => live.ask({ type: 'set_result', round, board, result })))) {
        problem.scrollIntoView({ block: 'nearest' });
      }
      isOnItsWay = false;
    }

    /** @param {KeyboardEvent} key */
    function onkeydown(key) {
      const result = KEYS[key.key];
      if (!result || key.repeat || key.ctrlKey || key.metaKey || key.altKey) return;
      key.preventDefault();
      if (!known || known === result) focusNext(group);
      enter(result);
    }
    const buttons = RESULTS.map((result) => {
      const text = formatOutcome(result);
      const state = {
        'aria-label': `${t('Board {board}', { board })}: ${text}`,
        'aria-pressed': String(result === known),
      };
      return html('button', { type: 'button', ...state, onclick: () => enter(result) }, text);
    });
    const group = html('span', { class: 'result-buttons', onkeydown }, ...buttons);
    return group;
  }
  return { buttonsFor };
}
