import { RULES } from '../home/games.js';
import { fetchJson } from '../link/api.js';
import { isSameName } from '../link/players.js';
import { field, html, select } from '../look/dom.js';
import { t } from '../words/language.js';
import { ruleName } from '../words/rules.js';

/** @import { Session } from '../link/session.js' */
/** @import { Options } from '../look/dom.js' */

/** @typedef {Record<string, string>} Filter As /api/games takes it, but with the opponent's name. */

/** @param {Filter} initial @param {() => void} onchange */
export function gameFilters(initial, onchange) {
  const anyOf = (/** @type {Options} */ options) => select([['', t('Any')], ...options]);
  /** @type {Record<string, [caption: string, control: HTMLInputElement | HTMLSelectElement]>} */
  const controls = {
    opponent: [t('Opponent'), html('input', { autocomplete: 'off', autocapitalize: 'off', enterkeyhint: 'search' })],
    rule: [t('Rule'), anyOf(RULES.map((rule) => [rule, ruleName(rule)]))],
    color: [
      t('Colour'),
      anyOf([
        ['black', t('Black')],
        ['white', t('White')],
      ]),
    ],
    result: [
      t('Result'),
      anyOf([
        ['won', t('Won')],
        ['drawn', t('Drawn')],
        ['lost', t('Lost')],
      ]),
    ],
    rated: [
      t('Rated or casual'),
      anyOf([
        ['1', t('Rated')],
        ['0', t('Casual')],
      ]),
    ],
    before: [t('Before'), html('input', { type: 'date', min: '2000-01-01', max: '9999-12-31' })],
  };
  const fields = Object.values(controls).map(([caption, control]) => field(caption, control));
  const element = html(
    'details',
    { onchange },
    html('summary', {}, t('Search the games')),
    html('div', { class: 'stack' }, html('div', { class: 'game-filters' }, ...fields)),
  );

  /** @param {Filter} filter */
  function show(filter) {
    for (const [key, [, control]] of Object.entries(controls)) control.value = filter[key] ?? '';
    element.open = Object.values(filter).some(Boolean);
  }

  /** A year that is still being typed is no filter. @returns {Filter} */
  function read() {
    return Object.fromEntries(
      Object.entries(controls).map(([key, [, control]]) => [key, control.validity.valid ? control.value.trim() : '']),
    );
  }
  show(initial);
  return { element, show, read };
}

/**
 * With the opponent's id. That is an account's, or my own. Rejects with a Refusal.
 * @param {Session} session @param {Filter} filter
 */
export async function queryFor(session, filter) {
  const { opponent } = filter;
  if (!opponent) return filter;
  const isMe = isSameName(opponent, session.player.name);
  const { id } = isMe ? session.player : await fetchJson(session, `players/${encodeURIComponent(opponent)}`);
  return { ...filter, opponent: id };
}
