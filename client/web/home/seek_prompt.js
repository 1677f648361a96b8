import { button, html, setText } from '../look/dom.js';
import { t } from '../words/language.js';
import { describeSeek } from '../words/seek.js';

/** @import { Link } from '../link/link.js' */

/**
 * Away from the start page: that a quick match is still sought, or why it no longer is.
 * @param {Link} link
 */
export function seekPrompt(link) {
  const text = html('p', { role: 'status' });
  const cancel = button(t('Cancel'), () => link.seek.cancel());
  const element = html('div', { class: 'prompt seek' }, text, cancel);
  let wasSeeking = false;

  function show() {
    const { settings, end } = link.seek;
    wasSeeking ||= Boolean(settings);
    element.hidden = !settings && !(end && wasSeeking);
    cancel.hidden = !settings;
    setText(text, describeSeek(link.seek, 'briefly'));
  }
  return { element, show };
}
