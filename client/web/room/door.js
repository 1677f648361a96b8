import { homeButton } from '../frame/notices.js';
import { seekPrompt } from '../home/seek_prompt.js';
import { goToEntrance } from '../link/address.js';
import { asRefusal, hasFreeSeat } from '../link/protocol.js';
import { button, form, html, setContent, setText } from '../look/dom.js';
import { checkedField, oneAtATime, problemLine } from '../look/problems.js';
import { withTags } from '../players/name_tag.js';
import { playerField } from '../players/player_field.js';
import { t } from '../words/language.js';
import { describePlayers } from '../words/names.js';
import { describeSettings } from '../words/rules.js';
import { describeRefusal } from '../words/trouble.js';

/** @import { Link } from '../link/link.js' */
/** @import { Refusal } from '../link/protocol.js' */
/** @import { Listing } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

/** @param {unknown} error */
function unlessLocked(error) {
  if (asRefusal(error).code !== 'bad_password') throw error;
  return null;
}

/** @param {Listing} room @param {boolean} isInvited */
function titleOf(room, isInvited) {
  const host = room.seats[0] ?? room.seats[1];
  return withTags((say) =>
    isInvited ? t('{name} invites you to a game', { name: say(host) }) : describePlayers(room, 0, say),
  );
}

/**
 * Where an invite leads. Nobody is seated without a tap, so a link preview takes no seat. Whoever has come to watch
 * passes straight through, and so does a seat's holder, once this tab is known to be theirs.
 * @param {Link} link @param {Scope} scope @param {string} code @param {boolean} toWatch
 */
export function doorView(link, scope, code, toWatch) {
  const { session } = link;
  const title = html('h1', {}, t('Room {code}', { code }));
  const facts = html('p', { class: 'muted' }, t('Connecting…'));
  const who = playerField(link);
  const password = html('input', { type: 'password', maxlength: 128, autocomplete: 'off' });
  const passwordField = checkedField(t('Password'), password);
  const problem = problemLine();
  const attempt = oneAtATime();
  const playButton = html('button', { class: 'primary large' }, t('Play'));
  const watchButton = button(t('Watch'), watch, 'large');
  const needsAccount = html('p', {}, t('A rated game needs an account.'));
  const signIn = button(t('Sign in to play'), () => goToEntrance('sign in'), 'primary large');
  const ways = form(
    () => (playButton.hidden ? watch() : play()),
    { class: 'stack', hidden: true },
    who.element,
    passwordField.element,
    needsAccount,
    signIn,
    playButton,
    watchButton,
  );
  const retry = button(t('Try again'), knockAgain, 'primary large');
  retry.hidden = true;
  const seek = seekPrompt(link);
  const home = homeButton('quiet');
  const element = html('main', { class: 'card narrow stack' }, title, facts, ways, problem, retry, seek.element, home);
  let hasKnocked = false;

  /** @param {'player' | 'spectator'} as */
  function enter(as) {
    return link.table.join(code, as, password.value).catch((error) => {
      unlessLocked(error);
      passwordField.refuse(describeRefusal(error));
    });
  }

  function watch() {
    return attempt(problem, () => enter('spectator'));
  }

  function play() {
    return attempt(problem, async () => (await who.use()) && enter('player'));
  }

  /** @param {Listing | null} room Null for one that tells nothing without its password. @param {boolean} isMine */
  function showWays(room, isMine) {
    const isInvited = !isMine && !toWatch && (!room || hasFreeSeat(room));
    const isBarred = isInvited && !link.account.mayPlay(room?.settings ?? {});
    if (room) setContent(title, ...titleOf(room, isInvited));
    setText(facts, room ? `${code} · ${describeSettings(room.settings)}` : t('This room has a password.'));
    setText(playButton, isMine ? t('Return to my seat') : t('Play'));
    ways.hidden = false;
    needsAccount.hidden = !isBarred;
    signIn.hidden = !isBarred || Boolean(link.account.info);
    who.element.hidden = (!isInvited || isBarred) && !session.player.name;
    passwordField.element.hidden = isMine || room?.locked === false;
    playButton.hidden = (!isInvited && !isMine) || isBarred;
    watchButton.hidden = isMine;
    watchButton.classList.toggle('primary', !isInvited);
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

  /** @param {Refusal} refusal */
  function showClassOnly(refusal) {
    setText(facts, describeRefusal(refusal));
    home.className = 'primary large';
    if (!link.account.info) home.before(button(t('Sign in'), () => goToEntrance('sign in'), 'large'));
  }

  function knockAgain() {
    retry.hidden = true;
    hasKnocked = false;
    update();
  }

  async function knock() {
    const answer = await link.fetch({ type: 'peek', room: code }, 'listing').catch(unlessLocked);
    if (scope.hasEnded) return;
    const room = answer?.room ?? null;
    const isMine = room?.seats.some((seat) => seat?.id === session.welcome?.player) ?? false;
    if (isMine ? session.isConfirmed : toWatch) await link.table.join(code, 'spectator').catch(unlessLocked);
    if (!link.room) showWays(room, isMine);
  }

  function update() {
    who.show();
    seek.show();
    if (hasKnocked || !link.online) return;
    hasKnocked = true;
    knock().catch((error) => {
      const refusal = asRefusal(error);
      if (refusal.code === 'offline') hasKnocked = false;
      else if (refusal.isTemporary) showDelay(refusal);
      else if (refusal.code === 'kept_to_class') showClassOnly(refusal);
      else showDeadEnd();
    });
  }
  const restore = (/** @type {string} */ typed) => (password.value = typed);
  return {
    element,
    update,
    title: code,
    snapshot: () => password.value,
    restore,
    get isStandIn() {
      return ways.hidden;
    },
  };
}
