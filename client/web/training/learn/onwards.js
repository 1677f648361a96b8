import { open as openComputerDialog } from '../../home/computer_dialog.js';
import { navigate } from '../../link/address.js';
import { button, form, html } from '../../look/dom.js';
import { oneAtATime, problemLine } from '../../look/problems.js';
import { playerField } from '../../players/player_field.js';
import { t } from '../../words/language.js';

/** Where the course leads. @param {import('../../link/link.js').Link} link */
export function onwardsCard(link) {
  const who = playerField(link);
  const problem = problemLine();
  const attempt = oneAtATime();
  const play = () => attempt(problem, async () => (await who.use()) && openComputerDialog(link));
  const element = html(
    'section',
    { class: 'card stack' },
    html('h2', {}, t('Put it to use')),
    button(t('Solve puzzles'), () => navigate({ screen: 'puzzles' }), 'primary'),
    form(play, { class: 'stack' }, who.element, html('button', { class: 'primary' }, t('Play the computer')), problem),
  );
  return { element, show: who.show };
}
