// What an event is, and the ways to pass it on.

import { saveFile } from '../account/save_file.js';
import { linkTo, navigate } from '../link/address.js';
import { fetchBlob } from '../link/api.js';
import { button, html, setContent } from '../look/dom.js';
import { oneAtATime, problemLine } from '../look/problems.js';
import { hint } from '../manage/dialogs.js';
import { card, named } from '../manage/rows.js';
import { formatDate, t } from '../words/language.js';
import { describeSettings } from '../words/rules.js';
import { describeDelay, formatSpan } from '../words/spans.js';
import { openDeleteDialog } from './desk/dialogs.js';
import { directs, isForfeit, isPublic, myEntrant } from './facts.js';
import { openShareDialog } from './share_dialog.js';
import { explainSystem } from './words/terms.js';

/** @import { Tournament } from '../link/schema.js' */
/** @import { LiveEvent } from './live_event.js' */

/** @param {Tournament} event */
function describePlan(event) {
  const { online, settings, check_in_from_ms: checkIn, break_ms: rest } = event;
  const officials = [event.arbiter, ...event.deputies].map(({ name }) => name).join(', ');
  const times = event.starts_ms.map((ms, index) => `${t('Round {round}', { round: index + 1 })} · ${formatDate(ms)}`);
  const lines = [
    t('Directed by {officials}', { officials }),
    describeSettings(settings),
    explainSystem(event.system),
    event.class !== null && t('For one class only.'),
    checkIn !== null && t('Check-in opens {time}.', { time: formatDate(checkIn) }),
    ...times,
    rest !== null && t('Each round starts {time} after the last one ends.', { time: formatSpan(rest) }),
    online && t('Whoever is not at their board within {time} forfeits.', { time: formatSpan(event.no_show_ms) }),
    online && settings.spectator_delay_ms > 0 && describeDelay(settings.spectator_delay_ms),
  ];
  return lines.map((line) => line && hint(line));
}

/**
 * A projector is a guest of its own, in a new tab. Where no guest may see the event, it takes over the player's.
 * @param {LiveEvent} live
 */
function projectorLink(live) {
  const { session } = live.link;
  const route = { tournament: live.id, bare: true, access: session.accessCode };
  /** @param {MouseEvent} click */
  const onclick = (click) => {
    if (isPublic(live)) return;
    click.preventDefault();
    navigate(route, { asPlayer: true });
  };
  return html('a', { class: 'button', href: linkTo(route), target: '_blank', onclick }, t('Projector'));
}

/** @param {LiveEvent} live */
export function aboutCard(live) {
  const { link, id } = live;
  const facts = html('div', { class: 'event-facts' });
  const problem = problemLine();
  const attempt = oneAtATime();

  /** @param {string} format */
  async function download(format) {
    const file = await fetchBlob(link.session, `tournaments/${encodeURIComponent(id)}.${format}`);
    saveFile(`${live.state?.name ?? id}.${format}`, file.type, file);
  }
  const files = ['csv', 'trf', 'sgf'].map((format) =>
    button(format.toUpperCase(), () => attempt(problem, () => download(format))),
  );
  const share = button(t('Invite'), () => openShareDialog(live));
  const projector = projectorLink(live);
  const remove = button(t('Delete the tournament'), () => openDeleteDialog(live), 'grave');
  const element = card(
    t('About the tournament'),
    null,
    facts,
    html('div', { class: 'wide-buttons' }, share, projector),
    html('div', { class: 'field' }, html('span', {}, t('Download')), html('div', { class: 'wide-buttons' }, ...files)),
    remove,
    problem,
  );
  element.classList.add('event-about');

  /** @param {Tournament} event */
  function show(event) {
    setContent(facts, event.about && html('p', {}, named(event.about)), ...describePlan(event));
    const hasRecords = event.pairings.some(({ games }) => games.some(({ result }) => result && !isForfeit(result)));
    files[2].hidden = !event.online || !hasRecords;
    // A projector leads nobody to their board.
    projector.hidden = !isPublic(live) && Boolean(myEntrant(link, event)) && !directs(link, event);
    remove.hidden = !link.account.isStaff || directs(link, event);
  }
  return { element, show };
}
