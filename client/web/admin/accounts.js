import { button, html } from '../look/dom.js';
import { oneAtATime, problemLine } from '../look/problems.js';
import { describeEnd, openMenu, openMuteDialog, openRemoveDialog, openUnmuteDialog } from '../manage/dialogs.js';
import { pagedList } from '../manage/paged_list.js';
import { card, factLine, manageButton, named, row, rowButton, tag } from '../manage/rows.js';
import { formatDay, t } from '../words/language.js';
import { openCreateDialog, openResetDialog, openRoleDialog } from './account_dialogs.js';
import { groupChoice, searchBox } from './filters.js';
import { personTitle, roleName } from './people.js';
import { openBanDialog, openRenameDialog, openUnbanDialog } from './sanction_dialogs.js';

/** @import { Link } from '../link/link.js' */
/** @import { AccountEntry } from '../link/schema.js' */
/** @import { Ask } from '../manage/feed.js' */

/** @param {AccountEntry} account */
function titleOf(account) {
  const { role, teaches, pending, online, muted, banned } = account;
  return [
    ...(pending ? [named(account.name)] : personTitle({ ...account, account: true })),
    role !== 'member' && tag(roleName(role)),
    teaches && role !== 'admin' && tag(t('Teacher')),
    pending && tag(t('Waiting|accounts')),
    online && tag(t('Online'), 'good'),
    muted && tag(t('Muted'), 'bad'),
    banned && tag(t('Banned'), 'bad'),
  ];
}

/** @param {AccountEntry} account */
const factsOf = ({ made_ms: made, class: school }) => [
  school && t('Pupil of {teacher} in {name}', { teacher: school.teacher, name: school.name }),
  t('Since {date}', { date: formatDay(made) }),
];

/** @param {Link} link @param {Ask} ask @param {AccountEntry} account */
function openActs(link, ask, account) {
  const { id, name, muted, banned, pending } = account;
  const { isAdmin } = link.account;
  const isOther = id !== link.session.player.id;
  const isPerson = account.kind !== 'bot';
  const ends = [muted && `${t('Muted')}: ${describeEnd(muted)}`, banned && `${t('Banned')}: ${describeEnd(banned)}`];
  openMenu(name, factLine([id, ...factsOf(account), ...ends]), [
    isAdmin && isPerson && !pending && !account.class && [t('Change the role'), () => openRoleDialog(ask, account)],
    isAdmin && isPerson && isOther && [t('Reset the password'), () => openResetDialog(link, account)],
    isOther && [t('Rename'), () => openRenameDialog(ask, { id, name, account: true })],
    isOther && !muted && [t('Mute|player'), () => openMuteDialog(ask, account)],
    isOther && muted && [t('Unmute|player'), () => openUnmuteDialog(ask, account)],
    isOther && !banned && [t('Ban'), () => openBanDialog(ask, account), 'grave'],
    isOther && banned && [t('Lift the ban'), () => openUnbanDialog(name, () => ask({ type: 'unban', player: id }))],
    isOther && (isAdmin || pending) && [t('Delete the account'), () => openRemoveDialog(ask, account), 'grave'],
  ]);
}

/** @type {import('./admin_view.js').Section} */
export function accountsSection(link, scope, recount) {
  const { isAdmin } = link.account;
  const search = searchBox(scope, t('Search by the start of a name'), () => list.restart());
  const group = groupChoice(
    t('Accounts'),
    [
      ['', t('All|accounts')],
      ['pending', t('Waiting|accounts')],
      ['staff', t('Staff|accounts')],
    ],
    () => list.restart(),
  );
  const problem = problemLine();
  const attempt = oneAtATime();
  /** @type {Ask} */
  const ask = (request) => list.feed.ask(request).finally(recount);

  /** @param {string | undefined} cursor */
  async function load(cursor) {
    const only = /** @type {'pending' | 'staff' | undefined} */ (group.read() || undefined);
    const { accounts, next } = await link.fetch(
      { type: 'list_accounts', search: search.read(), only, cursor },
      'accounts',
    );
    return { items: accounts, next };
  }

  /** @param {AccountEntry} account */
  function draw(account) {
    const { id, name, role, pending } = account;
    const approve = () => attempt(problem, () => ask({ type: 'approve', player: id }));
    return row(
      titleOf(account),
      factsOf(account),
      pending && rowButton(t('Approve'), name, approve, 'primary'),
      (isAdmin || role === 'member') && manageButton(name, () => openActs(link, ask, account)),
    );
  }

  const emptiness = () => (search.read() ? t('Nothing matches that search.') : t('No account awaits approval.'));
  const list = pagedList(link, scope, { load, draw, emptiness });
  const create = isAdmin && button(t('New account'), () => openCreateDialog(link, () => list.feed.refresh()));
  const filters = html('div', { class: 'admin-filters' }, search.element, group.element);
  return { element: card(t('Accounts'), create, filters, problem, list.element), update: list.update };
}
