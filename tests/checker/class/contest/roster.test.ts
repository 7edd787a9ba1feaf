import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { giveCodes } from '../../../../checker/class/contest/codes.js';
import { readClass } from '../../../../checker/class/contest/roster.js';
import { fileWith, folderWith } from '../../../support/files.js';

const studentsIn = async (content: string | Uint8Array) => (await readClass(fileWith('class.csv', content))).students;

test.each([
  ['one name a line', 'Ada King\nZoë Li'],
  ['a BOM, CRLF, gaps and another form of the accent', '\ufeff Ada  King \r\n\r\nZoe\u0308 Li\r\n'],
  ['a numbered list', '1. Ada King\n2) Zoë Li\n'],
  ['bullets, and the coach', '- Ada King\n- Zoë Li\nCoach\n'],
  ['a comment', 'Ada King\n# absent today\nZoë Li\n'],
  ['the fence of a code block', '```\nAda King\nZoë Li\n```\n'],
  ['a heading', 'Name\nAda King\nZoë Li\n'],
  ['a title and more columns', 'Class 9, 2026;;\n\nNo;Student name;Mail\n1;Ada King;a@b.cc\n;;\n2;Zoë Li;\n'],
  ['two columns for the name', 'Last name,First name,Class\nKing,Ada,9B\nLi,Zoë,9A\n'],
  ['a name and a surname', 'name,surname\nAda,King\nZoë,Li\n'],
  ['no heading, with numbers and addresses', '1,Ada King,a@b.cc\n2,Zoë Li,z@b.cc\n'],
  ['UTF-16 and tabs', Buffer.from('\ufeffAda\tKing\r\nZoë\tLi\r\n', 'utf16le')],
  ['a title that could be a heading', 'Pupils,\nClass,Name\n9B,Ada King\n9A,Zoë Li\n'],
  ['such a title over two columns', 'Students,,\nWinter camp,,\nGiven name,Surname,Class\nAda,King,9B\nZoë,Li,9A\n'],
  ['such a title over a list', 'Students\nName\nAda King\nZoë Li\n'],
  ['a title over each group', 'Group A,\nName,Room\nAda King,1\nGroup B,\nName,Room\nZoë Li,2\n'],
  ['teams', 'Team,Name\nOwls,Ada King\nBats,Zoë Li\n'],
  ['only teams', 'Team name,Room\nAda King,1\nZoë Li,2\n'],
  ['numbers for its students', 'Student,Full name\ns1,Ada King\ns2,Zoë Li\n'],
  ['German titles', 'Nachname;Vorname\nKing;Ada\nLi;Zoë\n'],
  ['Polish titles', 'Lp.;Imię;Nazwisko;Klasa\n1;Ada;King;2a\n2;Zoë;Li;2a\n'],
  ['French titles', 'NOM;Prénom\nKing;Ada\nLi;Zoë\n'],
  ['a sum', 'Name,Paid\nAda King,1\nZoë Li,1\nTotal,2\n'],
  ['a sum under the numbers', 'No,Name\n1,Ada King\n2,Zoë Li\nTotal: 2,\n'],
  ['comments of every kind', '# 9B\nAda King\n#2 Bo\n# ====\n#\nZoë Li\n'],
  ['comments in a table', 'name,class\nAda King,9B\n# Bo,9A\n#Cy is away\nZoë Li,9B\n'],
  ['# for its numbers', '#,Name\n#1,Ada King\n#2,Zoë Li\n'],
  ['spaces around quotes', 'name,school\n"Ada King" ,East\n "Zoë Li",West\n'],
])('a roster may have %s', async (_, content) => {
  expect(await studentsIn(content)).toEqual(['Ada King', 'Zoë Li']);
});

test.each(['King, Ada\nLi, Zoë', 'Name\n"King, Ada"\nLi, Zoë', 'Name;Class\nKing, Ada;9B\nLi, Zoë;9A'])(
  'a comma stays in a name: %j',
  async (content) => {
    expect(await studentsIn(content)).toEqual(['King, Ada', 'Li, Zoë']);
  },
);

