import { OnDemand } from '../frame/on_demand.js';
import { openInviteDialog } from '../invite/invite_dialog.js';
import { hasComputer } from '../link/protocol.js';
import { button, html, setText } from '../look/dom.js';
import { lessonLink } from '../look/lesson_link.js';
import { oneAtATime, problemLine } from '../look/problems.js';
import { t } from '../words/language.js';
import { describeSettings } from '../words/rules.js';
import { describeDelay } from '../words/spans.js';
import { confirmLeaving } from './confirmations.js';

/** @import { Link } from '../link/link.js' */
/** @import { Room } from '../link/protocol.js' */

const peopleDialog = new OnDemand(() => import('./people_dialog.js'), ['people/people.css']);

/**
 * The room's title and settings, who is in it, and the ways in and out.
 * @param {Link} link @param {HTMLElement} title @param {Room} room
 * @param {HTMLElement} [event] What a tournament's room has instead of an invite and a way out.
 */
export function aboutRoom(link, title, room, event) {
  const invite = !hasComputer(room) && !room.tournament && button(t('Invite'), () => openInviteDialog(link, room.code));
  const leave = !room.tournament && button(t('Leave'), () => confirmLeaving(link), 'quiet');
  const delay = room.settings.spectator_delay_ms;
  const facts = html('span');
  const problem = problemLine();
  const attempt = oneAtATime();
  const showPeople = async () => (await peopleDialog.load()).open(link);
  const people = button(t('Who is here?'), () => attempt(problem, showPeople), 'quiet people-button');
  const element = html(
    'div',
    { class: 'about' },
    html('div', { class: 'heading' }, title, invite, leave),
    event,
    html('p', { class: 'muted' }, facts, ' · ', people, room.settings.rule === 'renju' && lessonLink('fouls')),
    delay > 0 && html('p', { class: 'muted' }, describeDelay(delay)),
    problem,
  );

  /** @param {Room} room */
  function show({ settings, spectators }) {
    setText(facts, `${describeSettings(settings)} · ${t('Watching: {count}', { count: spectators })}`);
  }
  return { element, show };
}
