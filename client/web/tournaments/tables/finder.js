import { button, html, setText } from '../../look/dom.js';
import { t } from '../../words/language.js';

const PAGE = 50;
/** Fewer rows are quicker read than searched. */
const LEAST_TO_SEARCH = 20;

/** @param {string} text */
const plain = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();

/**
 * Cuts a long list down to a page, with a search by name and a way to the user's own row.
 * @param {() => void} onChange Is to call `pick` again.
 */
export function finder(onChange) {
  let page = 0;
  let myPage = -1;
  const search = html('input', { type: 'search', placeholder: t('Find a name'), 'aria-label': t('Find a name') });
  const findMe = button(t('Find me'), showMine);
  const top = html('div', { class: 'row finder', hidden: true }, search, findMe);
  const range = html('span', { class: 'muted', role: 'status' });
  const previous = button(t('Previous page'), () => turnTo(page - 1));
  const next = button(t('Next page'), () => turnTo(page + 1));
  const bottom = html('div', { class: 'buttons pager', hidden: true }, range, previous, next);
  search.addEventListener('input', () => {
    page = 0;
    onChange();
  });

  /** @param {number} wanted */
  function turnTo(wanted) {
    page = wanted;
    onChange();
    top.scrollIntoView({ block: 'nearest' });
  }

  function showMine() {
    search.value = '';
    turnTo(myPage);
    queueMicrotask(() => top.parentElement?.querySelector('.mine')?.scrollIntoView({ block: 'center' }));
  }

  /**
   * @template Item
   * @param {Item[]} items @param {(item: Item) => string} namesIn @param {(item: Item) => boolean} isMine
   */
  function pick(items, namesIn, isMine) {
    const wanted = plain(search.value);
    const found = wanted ? items.filter((item) => plain(namesIn(item)).includes(wanted)) : items;
    const last = Math.max(0, Math.ceil(found.length / PAGE) - 1);
    page = Math.min(Math.max(page, 0), last);
    myPage = Math.floor(items.findIndex(isMine) / PAGE);
    const rows = found.slice(page * PAGE, (page + 1) * PAGE);
    top.hidden = items.length < LEAST_TO_SEARCH && !wanted;
    findMe.hidden = myPage < 0;
    previous.hidden = next.hidden = last === 0;
    previous.disabled = page === 0;
    next.disabled = page === last;
    bottom.hidden = last === 0 && (found.length > 0 || !wanted);
    const span = t('{from}–{to} of {count}', {
      from: page * PAGE + 1,
      to: page * PAGE + rows.length,
      count: found.length,
    });
    setText(range, found.length > 0 ? span : t('Nobody has such a name.'));
    return rows;
  }
  return { top, bottom, pick };
}
