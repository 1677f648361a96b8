import { navigate } from '../link/address.js';
import { asRefusal, hasFreeSeat } from '../link/protocol.js';
import { button, html, keyedList, setContent, setText } from '../look/dom.js';
import { oneAtATime, problemLine } from '../look/problems.js';
import { withTags } from '../players/name_tag.js';
import { t } from '../words/language.js';
import { describePlayers, shortName } from '../words/names.js';
import { describeSettings } from '../words/rules.js';
import { codeField } from './code_field.js';

/** @import { Link } from '../link/link.js' */
/** @import { HeldSeat, Listing } from '../link/schema.js' */

/**
 * Of a room of mine, at first only the code may be known.
 * @typedef {{ code: string, listing?: Listing, seat?: HeldSeat, isMine: boolean }} RoomEntry
 */

/** @param {HeldSeat | undefined} seat */
function describeTurn(seat) {
  if (!seat || seat.to_act === null) return '';
  return seat.to_act === seat.you ? t('Your turn') : t("{name}'s turn", { name: shortName(seat, seat.to_act) });
}

/** @param {RoomEntry} entry */
function describeRoom({ code, listing, isMine }) {
  const facts = [code];
  if (isMine) facts.push(t('Your seat is kept'));
  if (listing?.locked) facts.push(t('Password'));
  if (listing) facts.push(describeSettings(listing.settings));
  if (listing?.status === 'finished') facts.push(t('Finished'));
  if (listing?.spectators) facts.push(t('Watching: {count}', { count: listing.spectators }));
  return facts.join(' · ');
}

/** @param {string} code @param {(code: string) => void} play @param {(code: string) => void} returnTo */
function roomRow(code, play, returnTo) {
  const players = html('strong', { id: `players-${code}` });
  const turn = html('span', { class: 'turn' });
  const facts = html('span', { class: 'muted' });
  const back = button(t('Return'), () => returnTo(code), 'primary');
  const join = button(t('Join'), () => play(code));
  const watch = button(t('Watch'), () => navigate({ code, watch: true }));
  for (const way of [back, join, watch]) way.setAttribute('aria-describedby', players.id);

  /** @param {RoomEntry} entry */
  function show(entry) {
    const { listing, seat, isMine } = entry;
    if (!listing || (isMine && hasFreeSeat(listing))) setText(players, t('Your room'));
    else setContent(players, ...withTags((say) => describePlayers(listing, 0, say)));
    setText(turn, describeTurn(seat));
    turn.classList.toggle('mine', seat?.to_act === seat?.you);
    setText(facts, describeRoom(entry));
    back.hidden = !isMine;
    watch.hidden = isMine;
    join.hidden = isMine || !listing || !hasFreeSeat(listing);
    join.classList.toggle('primary', listing?.seats.some((occupant) => occupant?.online) ?? false);
  }
  return { element: html('li', {}, html('div', {}, players, turn, facts), back, join, watch), show };
}

/**
 * The rooms where this player has a seat, and then a page of the public ones.
 * @param {Link} link
 */
export function roomList(link) {
  /** @type {string[]} Those that led to the page shown. */
  const cursors = [];
  const turnPage = (/** @type {() => unknown} */ turn) => () => {
    turn();
    link.lobby.turnTo(cursors.at(-1));
  };
  const newer = button(
    t('Newer'),
    turnPage(() => cursors.pop()),
    'quiet',
  );
  const older = button(
    t('Older'),
    turnPage(
      () => link.lobby.page?.next && link.lobby.page.next !== cursors.at(-1) && cursors.push(link.lobby.page.next),
    ),
    'quiet',
  );
  const rows = html('ul', { class: 'rooms' });
  const returnTo = (/** @type {string} */ code) => {
    link.session.confirm();
    navigate({ code });
  };
  const problem = problemLine();
  const attempt = oneAtATime();

  /**
   * The room's door asks for what is missing, and explains a refusal.
   * @param {string} code
   */
  function play(code) {
    const knock = () => navigate({ code });
    const room = link.lobby.page?.rooms.find((listed) => listed.code === code);
    if (!link.session.player.name || (room && !link.account.mayPlay(room.settings))) return knock();
    attempt(problem, async () => {
      await link.session.whenConnected();
      await link.table.join(code).catch((error) => asRefusal(error) && knock());
    });
  }
  const showRows = keyedList(rows, (code) => roomRow(code, play, returnTo));
  const empty = html('p', { class: 'muted empty' }, t('No rooms here yet. Create one, and invite a friend.'));
  const element = html(
    'section',
    { class: 'card lobby' },
    html('div', { class: 'heading' }, html('h2', {}, t('Rooms')), newer, older),
    rows,
    empty,
    problem,
    codeField(),
  );
  link.lobby.turnTo(undefined);

  function show() {
    const { page } = link.lobby;
    const { held } = link.seats;
    const listings = new Map(page?.rooms.map((listing) => [listing.code, listing]));
    const codes = [...new Set([...held.keys(), ...listings.keys()])];
    showRows(
      codes.map((code) => {
        const seat = held.get(code);
        return { code, listing: seat ?? listings.get(code), seat, isMine: held.has(code) };
      }),
    );
    empty.hidden = codes.length > 0 || !page;
    element.dataset.rooms = held.size > 0 ? 'mine' : codes.length > 0 ? 'some' : 'none';
    newer.hidden = cursors.length === 0;
    older.hidden = !page?.next;
  }
  return { element, show };
}
