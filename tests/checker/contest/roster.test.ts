import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { giveCodes } from '../../../checker/contest/codes.js';
import { readStudents } from '../../../checker/contest/roster.js';
import { fileWith, folderWith } from '../../support/files.js';

const studentsIn = (content: string | Uint8Array) => readStudents(fileWith('class.csv', content));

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
])('a roster may have %s', (_, content) => {
  expect(studentsIn(content)).toEqual(['Ada King', 'Zoë Li']);
});

test.each(['King, Ada\nLi, Zoë', 'Name\n"King, Ada"\nLi, Zoë', 'Name;Class\nKing, Ada;9B\nLi, Zoë;9A'])(
  'a comma stays in a name: %j',
  (content) => {
    expect(studentsIn(content)).toEqual(['King, Ada', 'Li, Zoë']);
  },
);

test.each([
  ['\n\n', 'has no names'],
  ['Ada\nBo\nada ', 'twice, on lines 1 and 3'],
  ['Ada, Bo, Cy', 'Write one name on each line'],
  ['Ada,King,9B\nBo,Li,9A', 'line 1 has 3 columns'],
  ['name,class\nAda,9B\n,9A', 'line 3 has no name'],
  [Buffer.from('Ada\nZoë', 'latin1'), 'line 2 is not UTF-8'],
  ['x'.repeat(101), 'at most 100 characters'],
  [Array.from({ length: 501 }, (_, index) => `s${index}`).join('\n'), 'the limit is 500'],
])('a roster is refused with its cause (%#)', (content, message) => {
  expect(() => studentsIn(content)).toThrow(message);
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
