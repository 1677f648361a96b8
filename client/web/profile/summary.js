import { goToEntrance, navigate } from '../link/address.js';
import { button, html } from '../look/dom.js';
import { problemLine } from '../look/problems.js';
import { blockButton } from '../people/block_button.js';
import { openReportDialog } from '../people/report_dialog.js';
import { nameTag } from '../players/name_tag.js';
import { formatDay, t } from '../words/language.js';
import { describeStanding, describeTally } from '../words/people.js';
import { openChallengeDialog } from './challenge_dialog.js';

/** @import { Link } from '../link/link.js' */
/** @import { Profile } from '../link/schema.js' */

/** @param {Link} link @param {Profile} profile @param {Element} problem */
function actionsOn(link, profile, problem) {
  const { account, session } = link;
  if (profile.id === session.player.id) return [button(t('My account'), () => navigate({ screen: 'account' }))];
  const report = button(t('Report|verb'), () => openReportDialog(link, profile));
  if (!account.isActive)
    return [!account.info && button(t('Sign in to challenge'), () => goToEntrance('sign in')), report];
  const challenge = button(t('Challenge'), () => openChallengeDialog(link, profile), 'primary');
  const note = (/** @type {boolean} */ isBlocked) => (challenge.disabled = profile.blocked = isBlocked);
  note(profile.blocked);
  return [challenge, blockButton(link, profile.id, profile.blocked, problem, note), report];
}

/**
 * Who this is, and what I can do about them.
 * @param {Link} link @param {Profile} profile @param {() => void} showOurGames
 */
export function summaryCard(link, profile, showOurGames) {
  const { online, owner, room, score } = profile;
  const facts = [
    online ? t('Online') : t('Offline'),
    ...describeStanding(profile),
    owner && t('Run by {name}', { name: owner }),
    t('Here since {date}', { date: formatDay(profile.since_ms) }),
  ];
  const problem = problemLine();
  const hasMet = score && score.won + score.drawn + score.lost > 0;
  const ourScore =
    hasMet &&
    html(
      'div',
      { class: 'playing-as' },
      html(
        'div',
        {},
        html('p', { class: 'muted' }, t('Your score against them')),
        html('strong', {}, describeTally(score)),
      ),
      button(t('Our games'), showOurGames),
    );
  return html(
    'section',
    { class: 'card stack' },
    html('h1', {}, nameTag(profile)),
    html('p', { class: 'muted' }, online && html('span', { class: 'online-dot' }), facts.filter(Boolean).join(' · ')),
    room && room !== link.room?.code && button(t('Watch their game'), () => navigate({ code: room, watch: true })),
    ourScore,
    html('div', { class: 'actions' }, ...actionsOn(link, profile, problem)),
    problem,
  );
}
