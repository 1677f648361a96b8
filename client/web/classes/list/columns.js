// Which rows of a pasted table hold pupils, and which of its columns their names.

/** @import { Row } from './cells.js' */

/**
 * @typedef {object} Reading
 * @property {number[]} columns Those that hold names, in the order in which they are joined.
 * @property {boolean} isJoined A row is one pupil. Otherwise each of its cells is.
 */

/** Matches what any of them does, in either case. @param {RegExp[]} patterns */
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

const WHOLE_NAME = anyOf(
  /^((full|pupil|student|child|learner|player|display)('?s)? ?)?names?$/,
  /^(pupil|student|learner|player|entrant|participant)s?$|^child(ren)?$|^name of \w+$/,
  /^(学生|學生|学员|选手|棋手|中文)?(姓名|名字)$|^(学生|學生|选手|棋手)$/,
);
const GIVEN_NAME = /^(\w+ )?((first|given|christian) ?|fore)names?$|^first$|^vorname$|^prénom$|^名$/;
const FAMILY_NAME = /^(\w+ )?((last|family) ?|sur)names?$|^last$|^nachname$|^nom$|^姓氏?$/;
const TITLE = anyOf(
  /\b(class(es)?|list|roster|register|grade|year|group|form|school|club|term|teacher|total|pupils|students)\b/,
  /\b(exported|generated|printed)\b|^(#|sep=)|[:：]/,
  /.班|班级|名单|名册|年级|学校|[小中]学|老师|合计|总计|^共.*[人名]$/,
);
const SEX = /^([mfw男女]|male|female|boy|girl|[男女]生)$/i;

/** @param {string} cell */
const asHeading = (cell) =>
  cell
    .toLowerCase()
    .replace(/[_-]/g, ' ')
    .replace(/\s*[(（].*|[\s:：*]+$/g, '');

/** @param {string} cell */
export const isHeading = (cell) => [WHOLE_NAME, GIVEN_NAME, FAMILY_NAME].some((words) => words.test(asHeading(cell)));

/** @param {string} text */
export const looksLikeTitle = (text) => TITLE.test(text);

/** Not a number, a date, a code such as 5B, an e-mail address or a sex. @param {string} cell */
export const looksLikeName = (cell) => /\p{L}/u.test(cell) && !/@|^\d|^\p{L}{1,2}-?\d+$/u.test(cell) && !SEX.test(cell);

/** @param {string} cell */
const looksLikeWholeName = (cell) => /\S \S|^\p{Script=Han}{2,}$/u.test(cell);

/** @template T @param {T[]} items @param {(item: T) => boolean} holds */
const most = (items, holds) => items.filter(holds).length > items.length / 2;

/** @param {Row[]} rows @param {number} column */
export const cellsOf = (rows, column) => rows.map(({ cells }) => cells[column]).filter(Boolean);

/** @param {Row[]} rows @returns Those that are not empty. */
export function columnsOf(rows) {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return [...Array(width).keys()].filter((column) => cellsOf(rows, column).length > 0);
}

/** @param {string[]} header @param {Row[]} rows @returns {Reading} */
function readByHeader(header, rows) {
  const headed = (/** @type {RegExp} */ words) =>
    [...header.keys()].filter((column) => words.test(asHeading(header[column])));
  const [whole, [given], [family]] = [WHOLE_NAME, GIVEN_NAME, FAMILY_NAME].map(headed);
  const isWhole = whole.length > 0 && most(cellsOf(rows, whole[0]), looksLikeWholeName);
  if (isWhole || (given === undefined && family === undefined)) {
    // A long list is often set in two halves, side by side.
    const columns = whole.filter((column) => header[column] === header[whole[0]]);
    return { columns, isJoined: columns.length === 1 };
  }
  // Beside one part of a name, "Name" is the other.
  const columns = [given ?? whole[0], family ?? whole[0]].filter((column) => column !== undefined);
  const isChinese = most(cellsOf(rows, columns[0]), (cell) => /^\p{Script=Han}+$/u.test(cell));
  return { columns: isChinese ? columns.reverse() : columns, isJoined: true };
}

/** @param {Row[]} rows @returns {Reading} */
function readByContent(rows) {
  const all = columnsOf(rows);
  const named = all.filter((column) => {
    const cells = cellsOf(rows, column);
    const isCategory = all.length > 1 && cells.length > 2 && new Set(cells).size <= Math.max(1, cells.length / 3);
    return most(cells, looksLikeName) && !isCategory;
  });
  if (named.length < 2) return { columns: named.length > 0 ? named : all.slice(0, 1), isJoined: true };
  const isWhole = (/** @type {number} */ column) => most(cellsOf(rows, column), looksLikeWholeName);
  const isOnlyNames = named.length === all.length;
  if (rows.length === 1 || (isOnlyNames && (named.length > 2 || named.every(isWhole)))) {
    return { columns: named, isJoined: !isOnlyNames && !named.every(isWhole) };
  }
  return { columns: named.slice(0, isWhole(named[0]) ? 1 : 2), isJoined: true };
}

/**
 * The likeliest way to read these rows.
 * @param {Row | undefined} header @param {Row[]} rows
 * @returns {Reading}
 */
export function guessReading(header, rows) {
  // A lone "Names" above a table is its title.
  const isOfColumns = header && (header.cells.length > 1 || columnsOf(rows).length === 1);
  return isOfColumns ? readByHeader(header.cells, rows) : readByContent(rows);
}
