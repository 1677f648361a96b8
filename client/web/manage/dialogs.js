// What teachers and staff are asked before they act.

import { openDialog, openForm } from '../look/dialog.js';
import { button, field, html, select } from '../look/dom.js';
import { formatDate, t } from '../words/language.js';

/** @import { Sanction } from '../link/schema.js' */
/** @import { Child } from '../look/dom.js' */
/** @import { Ask } from './feed.js' */

/** @typedef {{ id: string, name: string }} Subject */
/** @typedef {[text: string, act: () => unknown, look?: string] | false | null | undefined} MenuItem */

export const MINUTE = 60000;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** @param {string} text */
export const hint = (text) => html('p', { class: 'muted' }, text);

/** @param {string} title @param {Child} facts @param {MenuItem[]} items */
export function openMenu(title, facts, items) {
  const buttons = items.map((item) => {
    if (!item) return null;
    const [text, act, look] = item;
    const choose = () => {
      dialog.close();
      act();
    };
    return button(text, choose, look);
  });
  const dialog = openDialog(title, html('div', { class: 'stack act-menu' }, facts, ...buttons));
}

/** @param {string} title @param {string} action @param {string} consequence @param {() => unknown} act */
export const confirmAct = (title, action, consequence, act) => openForm(title, action, act, html('p', {}, consequence));

/** @param {string} [value] */
export const nameInput = (value) =>
  html('input', { value, required: true, maxlength: 32, pattern: '.*\\S.*', autocomplete: 'off' });

/** @param {string} caption */
export function reasonField(caption) {
  const input = html('input', { maxlength: 200, autocomplete: 'off' });
  return { element: field(caption, input), read: () => input.value.trim() || undefined };
}

/** @param {string} caption @param {number} usual */
export function lengthField(caption, usual) {
  const box = select(
    [
      [10 * MINUTE, t('10 minutes')],
      [HOUR, t('1 hour')],
      [DAY, t('1 day')],
      [7 * DAY, t('1 week')],
      [30 * DAY, t('30 days')],
      ['', t('No end')],
    ],
    usual,
  );
  return { element: field(caption, box), read: () => Number(box.value) || undefined };
}

/** @param {Sanction} sanction */
export const describeEnd = ({ until_ms: until }) =>
  until ? t('Until {time}', { time: formatDate(until) }) : t('No end');

/** @param {Ask} ask @param {Subject} subject @param {Child} [remark] */
export function openMuteDialog(ask, { id, name }, remark) {
  const reason = reasonField(t('Reason, which they will see'));
  const length = lengthField(t('For how long'), HOUR);
  openForm(
    t('Mute {name}', { name }),
    t('Mute|player'),
    () => ask({ type: 'mute', player: id, reason: reason.read(), for_ms: length.read() }),
    html('p', {}, t('They can play, but not write in any chat.')),
    reason.element,
    length.element,
    remark,
  );
}

/** @param {Ask} ask @param {Subject} subject */
export function openUnmuteDialog(ask, { id, name }) {
  const unmute = () => ask({ type: 'unmute', player: id });
  confirmAct(t('Unmute {name}', { name }), t('Unmute|player'), t('They can write in the chat again.'), unmute);
}

/** @param {Ask} ask @param {Subject} subject */
export function openRemoveDialog(ask, { id, name }) {
  const reason = reasonField(t('Reason, for the log'));
  openForm(
    t('Delete the account of {name}', { name }),
    t('Delete for good'),
    () => ask({ type: 'remove_account', player: id, reason: reason.read() }),
    html('p', {}, t('This cannot be undone. Their games stay, as those of “Anonymous”.')),
    reason.element,
  );
}
