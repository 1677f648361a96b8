// Lists of pupils, as teachers paste them.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { readNameList, takePupil } from '../../client/web/classes/list/name_list.js';

const wanted = ({ entries }) => entries.filter(({ isWanted }) => isWanted).map(({ name }) => name);
const notes = ({ entries }) => entries.filter(({ note }) => note).map(({ line, note }) => `${line} ${note}`);

const LATIN = ['Ann Lee', 'Bo Wu', 'Cy Dahl'];
const CHINESE = ['张三', '李小四', '欧阳娜娜'];

const FORMS = {
  'one on each line': ['Ann Lee\nBo Wu\nCy Dahl', LATIN],
  'CRLF, empty rows and stray spaces': ['\uFEFF Ann  Lee \r\n\r\nBo\u00A0Wu\t\r\n,,\r\n\u200BCy Dahl\r', LATIN],
  numbers: ['1. Ann Lee\n2) Bo Wu\n(3) Cy Dahl', LATIN],
  'bare numbers': ['01 Ann Lee\n02 Bo Wu\n03 - Cy Dahl', LATIN],
  "a word processor's numbers": ['1.\tAnn Lee\n2.\tBo Wu\n3.\tCy Dahl', LATIN],
  bullets: ['• Ann Lee\n- Bo Wu\n* Cy Dahl', LATIN],
  'one line': ['Ann Lee, Bo Wu, Cy Dahl', LATIN],
  'one line with a label': ['Class 5B: Ann Lee; Bo Wu; Cy Dahl;', LATIN],
  'a wrapped line': ['Ann Lee, Bo Wu,\nCy Dahl', LATIN],
  'a comma after each': ['Ann Lee,\nBo Wu,\nCy Dahl', LATIN],
  'the recipients of an e-mail': [
    'Ann Lee <ann@example.org>; "Bo Wu" <bo@example.org>; Cy Dahl <c@example.org>',
    LATIN,
  ],
  'a title and a total': ['Class 5B, autumn term\n\nName\nAnn Lee\nBo Wu\nCy Dahl\nTotal: 3', LATIN],
  'a spreadsheet': ['No.\tName\tParent\n1\tAnn Lee\tMay Lee\n2\tBo Wu\tLi Wu\n3\tCy Dahl\tEva Dahl', LATIN],
  'a spreadsheet with a title': ['Oak Hill\t\nID\tStudent name\n1\tAnn Lee\n2\tBo Wu\n3\tCy Dahl\nTotal\t3', LATIN],
  'no header': ['7\tAnn Lee\tF\t5B\ta@b.c\n8\tBo Wu\tM\t5B\tb@b.c\n9\tCy Dahl\tM\t5B\tc@b.c', LATIN],
  'a column that is all the same': ['Owls;Ann;Lee\nOwls;Bo;Wu\nOwls;Cy;Dahl', LATIN],
  'a column of roles': ['Ann Lee,Student\nBo Wu,Student\nCy Dahl,Student', LATIN],
  'the family name first': ['Surname;First name;Born\nLee;Ann;1.2.2016\nWu;Bo;3.4.2016\nDahl;Cy;5.6.2016', LATIN],
  'a name beside a surname': ['name,surname\nAnn,Lee\nBo,Wu\nCy,Dahl', LATIN],
  'a cell of two lines': ['Name\tNote\nAnn Lee\t"sits\nin front"\n"Bo\nWu"\t\nCy Dahl\t', LATIN],
  'two halves side by side': ['No\tName\tNo\tName\n1\tAnn Lee\t2\tBo Wu\n3\tCy Dahl\t\t', LATIN],
  'a header on each page': ['Name,Age\nAnn Lee,9\nBo Wu,10\nName,Age\nCy Dahl,9', LATIN],
  'quoted commas': ['name,age\n"Lee, Ann",9\n"Wu, Bo ""Bobo""",10', ['Lee, Ann', 'Wu, Bo "Bobo"']],
  'quoted commas alone': ['"Lee, Ann"\n“Wu, Bo”', ['Lee, Ann', 'Wu, Bo']],
  'quoted commas after numbers': ['1. Cy Dahl\n2. "Lee, Ann"\n3、“Wu, Bo”', ['Cy Dahl', 'Lee, Ann', 'Wu, Bo']],
  'commas in a spreadsheet': ['1\tLee, Ann\n2\tWu, Bo', ['Lee, Ann', 'Wu, Bo']],
  'unquoted commas': ['Lee, Ann\nde Vries, Bo\nDahl, Cy', ['Lee Ann', 'de Vries Bo', 'Dahl Cy']],
  'marks within names': ["Zoë O'Neil\nJean-Luc Jr.\nAnn 2\nM", ["Zoë O'Neil", 'Jean-Luc Jr.', 'Ann 2', 'M']],
  'Chinese numbers': ['五年级二班名单\n1、张三\n２．李小四\n3欧阳娜娜\n共3人', CHINESE],
  'Chinese separators': ['张三、李小四，欧阳娜娜。', CHINESE],
  'Chinese numbers on one line': ['1、张三 2、李小四 3、欧阳娜娜', CHINESE],
  'Chinese with spaces': ['张\u3000三 李小四\u3000欧阳娜娜', CHINESE],
  'a Chinese table': ['序号\t姓 名\t性别\n1\t张 三\t男\n2\t李小四\t女\n3\t欧阳娜娜\t女', CHINESE],
  'a Chinese table with spaces': ['1 张三 男\n2 李小四 女\n3 欧阳娜娜 女', CHINESE],
  'Chinese names in two parts': ['名,姓\n三,张\n小四,李\n娜娜,欧阳', CHINESE],
  'a seating plan': ['张三\t李小四\n欧阳娜娜\t', CHINESE],
  'both scripts': ['张三 Sam\n班超\nAnn Lee', ['张三 Sam', '班超', 'Ann Lee']],
  nothing: [' \n\t\n', []],
};

