import { field, html, select, setOptions, setText } from '../../look/dom.js';
import { t } from '../../words/language.js';
import { tiebreakWords } from '../words/terms.js';
import { fold } from './controls.js';

/** @import { Options } from '../../look/dom.js' */
/** @import { System, Tiebreak } from '../../link/schema.js' */

const LEAST_OFFERED = 4;

/** @type {Record<System, Tiebreak[]>} As in common/tournament/table.cpp. */
const USUAL = {
  swiss: ['buchholz_cut1', 'buchholz', 'sonneborn_berger', 'mutual'],
  round_robin: ['mutual', 'sonneborn_berger', 'wins'],
  arena: ['wins'],
  knockout: [],
};

/** @param {Tiebreak[]} [chosen] Otherwise they follow the system. */
export function tiebreakFields(chosen) {
  const words = tiebreakWords();
  /** @type {Options} */
  const options = [
    ['', t('None')],
    ...Object.entries(words).map(([key, [, name]]) => /** @type {[string, string]} */ ([key, name])),
  ];
  const rows = Array.from({ length: Math.max(LEAST_OFFERED, chosen?.length ?? 0) }, (_, index) => {
    const [box, meaning] = [select(options, chosen?.[index]), html('span')];
    return {
      box,
      meaning,
      element: html('div', { class: 'field' }, field(t('Tie-break {number}', { number: index + 1 }), box), meaning),
    };
  });
  const element = fold(t('Tie-breaks'), ...rows.map((row) => row.element));
  /** @type {System | undefined} */
  let shownSystem;

  /** @param {{ system: System }} kind */
  function show({ system }) {
    if (!chosen && system !== shownSystem)
      rows.forEach(({ box }, index) => setOptions(box, options, USUAL[system][index]));
    shownSystem = system;
    element.hidden = system === 'knockout';
    for (const { box, meaning } of rows) setText(meaning, words[box.value]?.[2] ?? '');
  }
  const read = () => /** @type {Tiebreak[]} */ ([...new Set(rows.map(({ box }) => box.value).filter(Boolean))]);
  return { element, show, read };
}
