import { browserStore } from '../link/storage.js';
import { checkField, field, html, segments, setText } from '../look/dom.js';
import { t } from '../words/language.js';
import { colorSelect, gameFields } from './game_fields.js';
import { PRESETS } from './games.js';
import { openPlayerForm } from './player_form.js';

/** @import { Link } from '../link/link.js' */

const FIRST_TIME = { computer: 2, color: 'black', settings: { ...PRESETS[0], public: true } };

/** @param {number} initial From 1. */
export function levelField(initial) {
  const descriptions = [
    t('For a first game: it overlooks a lot.'),
    t('Easy: it sees simple threats.'),
    t('Medium: it thinks a little ahead.'),
    t('Hard: it punishes mistakes.'),
    t('Very hard: it hunts for forced wins.'),
    t('Strongest: it searches deeply.'),
  ];
  const description = html('p', { class: 'muted', 'aria-live': 'polite' });
  const levels = segments(
    t('Level'),
    descriptions.map((_, index) => [index + 1, String(index + 1)]),
    initial,
    describe,
  );
  const read = () => Number(levels.read());

  function describe() {
    setText(description, descriptions[read() - 1]);
  }
  describe();
  const caption = html('span', { 'aria-hidden': 'true' }, t('Level'));
  return { element: html('div', { class: 'field' }, caption, levels.element, description), read, focus: levels.focus };
}

/**
 * It opens as it was last used.
 * @param {Link} link
 */
export function open(link) {
  const last = { ...FIRST_TIME, ...browserStore.get('computer', {}) };
  const level = levelField(last.computer);
  const color = colorSelect(last.color);
  const game = gameFields(last.settings);
  const listed = html('input', { type: 'checkbox', checked: last.settings.public });

  async function start() {
    const wishes = {
      computer: level.read(),
      color: color.read(),
      settings: { ...game.read(), public: listed.checked },
    };
    await link.table.create(wishes);
    browserStore.set('computer', wishes);
  }
  openPlayerForm(
    link,
    t('Play the computer'),
    t('Start'),
    start,
    level.element,
    field(t('My colour'), color.element),
    ...game.elements,
    checkField(t('Show in the public lists'), listed),
  );
  if (link.session.player.name) level.focus();
}
