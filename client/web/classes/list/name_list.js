// A pasted list of pupils. Whatever is left out or doubtful stays in the result with a note, for the teacher to judge.

import { readRows } from './cells.js';
import { cellsOf, columnsOf, guessReading, isHeading, looksLikeName, looksLikeTitle } from './columns.js';

/** @import { Row } from './cells.js' */
/** @import { Reading } from './columns.js' */

export const LONGEST_NAME = 32;
/** Above a header. */
const MOST_TITLES = 5;

/**
 * @typedef {object} Entry
 * @property {number} line
 * @property {string} name
 * @property {'heading' | 'no_name' | 'in_class' | 'twice' | 'too_long'} [note]
 * @property {boolean} isWanted Unless the teacher says otherwise.
 */

/**
 * @typedef {object} NameList
 * @property {Entry[]} entries
 * @property {Reading} reading
 * @property {{ column: number, label: string }[]} columns Those of a table, each with its heading or first cell.
 * @property {boolean} isGuess Several columns have what looks like names, and no heading tells them apart.
 */

/** Near enough to how the server compares names. @param {string} name */
const keyOf = (name) => name.normalize('NFKC').toLowerCase();

/** @param {string} name */
export const isTooLong = (name) => [...name].length > LONGEST_NAME;

/**
 * Finds the pupil that was made for this name. The server may have added a number, and cut the name to fit it.
 * @template {{ name: string }} Pupil
 * @param {Pupil[]} pupils Loses that one, so that a namesake needs another.
 * @param {string} name
 */
export function takePupil(pupils, name) {
  const key = keyOf(name);
  const isNumbered = (/** @type {Pupil} */ pupil) => {
    const stem = /^(.+?) ?\d+$/.exec(keyOf(pupil.name))?.[1];
    const mayBeCut = [...pupil.name].length >= LONGEST_NAME - 1;
    return stem !== undefined && (key === stem || (mayBeCut && key.startsWith(stem)));
  };
  const exact = pupils.findIndex((pupil) => keyOf(pupil.name) === key);
  const index = exact >= 0 ? exact : pupils.findIndex(isNumbered);
  return index >= 0 ? pupils.splice(index, 1)[0] : undefined;
}

/** @param {string[]} parts */
function join(parts) {
  const filled = parts.filter(Boolean);
  return filled.join(filled.every((part) => /^\p{Script=Han}+$/u.test(part)) ? '' : ' ');
}

/**
 * Parts "Class 5B: Ann, Bo" into a title and a row.
 * @param {Row} row @returns {Row[]}
 */
function withoutLabel({ line, cells }) {
  const [, label, first] = /^(.+[:：]) ?(\p{L}.*)$/u.exec(cells[0]) ?? [];
  if (!label || cells.filter(Boolean).length < 2) return [{ line, cells }];
  return [
    { line, cells: [label] },
    { line, cells: [first, ...cells.slice(1)] },
  ];
}

/** A word that the next row repeats, as a column of roles does "Student", is no heading. @param {Row[]} rows */
function findHeader(rows) {
  const heads = (/** @type {number} */ index, /** @type {number} */ column) => {
    const above = cellsOf(rows.slice(0, index), column);
    const cell = rows[index].cells[column];
    return (
      isHeading(cell) && cell !== rows[index + 1]?.cells[column] && above.length <= MOST_TITLES && !above.includes(cell)
    );
  };
  const headers = rows.filter(({ cells }, index) => cells.some((_, column) => heads(index, column)));
  return headers.find(({ cells }) => cells.length > 1) ?? headers.at(0);
}

/**
 * @param {Row[]} rows
 * @returns The header, and the rows that are neither that, nor above it, nor a title or a total.
 */
function findBody(rows) {
  const header = findHeader(rows);
  const isHeader = (/** @type {Row} */ { cells }) => cells.join() === header?.cells.join();
  const start = header && header.cells.length > 1 ? rows.indexOf(header) : 0;
  const isTitle = (/** @type {Row} */ { cells }) => {
    const words = cells.filter(looksLikeName);
    return words.length > 0 ? words.every(looksLikeTitle) : cells.some(looksLikeTitle);
  };
  return { header, body: rows.slice(start).filter((row) => !isHeader(row) && !isTitle(row)) };
}

/** @param {Row} row @param {Reading} reading @returns {Entry[]} */
function entriesOf({ line, cells }, { columns, isJoined }) {
  const chosen = columns.map((column) => cells[column]).filter(Boolean);
  if (chosen.length === 0) return [{ line, name: join(cells), note: 'no_name', isWanted: false }];
  return (isJoined ? [join(chosen)] : chosen).map((name) => {
    if (!/\p{L}/u.test(name) || name.includes('@')) return { line, name, note: 'no_name', isWanted: false };
    return { line, name, note: isTooLong(name) ? 'too_long' : undefined, isWanted: true };
  });
}

/**
 * Two pupils can have one name, so a repeat is wanted. A name that the class has is not: the list was pasted before.
 * @param {Entry[]} entries @param {{ name: string }[]} pupils
 */
function noteRepeats(entries, pupils) {
  const unmatched = [...pupils];
  const seen = new Set();
  for (const entry of entries.filter(({ note }) => !note)) {
    if (takePupil(unmatched, entry.name)) Object.assign(entry, { note: 'in_class', isWanted: false });
    else if (seen.has(keyOf(entry.name))) entry.note = 'twice';
    seen.add(keyOf(entry.name));
  }
}

/**
 * @param {string} text
 * @param {{ name: string }[]} [pupils] Those that the class has.
 * @param {Reading} [chosen] Instead of a guess.
 * @returns {NameList}
 */
export function readNameList(text, pupils = [], chosen) {
  const rows = readRows(text).flatMap(withoutLabel);
  const { header, body } = findBody(rows);
  const reading = chosen ?? guessReading(header, body);
  const inBody = new Set(body);
  const entries = rows.flatMap((row) => {
    if (inBody.has(row)) return entriesOf(row, reading);
    const name = row.cells.filter(Boolean).join(' ');
    return /** @type {Entry} */ ({ line: row.line, name, note: 'heading', isWanted: false });
  });
  noteRepeats(entries, pupils);

  const headings = header && header.cells.length > 1 ? header.cells : [];
  const columns = columnsOf(body).map((column) => ({ column, label: headings[column] || cellsOf(body, column)[0] }));
  const isGuess = headings.length === 0 && columns.filter(({ label }) => looksLikeName(label)).length > 1;
  return { entries, reading, columns, isGuess };
}
