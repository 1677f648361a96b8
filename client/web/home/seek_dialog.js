import { checkField, field, html, select, setText } from '../look/dom.js';
import { draft, keepDraft } from '../look/drafts.js';
import { t } from '../words/language.js';
import { describeSettings } from '../words/rules.js';
import { PRESETS, presetOptions } from './games.js';
import { openPlayerForm } from './player_form.js';

/** @import { Link } from '../link/link.js' */

/** Asks which game a quick match is to be. @param {Link} link */
export function open(link) {
  const game = select(presetOptions());
  keepDraft('quickMatch', game);
  const wantsRated = draft('ratedMatch', false);
  const rated = html('input', { type: 'checkbox', checked: wantsRated.read() });
  const chosen = () => ({ ...PRESETS[Number(game.value)], rated: link.account.isActive && rated.checked });
  const summary = html('p', { class: 'muted' });
  const describe = () => setText(summary, describeSettings(chosen()));
  rated.addEventListener('change', () => wantsRated.write(rated.checked));
  describe();
  openPlayerForm(
    link,
    t('Quick match'),
    t('Find an opponent'),
    () => link.seek.start(chosen()),
    html('div', { class: 'field' }, field(t('Play whoever comes next'), game), summary),
    link.account.isActive && checkField(t('Rated game'), rated),
  ).addEventListener('change', describe);
}
