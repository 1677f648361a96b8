import { button, html } from '../look/dom.js';
import { oneAtATime, problemLine } from '../look/problems.js';
import { entryRow } from '../people/person_row.js';
import { formatDate, t } from '../words/language.js';
import { card } from './card.js';

/** @import { Link } from '../link/link.js' */
/** @import { AccountDetailsMessage, Device } from '../link/schema.js' */

/** @param {Device} device */
function describeUse({ current, online, seen_ms: seen }) {
  if (current) return t('This device');
  if (online) return t('Online');
  return seen ? t('Last used {date}', { date: formatDate(seen) }) : '';
}

/** Where I am signed in. @param {Link} link @param {() => void} reload */
export function devicesCard(link, reload) {
  const rows = html('ul', { class: 'people-list' });
  const problem = problemLine();
  const attempt = oneAtATime();
  const end = (/** @type {string | undefined} */ device) =>
    attempt(problem, () => link.ask({ type: 'end_device', device }).finally(reload));
  const endOthers = button(t('Sign out all other devices'), () => end(undefined));

  /** @param {Device} device */
  function row(device) {
    const signOut = !device.current && button(t('Sign it out'), () => end(device.id));
    return entryRow(device.label || t('Unnamed device'), describeUse(device), signOut);
  }

  /** @param {AccountDetailsMessage} details */
  function show({ devices }) {
    rows.replaceChildren(...[...devices].sort((one, other) => Number(other.current) - Number(one.current)).map(row));
    endOthers.hidden = devices.length <= 2;
  }
  return { element: card(t('Devices'), rows, endOthers, problem), show };
}
