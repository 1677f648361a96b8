// The form of a tournament: what must be chosen, and folded away, what may be.

import { gameFields } from '../../home/game_fields.js';
import { PRESETS } from '../../home/games.js';
import { field, html, select, setText } from '../../look/dom.js';
import { hint, nameInput } from '../../manage/dialogs.js';
import { t } from '../../words/language.js';
import { MINUTE } from '../../words/spans.js';
import { explainSystem, systemName } from '../words/terms.js';
import { accessFields } from './access.js';
import { classField } from './class_field.js';
import { minutesInput, offer, tickBox } from './controls.js';
import { tiebreakFields } from './tiebreaks.js';
import { timeFields } from './times.js';

/** @import { Link } from '../../link/link.js' */
/** @import { System, Tournament } from '../../link/schema.js' */

const SYSTEMS = ['swiss', 'round_robin', 'knockout', 'arena'];
const GOMOKU_TOURNAMENT = PRESETS[1];

/** @param {Link} link @param {Tournament} [event] To be changed. */
export function planFields(link, event) {
  const name = Object.assign(nameInput(event?.name), { maxLength: 80, placeholder: t('Such as: Club championship') });
  const system = select(
    SYSTEMS.map((each) => [each, systemName(each)]),
    event?.system,
  );
  const venue = select(
    [
      ['online', t('Online|tournament')],
      ['hall', t('On real boards')],
    ],
    event?.online === false ? 'hall' : 'online',
  );
  const audience = classField(link, event);
  const meaning = hint('');
  const rounds = html('input', {
    type: 'number',
    min: Math.max(1, event?.round ?? 0),
    max: 30,
    required: true,
    value: event?.rounds || 5,
  });
  const duration = minutesInput(event?.duration_ms ?? 60 * MINUTE, { min: 0.17, max: 1440, required: true });
  const double = tickBox(t('Everybody meets twice'), Boolean(event?.double));
  const [roundsField, durationField] = [field(t('Rounds'), rounds), field(t('Length in minutes'), duration.input)];
  const game = gameFields(event?.settings ?? GOMOKU_TOURNAMENT);
  const [times, access, tiebreaks] = [timeFields(event), accessFields(event), tiebreakFields(event?.tiebreaks)];
  const element = html(
    'div',
    { class: 'stack', onchange: show },
    field(t('Name of the tournament'), name),
    audience.element,
    html(
      'div',
      { class: 'field' },
      html('div', { class: 'pair' }, field(t('System|tournament'), system), field(t('Played|where'), venue)),
      meaning,
    ),
    roundsField,
    durationField,
    double.element,
    game.elements[0],
    html('div', { class: 'folds' }, game.elements[1], times.element, access.element, tiebreaks.element),
  );
  system.disabled = Boolean(event);
  double.box.disabled = Boolean(event?.round);

  const kind = () => ({ system: /** @type {System} */ (system.value), online: venue.value === 'online' });

  function show() {
    if (system.value === 'arena') venue.value = 'online';
    venue.disabled = Boolean(event) || system.value === 'arena';
    setText(meaning, explainSystem(system.value) ?? '');
    offer(roundsField, system.value === 'swiss');
    offer(durationField, system.value === 'arena');
    offer(double.element, system.value === 'round_robin');
    for (const part of [times, access, tiebreaks]) part.show(kind());
  }

  function read() {
    const { settings, ...terms } = access.read();
    return {
      name: name.value.replace(/\s+/g, ' ').trim(),
      class: audience.read(),
      ...kind(),
      rounds: roundsField.hidden ? undefined : Number(rounds.value),
      duration_ms: (!durationField.hidden && duration.read()) || undefined,
      double: !double.element.hidden && double.box.checked,
      settings: { ...game.read(), ...settings },
      tiebreaks: tiebreaks.read(),
      ...terms,
      ...times.read(),
    };
  }
  show();
  return { element, read };
}
