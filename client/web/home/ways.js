import { OnDemand } from '../frame/on_demand.js';
import { html, icon, setText } from '../look/dom.js';
import { oneAtATime, problemLine } from '../look/problems.js';
import { t } from '../words/language.js';
import { describeSeek } from '../words/seek.js';

/** @import { Link } from '../link/link.js' */
/** @import { Scope } from '../look/scope.js' */

const FRIEND = 'M9 11a3.5 3.5 0 1 0 0-7a3.5 3.5 0 0 0 0 7M2 20c0-3.5 3-6 7-6s7 2.5 7 6M19 7v6M16 10h6';
const SCREEN = 'M3 5h18v11H3zM12 16v4M8 20h8';
const BOLT = 'M13 3L5 14h6l-1 7l8-11h-6z';

const createDialog = new OnDemand(() => import('./create_dialog.js'));
const computerDialog = new OnDemand(() => import('./computer_dialog.js'));
const seekDialog = new OnDemand(() => import('./seek_dialog.js'));

/** @param {string} shape @param {HTMLElement | string} label @param {() => unknown} onclick */
const way = (shape, label, onclick) => html('button', { class: 'primary', onclick }, icon(shape), label);

/**
 * The three ways into a new game. Each asks what it needs in a dialog.
 * @param {Link} link
 * @param {Scope} scope
 */
export function ways(link, scope) {
  const problem = problemLine();
  const attempt = oneAtATime();

  /** @param {OnDemand<{ open: (link: Link) => void }>} dialog */
  function ask(dialog) {
    return attempt(problem, async () => {
      const [{ open }] = await Promise.all([dialog.load(), link.session.whenConnected()]);
      if (!scope.hasEnded) open(link);
    });
  }
  const seekLabel = html('span');
  const status = html('p', { class: 'notice', role: 'status' });
  const buttons = html(
    'div',
    { class: 'ways' },
    way(FRIEND, t('Create a room'), () => ask(createDialog)),
    way(SCREEN, t('Play the computer'), () => ask(computerDialog)),
    way(BOLT, seekLabel, () => (link.seek.settings ? link.seek.cancel() : ask(seekDialog))),
  );

  function show() {
    const { settings } = link.seek;
    buttons.classList.toggle('seeking', Boolean(settings));
    setText(seekLabel, settings ? t('Stop looking') : t('Quick match'));
    setText(status, describeSeek(link.seek, 'in full'));
  }
  return { elements: [buttons, status, problem], show };
}
