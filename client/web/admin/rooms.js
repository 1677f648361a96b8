import { openForm } from '../look/dialog.js';
import { html, setText } from '../look/dom.js';
import { reasonField } from '../manage/dialogs.js';
import { Feed } from '../manage/feed.js';
import { roomRow } from '../manage/room_row.js';
import { card, rowButton, rowList, whyEmpty } from '../manage/rows.js';
import { t } from '../words/language.js';
import { searchBox } from './filters.js';

/** @import { RoomEntry } from '../link/schema.js' */
/** @import { Ask } from '../manage/feed.js' */

/** @param {Ask} ask @param {string} code */
function openCloseDialog(ask, code) {
  const reason = reasonField(t('Reason, for the log'));
  openForm(
    t('Close room {code}', { code }),
    t('Close the room'),
    () => ask({ type: 'close_room', room: code, reason: reason.read() }),
    html('p', {}, t('Everyone in it has to leave, and a game under way counts for nobody.')),
    reason.element,
  );
}

/** @type {import('./admin_view.js').Section} Private ones too. */
export function roomsSection(link, scope) {
  const search = searchBox(scope, t('Search by code or name'), () => feed.refresh());
  const feed = new Feed(link, scope, () => link.fetch({ type: 'list_rooms', search: search.read() }, 'rooms'));
  const list = rowList((/** @type {RoomEntry} */ room) =>
    roomRow(
      room,
      rowButton(t('Close'), room.code, () => openCloseDialog(feed.ask, room.code), 'quiet'),
    ),
  );
  const tally = html('p', { class: 'muted' });
  const damage = html('p', { class: 'problem' });

  function update() {
    feed.keepUp();
    const { rooms = [], total = 0, damaged = [] } = feed.answer ?? {};
    list.show(rooms, whyEmpty(feed, search.read() ? t('Nothing matches that search.') : t('No room is open.')));
    const shown = rooms.length;
    setText(tally, total > shown ? t('{shown} of {total}', { shown, total }) : t('Open rooms: {total}', { total }));
    tally.hidden = total === 0;
    const codes = damaged.join(', ');
    setText(damage, codes && t('These rooms are damaged, and could not be loaded: {codes}', { codes }));
  }
  return { element: card(t('Rooms'), tally, search.element, damage, list.element), update };
}
