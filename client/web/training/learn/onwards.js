import { open as openComputerDialog } from '../../home/computer_dialog.js';
import { navigate } from '../../link/address.js';
import { button, html } from '../../look/dom.js';
import { playingAs } from '../../players/playing_as.js';
import { t } from '../../words/language.js';

/** Where the course leads. @param {import('../../link/link.js').Link} link */
export function onwardsCard(link) {
  const player = playingAs(link);
  const element = html(
    'section',
    { class: 'card stack' },
    html('h2', {}, t('Put it to use')),
    button(t('Solve puzzles'), () => navigate({ screen: 'puzzles' }), 'primary'),
    button(t('Play the computer'), () => openComputerDialog(link), 'primary'),
    ...player.elements,
  );
  return { element, show: () => player.show() };
}