test.each([
  ['\n\n', 'has no names'],
  ['Ada\nBo\nada ', 'twice, on lines 1 and 3'],
  ['Ada, Bo, Cy', 'Write one name on each line'],
  ['Ada,King,9B\nBo,Li,9A', 'line 1 has 3 columns'],
  ['name,class\nAda,9B\n,9A', 'line 3 has no name'],
  [Buffer.from('Ada\nZoë', 'latin1'), 'line 2 is not UTF-8'],
  ['Name,Room\nAda,1\nTeacher: Li,', 'line 3: "Teacher: Li" looks like a title'],
  ['Ada;9B\nBo;9A', 'not clear which is the name'],
  ['Ada;East\nBo;East', 'not clear which is the name'],
  ['Name,Student name\nOwls,Ada', 'which column has the names, 1 ("Name") or 2 ("Student name")?'],
  ['Ada\nBo\nCy\nTeams\nOwls', 'line 4: "Teams" looks like a heading'],
  ['Ada\nGuests:\nBo', 'line 2: "Guests:" looks like a title'],
  ['Winter camp,\n1,Ada\n2,Bo', 'line 1: "Winter camp" looks like a title'],
  ['x'.repeat(101), 'at most 100 characters'],
  [Array.from({ length: 501 }, (_, index) => `s${index}`).join('\n'), 'the limit is 500'],
])('a roster is refused with its cause (%#)', async (content, message) => {
  await expect(studentsIn(content)).rejects.toThrow(message);
});

function workbookOf(sheets: Record<string, string[][]>) {
  const [main, relations] = ['spreadsheetml/2006/main', 'officeDocument/2006/relationships'].map(
    (name) => `http://schemas.openxmlformats.org/${name}`,
  );
  const each = <Item>(items: Item[], write: (item: Item, number: number) => string) =>
    items.map((item, at) => write(item, at + 1)).join('');
  const cellsOf = (cells: string[], row: number) =>
    each(cells, (text, at) => `<c r="${' ABC'[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`);
  const titles = Object.keys(sheets);
  const files = [
    [
      'workbook.xml',
      `<workbook xmlns="${main}" xmlns:r="${relations}"><sheets>${each(titles, (title, at) => `<sheet name="${title}" sheetId="${at}" r:id="r${at}"/>`)}</sheets></workbook>`,
    ],
    [
      '_rels/workbook.xml.rels',
      `<Relationships>${each(titles, (_, at) => `<Relationship Id="r${at}" Type="${relations}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    ],
    ...Object.values(sheets).map((rows, at) => [
      `worksheets/sheet${at + 1}.xml`,
      `<worksheet xmlns="${main}"><sheetData>${each(rows, (cells, row) => `<row r="${row}">${cellsOf(cells, row)}</row>`)}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [`xl/${path}`, Buffer.from(xml!)])));
}

test('a workbook opens, and what was not read as a name is told', async () => {
  const rows = [['Winter camp'], ['Class', 'Name'], ['9B', 'King, Ada'], ['9A', 'Zoë Li'], ['Total', '2']];
  expect(await readClass(fileWith('class.xlsx', workbookOf({ Empty: [], Class: rows, Rooms: [['A1']] })))).toEqual({
    students: ['King, Ada', 'Zoë Li'],
    skipped: ['line 1 ("Winter camp")', 'line 5 ("Total 2")', 'the sheet "Rooms"'],
  });
  await expect(readClass(fileWith('class.xlsx', 'Ada'))).rejects.toThrow('is no .xlsx workbook');
});

test('codes are secret, differ, and stay when the roster changes', () => {
  const path = join(folderWith(), 'codes.csv');
  const first = giveCodes(path, ['Ada', '=1+1']);
  expect(new Set(first.values()).size).toBe(3);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readFileSync(path, 'utf8')).toMatch(/^name,code\nAda,(\w{4}-){2}\w{4}\n'=1\+1,.*\ncoach,.*\n$/);

  const second = giveCodes(path, ['=1+1', 'Bo']);
  expect([...second.keys()]).toEqual(['=1+1', 'Bo', 'coach']);
  expect(giveCodes(path, ['Ada', '=1+1'])).toEqual(first);

  writeFileSync(
    path,
    readFileSync(path, 'utf8')
      .replace(/^Ada.*\n/m, '')
      .replaceAll(',', ';'),
  );
  expect(giveCodes(path, ['Ada']).get('Ada')).not.toBe(first.get('Ada'));
  expect(giveCodes(path, ['Bo']).get('Bo')).toBe(second.get('Bo'));
});

test.each([
  ['name,code\nAda,\n', 'line 2: a code needs at least 8'],
  ['name,code\nAda,abcd-efgh\nBo,ABCDEFGH', 'line 3 has the same code as line 2'],
  ['Ada,abcd-efgh', '"name,code"'],
])('the codes %j are refused', (content, message) => {
  expect(() => giveCodes(fileWith('codes.csv', content), ['Ada'])).toThrow(message);
});
