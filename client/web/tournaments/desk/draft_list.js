import { html, iconButton, select } from '../../look/dom.js';
import { focusKeeper } from '../../manage/focus_keeper.js';
import { named, tag } from '../../manage/rows.js';
import { t } from '../../words/language.js';
import { isForfeit, nameOf } from '../facts.js';
import { byeName, formatPoints } from '../words/terms.js';

/** @import { ByeKind, Tournament } from '../../link/schema.js' */
/** @import { Draft } from './draft.js' */

const ARROWS = 'M4 8h15m-4-4l4 4l-4 4M20 16H5m4-4l-4 4l4 4';
const CROSS = 'M6 6l12 12M18 6L6 18';
/** @type {ByeKind[]} */
const KINDS = ['pairing', 'full', 'half', 'zero'];

/** @param {number[]} pair */
const keyOf = (pair) => `${Math.min(...pair)} ${Math.max(...pair)}`;

/** A draft's games and byes. A click on two players combines them. */
export function draftList() {
  const element = html('ul', { class: 'entries draft', tabindex: -1 });
  const keepingFocus = focusKeeper(element);

  /** @param {Tournament} event @param {Draft} draft */
  function show(event, draft) {
    const points = new Map(event.standings.map((place) => [place.entrant, place.points]));
    const played = event.pairings.flatMap(({ games }) => games.filter(({ result }) => result && !isForfeit(result)));
    const met = new Set(event.system === 'swiss' ? played.map(({ opener, other }) => keyOf([opener, other])) : []);
    let picked = 0;
    const change = (/** @type {() => void} */ act) => () => {
      act();
      show(event, draft);
    };

    /** @param {number} entrant */
    function player(entrant) {
      const name = nameOf(event, entrant);
      const score = event.round > 0 && formatPoints(points.get(entrant) ?? 0);
      const control = html(
        'button',
        { type: 'button', class: 'draft-player', 'aria-label': name, 'data-points': score, 'aria-pressed': 'false' },
        named(name),
      );
      control.addEventListener('click', () => {
        if (picked && picked !== entrant) return change(() => draft.combine(picked, entrant))();
        picked = picked ? 0 : entrant;
        control.setAttribute('aria-pressed', String(picked > 0));
      });
      return control;
    }

    const games = draft.pairs.map((pair, index) => {
      const board = t('Board {board}', { board: index + 1 });
      return html(
        'li',
        { class: 'entry' },
        html('b', { class: 'board-number' }, String(index + 1)),
        player(pair[0]),
        iconButton(
          `${t('Swap who opens')}: ${board}`,
          ARROWS,
          change(() => draft.combine(pair[0], pair[1])),
        ),
        player(pair[1]),
        iconButton(
          `${t('Part them')}: ${board}`,
          CROSS,
          change(() => draft.part(index)),
        ),
        met.has(keyOf(pair)) && html('p', {}, tag(t('They have met already'), 'bad')),
      );
    });
    const byes = draft.byes.map(({ entrant, kind }) => {
      const box = select(
        KINDS.map((each) => [each, byeName(each)]),
        kind,
      );
      box.setAttribute('aria-label', `${t('Bye')}: ${nameOf(event, entrant)}`);
      box.addEventListener('change', () => draft.setBye(entrant, /** @type {ByeKind} */ (box.value)));
      return html('li', { class: 'entry' }, html('b', { class: 'board-number' }, '–'), player(entrant), box);
    });
    keepingFocus(() => element.replaceChildren(...games, ...byes));
  }
  return { element, show };
}
