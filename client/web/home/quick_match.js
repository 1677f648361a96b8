import { button, checkField, field, html, select, setText } from '../look/dom.js';
import { draft, keepDraft } from '../look/drafts.js';
import { problemLine } from '../look/problems.js';
import { t } from '../words/language.js';
import { describeSettings } from '../words/rules.js';
import { describeRefusal } from '../words/trouble.js';
import { PRESETS, presetOptions } from './games.js';

/** @import { Link } from '../link/link.js' */
/** @import { Seek } from '../link/seek.js' */

/** @param {Link} link @param {(problem: Element, act: () => unknown) => void} asPlayer */
export function quickMatch(link, asPlayer) {
  const game = select(presetOptions());
  keepDraft('quickMatch', game);
  const wantsRated = draft('ratedMatch', false);
  const rated = html('input', { type: 'checkbox', checked: wantsRated.read() });
  const ratedField = checkField(t('Rated game'), rated);
  const chosen = () => ({ ...PRESETS[Number(game.value)], rated: link.account.isActive && rated.checked });
  const summary = html('p', { class: 'muted' });
  const problem = problemLine();
  const toggle = button('', () => {
    if (link.seek.settings) link.seek.cancel();
    else asPlayer(problem, () => link.seek.start(chosen()));
  });
  const status = html('p', { class: 'notice', role: 'status' });
  const gameField = field(t('Play whoever comes next'), game);
  const element = html('div', { class: 'quick' }, gameField, summary, ratedField, toggle, status, problem);
  rated.addEventListener('change', () => wantsRated.write(rated.checked));
  element.addEventListener('change', show);

  function show() {
    const { settings } = link.seek;
    if (settings) game.value = String(PRESETS.findIndex(({ rule }) => rule === settings.rule));
    game.disabled = rated.disabled = Boolean(settings);
    ratedField.hidden = !link.account.isActive;
    setText(summary, describeSettings(chosen()));
    setText(toggle, settings ? t('Stop looking') : t('Quick match'));
    setText(status, settings ? t('Looking for an opponent who wants the same game…') : describeEnd(link.seek));
  }
  return { element, show };
}

/** @param {Seek} seek */
const describeEnd = ({ end }) => (end ? describeRefusal(end) : '');

/**
 * Away from the start page: that a quick match is still sought, or why it no longer is.
 * @param {Link} link
 */
export function seekPrompt(link) {
  const text = html('p', { role: 'status' });
  const cancel = button(t('Cancel'), () => link.seek.cancel());
  const element = html('div', { class: 'prompt seek' }, text, cancel);
  let wasSeeking = false;

  function show() {
    const { settings, end } = link.seek;
    wasSeeking ||= Boolean(settings);
    element.hidden = !settings && !(end && wasSeeking);
    cancel.hidden = !settings;
    setText(text, settings ? t('Still looking for an opponent…') : describeEnd(link.seek));
  }
  return { element, show };
}
