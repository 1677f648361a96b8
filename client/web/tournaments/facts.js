// What follows from a tournament's state.

/** @import { Link } from '../link/link.js' */
/** @import { Entrant, Outcome, PairedGame, Tournament } from '../link/schema.js' */

/** @param {Tournament} event @param {number} number */
export const entrantOf = (event, number) => event.entrants[number - 1];

/** @param {Tournament} event @param {number} number */
export const nameOf = (event, number) => entrantOf(event, number)?.name ?? '';

/** @param {Link} link @param {Tournament} event @returns {Entrant | undefined} */
export const myEntrant = ({ session }, event) => event.entrants.find(({ player }) => player === session.player.id);

/** True for those who may also name deputies, and delete the event. @param {Link} link @param {Tournament} event */
export const presides = ({ session, account }, event) => event.arbiter.id === session.player.id || account.isAdmin;

/** @param {Link} link @param {Tournament} event */
export const directs = (link, event) =>
  presides(link, event) || event.deputies.some(({ id }) => id === link.session.player.id);

/** True if a guest may see it. @param {import('./live_event.js').LiveEvent} live */
export const isPublic = ({ link, state }) => state?.class === null && Boolean(link.session.welcome?.guests);

/** Those of the last round that have no result. @param {Tournament} event */
export const openGames = (event) => event.pairings.at(-1)?.games.filter(({ result }) => !result) ?? [];

/** @param {Tournament} event */
export const takesEntries = ({ status, system }) =>
  status === 'open' || (status === 'running' && (system === 'swiss' || system === 'arena'));

/** True while it matters who has checked in. @param {Tournament} event */
export const asksCheckIn = ({ status, check_in_from_ms: from }) => status === 'open' && from !== null;

/** @param {PairedGame} game @param {number} entrant */
export const seats = (game, entrant) => game.opener === entrant || game.other === entrant;

/** @param {Outcome} result */
export const isForfeit = (result) => /^[+-]+$/.test(result);

/** @param {PairedGame} game @param {number} entrant @returns 1, 0.5 or 0; null without a result. */
export function scoreIn({ result, opener }, entrant) {
  if (!result) return null;
  if (result === 'draw') return 0.5;
  return Number((opener === entrant ? ['1-0', '+-'] : ['0-1', '-+']).includes(result));
}
