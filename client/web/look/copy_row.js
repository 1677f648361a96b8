import { t } from '../words/language.js';
import { button, field, html } from './dom.js';

/**
 * Over plain http there is no clipboard API, but the older way works.
 * @param {HTMLInputElement} input
 */
async function copyFrom(input) {
  input.focus();
  input.setSelectionRange(0, input.value.length);
  if (document.execCommand('copy')) return true;
  return (
    (await navigator.clipboard?.writeText(input.value).then(
      () => true,
      () => false,
    )) ?? false
  );
}

/**
 * A line of text, and a button that copies it.
 * @param {string} caption
 * @param {Element} status Says how that went.
 * @param {string} success
 * @param {() => void} [onCopy] By the button, or by hand.
 */
export function copyRow(caption, status, success, onCopy) {
  const input = html('input', { readonly: true, oncopy: onCopy });
  const copy = button(t('Copy'), async () => {
    const isCopied = await copyFrom(input);
    status.textContent = isCopied ? success : t('Copy the selected text by hand.');
    if (!isCopied) return;
    onCopy?.();
    copy.focus();
  });
  copy.setAttribute('aria-label', `${t('Copy')}: ${caption}`);

  /** @param {string} text */
  function show(text) {
    if (input.value !== text) input.value = text;
    copy.disabled = !text;
  }
  return { element: html('div', { class: 'row' }, field(caption, input), copy), input, copy, show };
}
