// Lists of entrants, as arbiters paste them.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { readEntrantList } from '../../client/web/tournaments/desk/entrant_list.js';

const wanted = ({ entries }) =>
  entries.filter(({ isWanted }) => isWanted).map(({ name, rating }) => (rating ? `${name}=${rating}` : name));
const notes = ({ entries }) => entries.filter(({ note }) => note).map(({ line, note }) => `${line} ${note}`);

const LATIN = ['Ann Lee=1850', 'Bo Wu', 'Cy Dahl=920'];
const CHINESE = ['张三=1850', '李小四', '欧阳娜娜=920'];
const UNRATED = ['Ann Lee', 'Bo Wu', 'Cy Dahl'];

const FORMS = {
  'after a space': ['Ann Lee 1850\nBo Wu\nCy Dahl 920', LATIN],
  'in brackets, numbered': ['1. Ann Lee (1850)\n2. Bo Wu\n3. Cy Dahl [920]', LATIN],
  'after a dash or a colon': ['Ann Lee - 1850\nBo Wu\nCy Dahl: 920', LATIN],
  'after a comma': ['Ann Lee, 1850\nBo Wu\nCy Dahl, 920', LATIN],
  'before the name': ['1850 Ann Lee\n1700 Bo Wu', ['Ann Lee=1850', 'Bo Wu=1700']],
  'on one line': ['Ann Lee 1850, Bo Wu, Cy Dahl 920', LATIN],
  'one person': ['Ann Lee, 1850', ['Ann Lee=1850']],
  'from a spreadsheet': ['1\tAnn Lee\t1850\r\n2\tBo Wu\t\r\n3\tCy Dahl\t920\r\n', LATIN],
  'under a title and a header': [
    'Winter cup\nNo;Player;Born;Elo\n1;Ann Lee;1990;1.850\n2;Bo Wu;2001;-\n3;Cy Dahl;2012;920,0',
    LATIN,
  ],
  'with quoted thousands': ['Name,Rating\nAnn Lee,"1,850"\nBo Wu,unrated\nCy Dahl,920', LATIN],
  'beside two columns of names': ['Last name,First name,Rtg\nLee,Ann,1850\nWu,Bo,0\nDahl,Cy,920', LATIN],
  'in Chinese, with spaces': ['张三 1850\n李小四\n欧阳娜娜 920', CHINESE],
  'in Chinese, without': ['1、张三1850\n2、李小四\n3、欧阳娜娜（９２０）', CHINESE],
  'not from a column of years': ['Name\tBorn\nAnn Lee\t1990\nBo Wu\t2001\nCy Dahl\t2012', UNRATED],
  'not from starting numbers': ['101\tAnn Lee\n102\tBo Wu\n103\tCy Dahl', UNRATED],
  'not from numbered names': ['Player 99\nPlayer 100\nR2D2', ['Player 99', 'Player 100', 'R2D2']],
};

for (const [form, [text, expected]] of Object.entries(FORMS)) {
  test(`ratings ${form}`, () => assert.deepEqual(wanted(readEntrantList(text)), expected));
}

test('doubles are left out, and what cannot be read is named by its line', () => {
  const text = `Name\tRating\nAnn Lee\t1850\nBo Wu\t18500\nann  lee\t1850\nCy Dahl\t900\n${'Long '.repeat(14)}\t1000`;
  const list = readEntrantList(text, [{ name: 'Cy Dahl' }]);
  assert.deepEqual(wanted(list), ['Ann Lee=1850', 'Bo Wu']);
  assert.deepEqual(notes(list), ['1 heading', '3 bad_rating', '4 twice', '5 entered', '6 too_long']);
});

test('of two columns of numbers, the arbiter chooses', () => {
  const text = 'Ann Lee;1990;1850\nBo Wu;2001;1700';
  assert.deepEqual(wanted(readEntrantList(text)), ['Ann Lee', 'Bo Wu']);
  assert.deepEqual(wanted(readEntrantList(text, [], { ratings: 2 })), ['Ann Lee=1850', 'Bo Wu=1700']);
});
