import { colorSelect, gameFields } from '../home/game_fields.js';
import { PRESETS } from '../home/games.js';
import { openForm } from '../look/dialog.js';
import { button, field } from '../look/dom.js';
import { hint } from '../manage/dialogs.js';
import { roomRow } from '../manage/room_row.js';
import { card, rowList } from '../manage/rows.js';
import { t } from '../words/language.js';

/** @import { Link } from '../link/link.js' */
/** @import { ClassInfo, ClassMessage, Listing } from '../link/schema.js' */

/** @param {Link} link @param {ClassInfo} info */
function openRoomDialog(link, { id, kept_to_itself: isKept }) {
  const game = gameFields(PRESETS[0]);
  const color = colorSelect('white');
  const meaning = isKept
    ? t('The pupils find it in their list of rooms. One of them plays you, and the others can watch.')
    : t('This class is not kept to itself, so the room is in the public list, and anyone may join.');
  const create = () =>
    link.table.create({ settings: game.read(), color: color.read(), class: isKept ? id : undefined });
  const fields = [...game.elements, field(t('My colour'), color.element)];
  openForm(t('Play the class'), t('Create'), create, hint(meaning), ...fields);
}

/** Where the pupils sit. @param {Link} link */
export function roomsCard(link) {
  /** @type {ClassMessage} */
  let details;
  const list = rowList((/** @type {Listing} */ room) => roomRow(room));
  const create = button(t('Play the class'), () => openRoomDialog(link, details.class));

  /** @param {ClassMessage} latest */
  function show(latest) {
    details = latest;
    const rank = (/** @type {Listing} */ room) => ['playing', 'waiting', 'finished'].indexOf(room.status);
    const rooms = [...details.rooms].sort((a, b) => rank(a) - rank(b) || a.code.localeCompare(b.code));
    list.show(rooms, t('When a pupil is in a room, you can look in from here.'));
  }
  return { element: card(t('Rooms'), create, list.element), show };
}
