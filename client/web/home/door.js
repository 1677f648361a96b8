import { navigate } from '../link/address.js';
import { asRefusal, hasFreeSeat } from '../link/protocol.js';
import { attempt, problemLine } from '../look/dialog.js';
import { button, field, form, html, setText } from '../look/dom.js';
import { describePlayers, shortName } from '../words/game.js';
import { t } from '../words/language.js';
import { describeSettings } from '../words/rules.js';
import { describeRefusal } from '../words/trouble.js';
import { nameField } from './name_field.js';

/** @import { Link } from '../link/link.js' */
/** @import { Listing, Refusal } from '../link/protocol.js' */

/**
 * Where an invite leads. Nobody is seated without a tap, so a link preview takes no seat. Whoever holds a seat, or has
 * come to watch, passes straight through.
 * @param {Link} link @param {string} code @param {boolean} toWatch
 */
export function doorView(link, code, toWatch) {
  const title = html('h1', {}, t('Room {code}', { code }));
  const facts = html('p', { class: 'muted' }, t('Connecting…'));
  const name = nameField(link);
  const password = html('input', { type: 'password', maxlength: 128, autocomplete: 'off' });
  const passwordField = field(t('Password'), password);
  const problem = problemLine();
  const playButton = html('button', { class: 'primary large' }, t('Play'));
  const watchButton = button(t('Watch'), watch, 'large');
  const ways = form(
    () => (playButton.hidden ? watch() : play()),
    { class: 'stack', hidden: true },
    name.element,
    passwordField,
    playButton,
    watchButton,
  );
  const retry = button(t('Try again'), knockAgain, 'primary large');
  retry.hidden = true;
  const home = button(t('Go to the start page'), () => navigate({}), 'quiet');
  const element = html('main', { class: 'card narrow stack' }, title, facts, ways, problem, retry, home);
  let hasKnocked = false;

  function watch() {
    return attempt(problem, () => link.join(code, 'spectator', password.value));
  }

  function play() {
    return attempt(problem, () => name.use().then(() => link.join(code, 'player', password.value)));
  }

  /** @param {Listing | null} room Null for one that tells nothing without its password. */
  function showWays(room) {
    const canPlay = !toWatch && (!room || hasFreeSeat(room));
    const host = room && shortName(room, room.seats[0] ? 0 : 1);
    if (room) setText(title, canPlay ? t('{name} invites you to a game', { name: host ?? '' }) : describePlayers(room));
    setText(facts, room ? `${code} · ${describeSettings(room.settings)}` : t('This room has a password.'));
    ways.hidden = false;
    name.element.hidden = playButton.hidden = !canPlay;
    passwordField.hidden = room?.locked === false;
    watchButton.classList.toggle('primary', !canPlay);
  }

  function showDeadEnd() {
    setText(title, t('There is no room {code}', { code }));
    const cause = t('A room closes when both players have left, or after days without use.');
    const advice = t('The link may also be mistyped. Ask for a new one, or create a room yourself.');
    setText(facts, `${cause} ${advice}`);
    home.className = 'primary large';
  }

  /** @param {Refusal} refusal */
  function showDelay(refusal) {
    setText(facts, describeRefusal(refusal));
    retry.hidden = false;
  }

  function knockAgain() {
    retry.hidden = true;
    hasKnocked = false;
    update();
  }

  async function knock() {
    if (toWatch || link.seats.has(code)) {
      await link.join(code, 'spectator').catch((error) => {
        if (asRefusal(error).code !== 'bad_password') throw error;
      });
    }
    if (!link.room) showWays((await link.fetch({ type: 'peek', room: code }, 'listing')).room);
  }

  function update() {
    if (hasKnocked || !link.online) return;
    hasKnocked = true;
    knock().catch((error) => {
      const refusal = asRefusal(error);
      if (refusal.code === 'offline') hasKnocked = false;
      else if (refusal.code === 'bad_password') showWays(null);
      else if (refusal.isTemporary) showDelay(refusal);
      else showDeadEnd();
    });
  }
  return { element, update, title: code };
}
