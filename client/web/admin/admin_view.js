import { html, setText } from '../look/dom.js';
import { Feed } from '../manage/feed.js';
import { routeLink } from '../manage/rows.js';
import { t } from '../words/language.js';
import { accountsSection } from './accounts.js';
import { logSection } from './log.js';
import { presentSection } from './present.js';
import { reportsSection } from './reports.js';
import { roomsSection } from './rooms.js';
import { sanctionsSection } from './sanctions.js';
import { serverSection } from './server.js';

/** @import { View } from '../frame/stage.js' */
/** @import { Link } from '../link/link.js' */
/** @import { Scope } from '../look/scope.js' */

/**
 * Makes what is shown under one tab. It calls `recount` when it has changed what awaits the staff.
 * @typedef {(link: Link, scope: Scope, recount: () => void) => { element: HTMLElement, update: () => void }} Section
 */

const COUNTS_INTERVAL = 10000;

/** @type {{ name: string, label: () => string, make: Section, isForAdmins?: boolean }[]} */
const SECTIONS = [
  { name: 'here', label: () => t('Who is here'), make: presentSection },
  { name: 'rooms', label: () => t('Rooms'), make: roomsSection },
  { name: 'accounts', label: () => t('Accounts'), make: accountsSection },
  { name: 'reports', label: () => t('Reports'), make: reportsSection },
  { name: 'bans', label: () => t('Bans and mutes'), make: sanctionsSection },
  { name: 'log', label: () => t('Log'), make: logSection },
  { name: 'server', label: () => t('Server'), make: serverSection, isForAdmins: true },
];

/** @param {Link} link @returns {Promise<Record<string, string | undefined>>} By section. */
async function countWaiting(link) {
  const reports = await link.fetch({ type: 'list_reports' }, 'reports');
  const pending = await link.fetch({ type: 'list_accounts', only: 'pending' }, 'accounts');
  const count = (/** @type {unknown[]} */ { length }, /** @type {unknown} */ next) =>
    length > 0 ? `${length}${next === null ? '' : '+'}` : '';
  return { reports: count(reports.reports, reports.next), accounts: count(pending.accounts, pending.next) };
}

/** @param {Link} link @param {Scope} scope @param {string | undefined} name @returns {View} */
export function adminView(link, scope, name) {
  const sections = SECTIONS.filter(({ isForAdmins }) => !isForAdmins || link.account.isAdmin);
  const chosen = sections.find((section) => section.name === name) ?? sections[0];
  const counts = new Feed(link, scope, () => countWaiting(link), COUNTS_INTERVAL);
  const tabs = sections.map((section) => {
    const badge = html('span', { class: 'waiting-count' });
    const anchor = routeLink(section.label(), { section: section.name });
    anchor.append(' ', badge);
    if (section === chosen) anchor.setAttribute('aria-current', 'page');
    return { name: section.name, badge, element: html('li', {}, anchor) };
  });
  const content = chosen.make(link, scope, () => counts.refresh());
  const element = html(
    'main',
    { class: 'columns admin' },
    html('h1', { class: 'unseen' }, t('Admin|section')),
    html('ul', { class: 'admin-tabs' }, ...tabs.map((tab) => tab.element)),
    content.element,
  );

  function update() {
    counts.keepUp();
    for (const tab of tabs) setText(tab.badge, counts.answer?.[tab.name] ?? '');
    content.update();
  }
  return { element, title: chosen.label(), update };
}
