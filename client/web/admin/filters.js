// Controls that narrow a list. The browser's history keeps their state, for a reload and for the way back.

import { html, segments } from '../look/dom.js';

/** @import { Options } from '../look/dom.js' */
/** @import { Scope } from '../look/scope.js' */

const TYPING_PAUSE = 200;

/** @param {Record<string, string>} state */
const remember = (state) => history.replaceState({ ...history.state, ...state }, '');

/** @param {Scope} scope @param {string} label @param {() => void} onChange */
export function searchBox(scope, label, onChange) {
  const typing = scope.timer(() => {
    remember({ search: element.value });
    onChange();
  });
  const element = html('input', {
    type: 'search',
    value: history.state?.search,
    placeholder: label,
    'aria-label': label,
    maxlength: 64,
    autocapitalize: 'off',
    oninput: () => typing.start(TYPING_PAUSE),
  });
  return { element, read: () => element.value.trim() || undefined };
}

/** @param {string} label @param {Options} options @param {() => void} onChange */
export function groupChoice(label, options, onChange) {
  const choice = segments(label, options, history.state?.group ?? '', () => {
    remember({ group: choice.read() });
    onChange();
  });
  return choice;
}
