import { button, html } from '../look/dom.js';
import { t } from '../words/language.js';
import { Feed } from './feed.js';
import { rowList, whyEmpty } from './rows.js';

/** @import { Link } from '../link/link.js' */
/** @import { Scope } from '../look/scope.js' */

/**
 * A list that keeps itself fresh, a page at a time.
 * @template Item, Cursor
 * @param {Link} link
 * @param {Scope} scope
 * @param {object} source
 * @param {(cursor: Cursor | undefined) => Promise<{ items: Item[], next?: Cursor | null }>} source.load
 * @param {(item: Item) => HTMLElement} source.draw
 * @param {() => string} source.emptiness
 * @param {string} [source.look]
 * @param {number} [source.interval]
 */
export function pagedList(link, scope, { load, draw, emptiness, look, interval }) {
  /** @type {Cursor[]} Those that led to the page. */
  let cursors = [];
  const feed = new Feed(link, scope, () => load(cursors.at(-1)), interval);
  const list = rowList(draw, look);
  const previous = button(t('Previous page'), () => turnTo(cursors.slice(0, -1)));
  const following = button(t('Next page'), () => {
    const next = feed.answer?.next;
    if (next && next !== cursors.at(-1)) turnTo([...cursors, next]);
  });
  const buttons = html('div', { class: 'buttons', hidden: true }, previous, following);

  /** The button that asked for it may go, so the focus returns to the top. @param {Cursor[]} path */
  function turnTo(path) {
    cursors = path;
    list.element.focus({ preventScroll: true });
    list.element.scrollTop = 0;
    list.element.closest('section')?.scrollIntoView();
    feed.refresh();
  }

  /** For when another list is wanted of `load`. */
  function restart() {
    cursors = [];
    feed.refresh();
  }

  function update() {
    feed.keepUp();
    list.show(feed.answer?.items ?? [], whyEmpty(feed, cursors.length > 0 ? t('There is no more.') : emptiness()));
    previous.hidden = cursors.length === 0;
    following.hidden = !feed.answer?.next;
    buttons.hidden = previous.hidden && following.hidden;
  }
  return { element: html('div', { class: 'stack' }, list.element, buttons), feed, restart, update };
}
