// From pasted text to rows of cells.

/** @typedef {{ line: number, cells: string[] }} Row The first line is 1. */

const SEPARATORS = [/\t/, /[;；]/, /[,，、]/, /\|/];
const HAN = /\p{Script=Han}/u;
/** Spaces part Chinese names, but not the words of a name in Latin letters. */
const GAP_BY_HAN = /(\p{Script=Han}) +| +(?=\p{Script=Han})/gu;
/** Lists pad a name of two characters to the width of three. 男 and 女 are a column of their own. */
const PADDED_NAME = /(^|[^\p{Script=Han}])(?![男女])(\p{Script=Han}) +(?![男女])(\p{Script=Han})(?!\p{Script=Han})/gu;
const NUMBERING = /^(?:[(（#]?\p{Nd}+(?:\s*[.．)）:：-]\s*|\s+|(?=\p{Script=Han}))|[①-⑳]\s*|[-–—•·*]\s*)(?=\p{L})/u;
/** It goes before the line is parted, since a quotation mark counts only at a cell's start. */
const NUMBERING_OF_QUOTE = /^ *(?:[(（#]?\p{Nd}+[.．)）]|[-–—•·*]) *(?=["“])/u;

/** @param {string} line */
function tidyLine(line) {
  return line
    .replace(/[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/g, '')
    .replace(/[^\S\t]|[^\P{Cc}\t]/gu, ' ')
    .replace(/ *<[^<>]*@[^<>]*>/g, '') // As in the recipients of an e-mail.
    .replace(/(^|[\s,，;；、])(\p{Nd}+)、/gu, '$1$2.')
    .replace(/^[一二三四五六七八九十]+、/, '')
    .replace(NUMBERING_OF_QUOTE, '')
    .replace(PADDED_NAME, '$1$2$3');
}

/** @param {string} cell */
function tidyCell(cell) {
  const text = cell.replace(/\s+/g, ' ').trim().replace(NUMBERING, '');
  return text.replace(/^[“„«](.*)[”“»]$|^'(.*)'$/, '$1$2').replace(/[。,，;；、]+$/, '');
}

/**
 * As in CSV, a separator between quotation marks parts nothing.
 * @param {string} line @param {RegExp} separator
 */
function split(line, separator) {
  const end = `(?:(${separator.source})|$)`;
  const cell = new RegExp(` *["“]((?:[^"”]|"")*)["”] *${end}|(.*?)${end}`, 'y');
  const cells = [];
  for (let match = cell.exec(line); match; match = (match[2] ?? match[4]) ? cell.exec(line) : null) {
    cells.push(match[1]?.replace(/""/g, '"') ?? match[3]);
  }
  return cells;
}

/**
 * The separator that parts the most lines, or for a tie the one that is the least likely inside a name.
 * @param {string[]} lines
 */
function chooseSeparator(lines) {
  const unquoted = lines.map((line) => line.replace(/["“][^"”]*["”]/g, ''));
  const uses = SEPARATORS.map((separator) => unquoted.filter((line) => separator.test(line)).length);
  return SEPARATORS[uses.indexOf(Math.max(...uses))];
}

/**
 * A spreadsheet quotes a cell that has a line break. Its lines become one, and empty ones keep the others' numbers.
 * @param {string} text
 */
function linesOf(text) {
  const lines = text.split(/\r\n|[\r\n\u2028\u2029]/);
  lines.forEach((line, index) => {
    const isBroken = /(^|[\t;,])"[^"]*$/.test(line) && line.split('"').length % 2 === 0;
    if (isBroken && /^[^"]*"([\t;,]|$)/.test(lines[index + 1] ?? ''))
      lines.splice(index, 2, `${line} ${lines[index + 1]}`, '');
  });
  return lines.map(tidyLine);
}

/** @param {string} text @returns {Row[]} Without the empty ones, and without numbering or bullets. */
export function readRows(text) {
  const lines = linesOf(text);
  const separator = chooseSeparator(lines);
  const isTable = lines.filter((line) => separator.test(line)).length > lines.filter((line) => line.trim()).length / 2;
  /** @param {string} cell */
  const part = (cell) => {
    if (!HAN.test(cell)) return [cell];
    if (cell.includes('、')) return cell.split('、');
    return isTable || /[a-z]{2}/i.test(cell) ? [cell] : tidyCell(cell).replace(GAP_BY_HAN, '$1\t').split('\t');
  };
  return lines
    .map((line, index) => ({ line: index + 1, cells: split(line, separator).flatMap(part).map(tidyCell) }))
    .filter(({ cells }) => cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)));
}
