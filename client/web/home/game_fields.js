import { checkField, field, html, select, setContent, setOptions, setText } from '../look/dom.js';
import { lessonLink } from '../look/lesson_link.js';
import { t } from '../words/language.js';
import { describeSettings, openingName } from '../words/rules.js';
import { PRESETS, RULES, presetOptions } from './games.js';

/** @import { Color, Settings } from '../link/protocol.js' */

const SECONDS_IN_A_DAY = 86400;

/** @param {string} rule */
function describeRule(rule) {
  switch (rule) {
    case 'freestyle':
      return t('Freestyle: five or more win');
    case 'standard':
      return t('Standard: exactly five win');
    case 'renju':
      return t('Renju: black has forbidden moves');
    case 'caro':
      return t('Caro: five, not shut in, win');
    default:
      return rule;
  }
}

/** @param {string} rule */
function openingsFor(rule) {
  return rule === 'renju'
    ? ['free', 'rif', 'yamaguchi', 'soosyrv8', 'taraguchi10']
    : ['free', 'pro', 'long_pro', 'swap', 'swap2'];
}

/** @param {string} rule @param {string} opening */
export function sizesFor(rule, opening) {
  if (rule === 'renju') return [15];
  const sizes = Array.from({ length: 22 }, (_, index) => 5 + index);
  return opening === 'pro' || opening === 'long_pro' ? sizes.filter((size) => size % 2 === 1 && size >= 11) : sizes;
}

/**
 * A preset, with every setting behind it. It offers only what goes together.
 * @param {Settings} initial
 * @param {HTMLElement} [extra] A field that is folded away with them.
 */
export function gameFields(initial, extra) {
  const preset = select(presetOptions());
  const custom = preset.appendChild(html('option', { value: -1, disabled: true }, t('Custom')));
  const summary = html('p', { class: 'muted' });
  const lessons = html('p', { class: 'muted' });
  const rule = select(RULES.map((each) => [each, describeRule(each)]));
  const opening = select();
  const size = select();
  const fouls = select([
    ['refuse', t('Marked and refused')],
    ['lose', t('Unmarked, and they lose')],
  ]);
  const minutes = html('input', {
    type: 'number',
    min: 0,
    max: SECONDS_IN_A_DAY / 60,
    step: 0.1,
    placeholder: t('No clock'),
  });
  const increment = html('input', { type: 'number', min: 0, max: SECONDS_IN_A_DAY, placeholder: 0 });
  const perTurn = html('input', { type: 'number', min: 0, max: SECONDS_IN_A_DAY, placeholder: t('No limit') });
  const undo = html('input', { type: 'checkbox' });
  const foulsField = field(t('Forbidden moves'), fouls);
  const clockFields = html(
    'div',
    { class: 'pair' },
    field(t('Seconds added a turn'), increment),
    field(t('Most seconds a turn'), perTurn),
  );
  const details = html(
    'details',
    { onchange: () => show(read()) },
    html('summary', {}, t('Rules and clock')),
    html(
      'div',
      { class: 'stack' },
      field(t('Rule'), rule),
      html('div', { class: 'pair' }, field(t('Opening'), opening), field(t('Board size'), size)),
      foulsField,
      field(t('Minutes each'), minutes),
      clockFields,
      checkField(t('Allow undo, with consent'), undo),
      extra,
    ),
  );
  // A closed section would hide why the form is not sent.
  details.addEventListener('invalid', () => (details.open = true), true);

  /** @returns {Settings} */
  function read() {
    const clock = {
      initial_ms: Math.round(Number(minutes.value) * 60000),
      increment_ms: Number(increment.value) * 1000,
      move_ms: Number(perTurn.value) * 1000 || null,
    };
    return {
      rule: /** @type {Settings['rule']} */ (rule.value),
      size: Number(size.value),
      opening: /** @type {Settings['opening']} */ (opening.value),
      clock: clock.initial_ms ? clock : null,
      undo: undo.checked,
      fouls: rule.value === 'renju' && fouls.value === 'lose' ? 'lose' : 'refuse',
    };
  }

  /**
   * An opening or a size that does not fit gives way to the default.
   * @param {Settings} game
   */
  function show(game) {
    rule.value = game.rule;
    setOptions(
      opening,
      openingsFor(game.rule).map((each) => [each, openingName(each)]),
      game.opening,
    );
    const sizes = sizesFor(game.rule, opening.value);
    setOptions(
      size,
      sizes.map((lines) => [lines, `${lines}×${lines}`]),
      sizes.includes(game.size) ? game.size : 15,
    );
    fouls.value = game.fouls;
    undo.checked = game.undo;
    minutes.value = game.clock ? String(game.clock.initial_ms / 60000) : '';
    increment.value = game.clock?.increment_ms ? String(game.clock.increment_ms / 1000) : '';
    perTurn.value = game.clock?.move_ms ? String(game.clock.move_ms / 1000) : '';
    foulsField.hidden = game.rule !== 'renju';
    clockFields.hidden = !game.clock;

    preset.value = String(PRESETS.findIndex((each) => JSON.stringify(each) === JSON.stringify(read())));
    custom.hidden = !custom.selected;
    setText(summary, describeSettings(read()));
    const ruleLesson = lessonLink(game.rule === 'renju' ? 'fouls' : 'five');
    setContent(lessons, ruleLesson, ...(opening.value === 'free' ? [] : [' ·', lessonLink('openings')]));
  }

  preset.addEventListener('change', () => show(PRESETS[Number(preset.value)]));
  minutes.addEventListener('input', () => (clockFields.hidden = !Number(minutes.value)));
  show(initial);
  return { elements: [html('div', { class: 'field' }, field(t('Game'), preset), summary, lessons), details], read };
}

/** @param {string} chosen */
export function colorSelect(chosen) {
  const element = select(
    [
      ['black', t('Black')],
      ['white', t('White')],
      ['random', t('Random')],
    ],
    chosen,
  );
  return { element, read: () => /** @type {Color | 'random'} */ (element.value) };
}
