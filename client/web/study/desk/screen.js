// The study board that belongs to no study. It is kept in the tab, and its address names the position.

import { currentRoute, linkTo } from '../../link/address.js';
import { asRefusal } from '../../link/protocol.js';
import { button, html } from '../../look/dom.js';
import { draft } from '../../look/drafts.js';
import { t } from '../../words/language.js';
import { describeRefusal } from '../../words/trouble.js';
import { boardRoute, readPosition } from '../position_link.js';
import { asTitle, openSaveDialog } from '../save_dialog.js';
import { EMPTY_BOARD, descend, isBlank, movesTo, newTree, startsLike, treesIn } from '../tree.js';
import { BEGINNING } from '../workbook.js';
import { chooseDeskView } from './choice.js';
import { Desk } from './desk.js';

/** @import { Link } from '../../link/link.js' */
/** @import { Diagram } from '../../link/schema.js' */
/** @import { Workbook } from '../workbook.js' */
/** @import { Frame } from './view.js' */

/** Browsers limit how often the address may change. */
const ADDRESS_PAUSE = 400;

const kept = draft('board', { content: '', place: BEGINNING, isEdited: false });
/**
 * A guest's board while they sign in, which clears the tab's drafts; and the address's position, to which they come
 * back.
 * @type {{ board: ReturnType<kept['read']>, position?: string } | null}
 */
let carried = null;

/** @param {Workbook} workbook */
const keep = ({ content, place, isEdited }) => kept.write({ content, place, isEdited });

/**
 * Work of the user's stays, and the line joins it. Throws a Refusal.
 * @param {Workbook} workbook @param {Diagram} line @param {number} shown @param {string} title
 */
function openLine(workbook, line, shown, title) {
  const chapter = { ...newTree(line), title };
  const moves = line.moves.slice(0, shown);
  const index = workbook.chapters.findIndex(
    (tree) => startsLike(tree, line) && movesTo(descend(tree.root, line.moves)).length === line.moves.length,
  );
  if (!workbook.isEdited || workbook.chapters.every(isBlank)) {
    workbook.load([chapter], { chapter: 0, moves });
  } else if (index < 0) {
    workbook.addChapters([chapter], moves);
  } else {
    workbook.turnTo(index);
    workbook.play(moves);
  }
}

/** @param {Desk} desk @param {string} text The position of a link. @param {string} title */
function followLink(desk, text, title) {
  const linked = readPosition(text);
  if (!linked) return desk.set({ warning: t('The link to the position is cut short or mistyped.') });
  try {
    desk.set({ opponent: null, reviewed: null, setup: null, warning: '' });
    openLine(desk.workbook, linked.position, linked.shown, asTitle(title));
    if (history.state?.computer) desk.playComputer(history.state.computer, history.state.level);
  } catch (error) {
    desk.set({ warning: describeRefusal(asRefusal(error)) });
  }
}

/** @param {Link} link @param {Workbook} workbook @returns {Frame} */
function frame(link, workbook) {
  function handOver() {
    workbook.load([newTree(EMPTY_BOARD)], BEGINNING);
    keep(workbook);
    history.replaceState(null, '', linkTo({ screen: 'board' }));
  }
  const element = html(
    'section',
    { class: 'card stack' },
    html('p', { class: 'muted' }, t('This board lasts as long as its tab. A study is kept, and can be shared.')),
    html(
      'div',
      { class: 'controls' },
      button(t('Save as a study'), () => openSaveDialog(link, t('Save as a study'), workbook, handOver), 'primary'),
      button(t('Clear the board'), () => workbook.removeChapters(workbook.chapters)),
    ),
  );
  return { title: () => t('Study board'), state: () => workbook.chapter.title, card: { element, show() {} } };
}

/** @type {import('../../routes.js').Open} */
export function open({ link, scope }) {
  const addressing = scope.timer(() => {
    const { chapter, position } = desk.workbook;
    const route = isBlank(chapter) ? { screen: 'board' } : boardRoute(position);
    history.replaceState({ ...history.state, isFollowed: true }, '', linkTo(route));
  });
  let switches = link.switches;
  let desk = newDesk();
  scope.onEnd(() => {
    const isSigningIn = !link.account.info && currentRoute().screen === 'account';
    carried = isSigningIn ? { board: kept.read(), position: history.state?.entrance?.back.position } : null;
  });

  function onUse() {
    keep(desk.workbook);
    addressing.start(ADDRESS_PAUSE);
  }

  function newDesk() {
    const fresh = new Desk(link, 'board', onUse);
    const { content, place, isEdited } = carried?.board ?? kept.read();
    // That address has neither the title nor the later moves.
    if (carried && carried.position === currentRoute().position) history.replaceState({ isFollowed: true }, '');
    carried = null;
    if (content) fresh.workbook.load(treesIn(content), place, isEdited);
    keep(fresh.workbook);
    addressing.start(ADDRESS_PAUSE);
    return fresh;
  }

  return ({ position, title = '' }) => {
    if (switches !== link.switches) [switches, desk] = [link.switches, newDesk()];
    if (position && !history.state?.isFollowed) {
      followLink(desk, position, title);
      history.replaceState({ isFollowed: true }, '');
      onUse();
    }
    return chooseDeskView(desk, `board ${switches}`, () => frame(link, desk.workbook));
  };
}
