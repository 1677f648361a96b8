// The views that stand before all others.

import { currentRoute, linkTo, navigate } from '../link/address.js';
import { normalCode } from '../link/protocol.js';
import { button, field, form, html } from '../look/dom.js';
import { oneAtATime, problemLine, showProblem } from '../look/problems.js';
import { nameEntry } from '../players/name_entry.js';
import { askWhoPlays } from '../players/who.js';
import { t } from '../words/language.js';
import { describeRefusal } from '../words/trouble.js';
import { chooseGate } from './gates.js';
import { homeButton, notice } from './notices.js';

/** @import { Route } from '../link/address.js' */
/** @import { Link } from '../link/link.js' */

/** @param {(code: string) => Promise<void>} tryCode Rejects with a Refusal. */
export function accessView(tryCode) {
  const code = html('input', { required: true, autocomplete: 'off', autocapitalize: 'off' });
  const problem = problemLine();
  const attempt = oneAtATime();
  const enter = () => attempt(problem, () => tryCode(code.value.trim()));
  return notice(
    t('This server is private'),
    t('Enter its access code, or open an invite from someone who plays here.'),
    form(
      enter,
      { class: 'stack', oninput: () => showProblem(problem, '') },
      field(t('Access code'), code),
      problem,
      html('button', { class: 'primary large' }, t('Enter')),
    ),
  );
}

/**
 * For a stored name that the server no longer takes.
 * @param {Link} link
 */
function renameView(link) {
  const entry = nameEntry(link.session, 'this player');
  const problem = problemLine();
  const attempt = oneAtATime();
  const proceed = html('button', { class: 'primary large' }, t('Continue'));
  return notice(
    t('Change my name'),
    t('The name that you had here cannot be shown. Choose another: your seats and games stay yours.'),
    form(() => attempt(problem, entry.use), { class: 'stack' }, entry.element, problem, proceed),
    button(t('Not you?'), () => askWhoPlays(link), 'quiet'),
  );
}

/**
 * Uses the route's device code, and goes to its room or else to that player's only one.
 * @param {Link} link
 * @param {Route} route
 */
export async function becomePlayer(link, { device = '', code }) {
  await link.session.become({ device_code: normalCode(device) });
  history.replaceState(null, '', linkTo({})); // The back button should not lead to a used code.
  const rooms = [...link.seats.held.keys()];
  navigate({ code: code ?? (rooms.length === 1 ? rooms[0] : undefined) });
}

/**
 * A tap is needed, or a link preview would use the code up.
 * @param {Link} link
 * @param {Route} route
 */
function deviceView(link, route) {
  const problem = problemLine();
  const attempt = oneAtATime();
  const proceed = () => attempt(problem, () => becomePlayer(link, route));
  return notice(
    t('Continue on this device'),
    t('This browser will play as you do on the device that showed the code.'),
    button(t('Continue'), proceed, 'primary large'),
    problem,
    homeButton('quiet'),
  );
}

/** @param {Link} link @param {import('../link/protocol.js').Refusal} refusal */
function refusedView(link, refusal) {
  const ways = link.session.player.name ? [button(t('Not you?'), () => askWhoPlays(link), 'quiet')] : [];
  return notice(t('You cannot play here'), describeRefusal(refusal), ...ways);
}

/** @type {import('../routes.js').Open} */
export function open({ link }) {
  const { session } = link;
  return (route) => {
    const gate = chooseGate(link, currentRoute());
    const { trouble } = session;
    if (gate === 'refused' && trouble) return [`refused ${link.switches}`, () => refusedView(link, trouble)];
    if (gate === 'device') return [`device ${route.device}`, () => deviceView(link, route)];
    if (gate === 'access') return ['access', () => accessView((access) => session.change({ access }))];
    return [`rename ${link.switches}`, () => renameView(link)];
  };
}
