import { html } from '../look/dom.js';
import { describeEnd, openUnmuteDialog } from '../manage/dialogs.js';
import { Feed } from '../manage/feed.js';
import { card, named, row, rowButton, rowList, tag, whyEmpty } from '../manage/rows.js';
import { t } from '../words/language.js';
import { openUnbanDialog } from './sanction_dialogs.js';

/** @import { SanctionEntry } from '../link/schema.js' */

/** A player's id has neither. @param {SanctionEntry} entry */
const isAddress = ({ target }) => /[.:]/.test(target);

/** @param {SanctionEntry} entry @param {string} action @param {(name: string) => void} lift */
function sanctionRow(entry, action, lift) {
  const name = entry.name ?? entry.target;
  const facts = [describeEnd(entry), entry.reason && named(entry.reason)];
  return row(
    [named(name), isAddress(entry) && tag(t('Address|network'))],
    facts,
    rowButton(action, name, () => lift(name)),
  );
}

/** @type {import('./admin_view.js').Section} Those in force. */
export function sanctionsSection(link, scope) {
  const feed = new Feed(link, scope, () => link.fetch({ type: 'list_sanctions' }, 'sanctions'));
  const bans = rowList((/** @type {SanctionEntry} */ entry) => {
    const { target } = entry;
    const lift = () =>
      feed.ask(isAddress(entry) ? { type: 'unban_address', address: target } : { type: 'unban', player: target });
    return sanctionRow(entry, t('Lift the ban'), (name) => openUnbanDialog(name, lift));
  });
  const mutes = rowList((/** @type {SanctionEntry} */ entry) =>
    sanctionRow(entry, t('Unmute|player'), (name) => openUnmuteDialog(feed.ask, { id: entry.target, name })),
  );

  function update() {
    feed.keepUp();
    bans.show(feed.answer?.bans ?? [], whyEmpty(feed, t('Nobody is banned.')));
    mutes.show(feed.answer?.mutes ?? [], whyEmpty(feed, t('Nobody is muted.')));
  }
  const cards = [card(t('Bans'), null, bans.element), card(t('Mutes'), null, mutes.element)];
  return { element: html('div', { class: 'stack' }, ...cards), update };
}