for (const [form, [text, names]] of Object.entries(FORMS)) {
  test(`a list is read: ${form}`, () => assert.deepEqual(wanted(readNameList(text)), names));
}

test('whatever is left out or doubtful is named, with its line', () => {
  const list = readNameList(`Class 5B\nAnn\n\n12345\nANN\n${'x'.repeat(33)}\n${'𠮷'.repeat(32)}\nbo@example.org`);
  assert.deepEqual(notes(list), ['1 heading', '4 no_name', '5 twice', '6 too_long', '8 no_name']);
  assert.deepEqual(notes(readNameList('No,Name\n1,Ann\n2,\n3,Bo')), ['1 heading', '3 no_name']);
});

test('a list that is pasted again brings only those that the class lacks', () => {
  const list = readNameList('Ann\nBo\nBo\nCy', [{ name: 'ann 2' }, { name: 'Bo' }, { name: 'Cyril' }]);
  assert.deepEqual(wanted(list), ['Bo', 'Cy']);
  assert.deepEqual(notes(list), ['1 in_class', '2 in_class', '3 twice']);
});

test('columns without a header are a guess, which can be overruled', () => {
  const text = 'Ann, Bo\nCy, Di';
  assert.equal(readNameList(text).isGuess, true);
  assert.equal(readNameList(`First name, Surname\n${text}`).isGuess, false);
  assert.equal(readNameList('1, Ann\n2, Bo').isGuess, false);
  assert.deepEqual(wanted(readNameList(text, [], { columns: [0, 1], isJoined: false })), ['Ann', 'Bo', 'Cy', 'Di']);
  assert.deepEqual(wanted(readNameList(text, [], { columns: [1], isJoined: true })), ['Bo', 'Di']);
});

test('a pupil is found by a name that was numbered or cut', () => {
  const long = 'Maximiliana Wolkenstein-Rodenegg';
  const pupils = [{ name: 'Ann 2' }, { name: 'Ann' }, { name: `${long.slice(0, 30)} 2` }];
  const found = ['Ann', 'Anna', 'Ann', 'Ann', long].map((name) => takePupil(pupils, name)?.name);
  assert.deepEqual(found, ['Ann', undefined, 'Ann 2', undefined, `${long.slice(0, 30)} 2`]);
});
