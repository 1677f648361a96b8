// Fields for names and passwords, marked so that password managers understand them.

import { MAX_NAME_LENGTH } from '../link/players.js';
import { button, field, html, setText } from '../look/dom.js';
import { t } from '../words/language.js';

const PLAIN = { autocapitalize: 'off', autocorrect: 'off', spellcheck: 'false', required: true };

/** @param {string} initial */
export function nameField(initial) {
  const input = html('input', {
    ...PLAIN,
    name: 'username',
    autocomplete: 'username',
    maxlength: 2 * MAX_NAME_LENGTH,
    value: initial,
  });
  return { element: field(t('Name'), input), input };
}

/** Tells a password manager whose password a form is about. @param {string} name */
export const knownName = (name) =>
  html('input', { name: 'username', autocomplete: 'username', value: name, hidden: true });

/**
 * It can be shown, which spares typing a new one twice.
 * @param {string} caption
 * @param {'current-password' | 'new-password'} purpose
 */
export function passwordField(caption, purpose) {
  const input = html('input', { ...PLAIN, type: 'password', name: purpose, autocomplete: purpose });
  if (purpose === 'new-password') input.placeholder = t('At least 8 characters');
  const reveal = button(t('Show'), () => setShown(input.type === 'password'), 'quiet reveal');

  /** @param {boolean} isShown */
  function setShown(isShown) {
    input.type = isShown ? 'text' : 'password';
    setText(reveal, isShown ? t('Hide') : t('Show'));
  }

  /** Hides it again, since a browser would remember what a text field has sent. */
  function read() {
    setShown(false);
    return input.value;
  }
  return { element: html('div', { class: 'row' }, field(caption, input), reveal), input, read };
}

export function recoveryCodeField() {
  const input = html('input', { ...PLAIN, name: 'code', autocomplete: 'one-time-code' });
  return { element: field(t('Recovery code'), input), input };
}
