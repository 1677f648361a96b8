import { html, setText } from '../look/dom.js';
import { openMenu, openMuteDialog } from '../manage/dialogs.js';
import { Feed } from '../manage/feed.js';
import { card, factLine, manageButton, row, rowList, tag, watchLink, whyEmpty } from '../manage/rows.js';
import { t } from '../words/language.js';
import { searchBox } from './filters.js';
import { personTitle } from './people.js';
import { openAddressBanDialog, openBanDialog, openRenameDialog } from './sanction_dialogs.js';

/** @import { Presence } from '../link/schema.js' */

/** @param {Presence} presence */
const factsOf = ({ address, room }) => [address, room && t('Room {code}', { code: room })];

/** @type {import('./admin_view.js').Section} Each connection. */
export function presentSection(link, scope) {
  const search = searchBox(scope, t('Search by name, id or address'), () => feed.refresh());
  const feed = new Feed(link, scope, () => link.fetch({ type: 'list_present', search: search.read() }, 'present'));
  const isMe = (/** @type {Presence} */ { id }) => id === link.session.player.id;
  /** @type {string | null | undefined} Kept while a search hides me. */
  let myAddress;

  /** @param {Presence} person */
  function openActs(person) {
    const { address } = person;
    openMenu(person.name, factLine([person.id, ...factsOf(person)]), [
      [t('Mute|player'), () => openMuteDialog(feed.ask, person)],
      [t('Rename'), () => openRenameDialog(feed.ask, person)],
      [t('Ban'), () => openBanDialog(feed.ask, person), 'grave'],
      address && address !== myAddress
        ? [t('Ban the address'), () => openAddressBanDialog(feed.ask, address), 'grave']
        : null,
    ]);
  }

  const list = rowList((/** @type {Presence} */ person) => {
    const { name, room } = person;
    const manage = !isMe(person) && manageButton(name, () => openActs(person));
    const title = [...personTitle(person), isMe(person) && tag(t('You'), 'good')];
    return row(title, factsOf(person), room && watchLink(room, name), manage);
  });
  const tally = html('p', { class: 'muted' });

  function update() {
    feed.keepUp();
    const { players = [], total = 0 } = feed.answer ?? {};
    myAddress = players.find(isMe)?.address ?? myAddress;
    list.show(players, whyEmpty(feed, t('Nothing matches that search.')));
    const shown = players.length;
    setText(tally, total > shown ? t('{shown} of {total}', { shown, total }) : t('Connections: {total}', { total }));
    tally.hidden = total === 0;
  }
  return { element: card(t('Who is here'), tally, search.element, list.element), update };
}
