import { navigate, profileOf } from '../link/address.js';
import { button, html, setContent } from '../look/dom.js';
import { attempt, problemLine } from '../look/problems.js';
import { rearrange } from '../look/stray_clicks.js';
import { markedName } from '../players/name_tag.js';
import { roomPrompt } from '../room/room_prompt.js';
import { t } from '../words/language.js';
import { describeStanding } from '../words/people.js';
import { withSanction } from '../words/refusals.js';
import { blockedCard } from './blocked.js';
import { dataCard } from './data.js';
import { devicesCard } from './devices.js';
import { enginesCard } from './engines.js';
import { passwordCard } from './password.js';

/** @import { Link } from '../link/link.js' */
/** @import { Account, AccountDetailsMessage, Sanction } from '../link/schema.js' */
/** @import { Scope } from '../look/scope.js' */

/** @param {Account} info @param {Sanction | null} mute @param {boolean} isShutOut */
function remarksOn(info, mute, isShutOut) {
  const wait = isShutOut
    ? t('Your account is waiting for approval. You can play here after that.')
    : t('Your account is waiting for approval. Until then you count as a guest.');
  const { name = '', teacher = '', chat } = info.class ?? {};
  return [
    describeStanding(info).join(' · '),
    info.pending && wait,
    info.class && t('You are in class {name}, and {teacher} can see your games.', { name, teacher }),
    chat === false && t('Chat is switched off for your class.'),
    mute && withSanction(t('You have been muted.'), mute),
  ].map((text) => text && html('p', {}, text));
}

/** All about my account. @param {Link} link @param {Scope} scope */
export function overview(link, scope) {
  const { account, session } = link;
  const heading = html('h1');
  const remarks = html('div', { class: 'stack remarks' });
  const problem = problemLine();
  const profile = button(t('My profile'), () => navigate(profileOf(session.player)));
  const signOut = button(t('Sign out'), () => account.signOut().then(() => navigate({})));
  const summary = html(
    'section',
    { class: 'card stack' },
    heading,
    remarks,
    html('div', { class: 'actions' }, profile, signOut),
    problem,
  );
  const reload = () => attempt(problem, () => link.ask({ type: 'get_account' }));
  const room = roomPrompt(link);
  const engines = enginesCard(link, reload);
  const lists = [devicesCard(link, reload), engines, blockedCard(link, reload)];
  const data = dataCard(link);
  const own = [passwordCard(link, reload), data.element];
  const listColumn = html('div', { class: 'stack' }, ...lists.map((list) => list.element));
  const element = html(
    'main',
    { class: 'columns account' },
    html('div', { class: 'stack' }, room.element, summary, ...own),
    listColumn,
  );
  /** @type {AccountDetailsMessage | undefined} */
  let details;
  /** @type {unknown} Each hello and each change of the account brings a new one. */
  let loadedFor;

  link.listen(scope, (message) => {
    if (message.type !== 'account_details') return;
    details = message;
    rearrange(listColumn, () => lists.forEach((list) => list.show(message)));
  });

  function update() {
    const { info, isActive } = account;
    room.show();
    if (!info) return;
    setContent(heading, markedName({ name: info.name, account: true }));
    setContent(remarks, ...remarksOn(info, details?.muted ?? null, account.isShutOut));
    profile.hidden = !isActive;
    listColumn.hidden = !details;
    engines.element.hidden = !isActive || Boolean(info.class);
    data.show(info);
    if (!session.connected || loadedFor === session.welcome) return;
    loadedFor = session.welcome;
    reload();
  }
  return { element, title: t('My account'), update };
}
