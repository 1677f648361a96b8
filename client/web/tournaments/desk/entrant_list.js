// A pasted list of entrants, with their ratings. Whatever is left out or doubtful stays in the result with a note.

import { readRows } from '../../classes/list/cells.js';
import { readNameList } from '../../classes/list/name_list.js';

/** @import { Reading } from '../../classes/list/columns.js' */
/** @import { Entry as NameEntry, NameList } from '../../classes/list/name_list.js' */

export const LONGEST_NAME = 64;
export const HIGHEST_RATING = 9999;

/**
 * @typedef {object} Entry
 * @property {number} line
 * @property {string} name
 * @property {number} [rating]
 * @property {'heading' | 'no_name' | 'entered' | 'twice' | 'too_long' | 'bad_rating'} [note]
 * @property {boolean} isWanted Unless the arbiter says otherwise.
 */

const RATING_HEADING = /rating|\belo\b|rtg|\bdwz\b|wertung|等级分|等級分|积分/i;
const UNRATED = /^(0|[-–—?/]*|n\/?a|none|null|new|unr(ated)?\.?|无|暂无)$/i;
/** As in "Ann Lee 1850", "Ann Lee (1850)" and "张三1850". */
const AFTER_NAME =
  /^(.*?[\p{L}\p{M}.)](?=[\s,，;；(（[–—-])|.*\p{Script=Han})[\s,，;；(（[–—-]*(?:elo ?)?(\p{Nd}{1,4})\??\s*[)）\]]?$/iu;
/** It would be taken for a line's number. */
const BEFORE_NAME = /^ *(\d{4}) +(\p{L}[^\t;,\r\n]*)$/gmu;

/** @param {string} name */
export const keyOf = (name) => name.normalize('NFKC').toLowerCase().replace(/[\s,]/g, '');

/** Such as 1850, 1,850, 1850.5 or 1850?. @param {string} [cell] @returns NaN if it is none. */
function parseRating(cell = '') {
  const text = cell
    .normalize('NFKC')
    .replace(/^\((.*)\)$|\?$/, '$1')
    .replace(/^(\d)[ ,.'’](?=\d{3}(?!\d))/, '$1');
  return /^\d{1,4}([.,]\d{1,2})?$/.test(text) ? Math.round(Number(text.replace(',', '.'))) : NaN;
}

/**
 * The column whose heading says so, or else the one whose numbers look like ratings.
 * @param {NameList} list @param {Map<number, string[]>} cellsAt By line.
 */
function findRatings({ columns, entries, reading }, cellsAt) {
  const others = columns.filter(({ column }) => !reading.columns.includes(column));
  const headed = others.find(({ label }) => RATING_HEADING.test(label));
  const rows = entries.filter(({ isWanted }) => isWanted).map(({ line }) => cellsAt.get(line) ?? []);
  const likely = others.filter(({ column, label }) => {
    const cells = rows.map((row) => row[column] ?? '').filter((cell) => !UNRATED.test(cell));
    const numbers = cells.map(parseRating).filter((number) => number >= 100);
    const isCounting = numbers.length > 2 && numbers.every((number, index) => number === numbers[0] + index);
    const hasHeading = !rows.some((row) => row[column] === label);
    return numbers.length > cells.length / 2 && !isCounting && !hasHeading;
  });
  return { others, column: (headed ?? (likely.length === 1 ? likely[0] : undefined))?.column ?? -1 };
}

/**
 * @param {NameEntry} entry
 * @param {string | undefined} cell Its rating's.
 * @param {boolean} mayEndInRating
 * @returns {Entry}
 */
function entryOf({ line, name: text, note, isWanted }, cell, mayEndInRating) {
  if (note === 'heading' || note === 'no_name') return { line, name: text, note, isWanted };
  const [, name = text, written = cell ?? ''] = (mayEndInRating && AFTER_NAME.exec(text)) || [];
  const rating = parseRating(written) || undefined;
  if ([...name].length > LONGEST_NAME) return { line, name, rating, note: 'too_long', isWanted: false };
  return { line, name, rating, note: rating || UNRATED.test(written) ? undefined : 'bad_rating', isWanted };
}

/**
 * @param {string} pasted
 * @param {{ name: string }[]} [entrants] Those that the event has.
 * @param {{ reading?: Reading, ratings?: number }} [chosen] Instead of guesses. The ratings' column is -1 for none.
 */
export function readEntrantList(pasted, entrants = [], chosen = {}) {
  const text = pasted.replace(/[:：](?= *\d{3,4}\s*$)/gm, ' ').replace(BEFORE_NAME, '$2 $1');
  const list = readNameList(text, [], chosen.reading);
  const cellsAt = new Map(readRows(text).map(({ line, cells }) => [line, cells]));
  const found = findRatings(list, cellsAt);
  const ratings = chosen.ratings ?? found.column;
  // Beside "Player 7", the end of "Player 100" is no rating.
  const endings = list.entries.map(({ name, isWanted }) => (isWanted ? AFTER_NAME.exec(name)?.[2] : undefined));
  const areNumbered = endings.some((digits) => digits && digits.length < 3);
  const entries = list.entries.map((entry, index) =>
    entryOf(entry, cellsAt.get(entry.line)?.[ratings], !areNumbered || endings[index]?.length === 4),
  );

  const entered = new Set(entrants.map(({ name }) => keyOf(name)));
  const seen = new Set();
  for (const entry of entries.filter(({ isWanted }) => isWanted)) {
    const key = keyOf(entry.name);
    if (entered.has(key) || seen.has(key))
      Object.assign(entry, { note: entered.has(key) ? 'entered' : 'twice', isWanted: false });
    seen.add(key);
  }
  return { ...list, entries, ratings, otherColumns: found.others };
}
