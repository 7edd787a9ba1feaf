import { expect, test } from 'vitest';
import { importGame } from '../support/games.js';

const { jobs } = await importGame('treblecross');
const validate = (text: string | Buffer) => jobs.examiner.validate(Buffer.from(text));
const CLEAN = '2\n..X..\n....\n';

test('a file is told which subtasks it fits', () => {
  expect(validate(CLEAN)).toEqual({ kind: 'valid', subtasks: ['tiny', 'uva', 'large'] });
  expect(validate(`1\n${'.'.repeat(200)}\n`)).toEqual({ kind: 'valid', subtasks: ['uva', 'large'] });
  expect(validate(`1\n${'.'.repeat(201)}\n`)).toEqual({ kind: 'valid', subtasks: ['large'] });
});

test.each([
  [`\uFEFF${CLEAN}`, 1, 1, 'byte order mark'],
  ['2\r\n..X..\r\n....\r\n', 1, 2, 'CRLF'],
  ['2\n..X..  \n....\n', 2, 6, 'trailing space'],
  ['2\n\n..X..\n....\n', 2, 1, 'blank line'],
  [`${CLEAN}\n`, 4, 1, 'blank line'],
  ['2\n..x..\n....\n', 2, 3, 'lower-case x'],
  ['2\n..X..\n....', 3, 5, 'no line break'],
  ['2\n\t..X..\n....\n', 2, 1, 'tab'],
  ['02\n..X..\n....\n', 1, 1, 'leading zero'],
])('%j is untidy at %i:%i (%s), and has the clean answer', (text, line, column, cause) => {
  expect(validate(text)).toMatchObject({
    kind: 'untidy',
    fault: { line, column, reason: expect.stringContaining(cause) },
    clean: new TextEncoder().encode(CLEAN),
  });
  expect(jobs.examiner.answer(Buffer.from(text))).toEqual(jobs.examiner.answer(Buffer.from(CLEAN)));
});

test.each([
  ['XXX', '1\n..XXX.\n', 2, 3, 'holds XXX'],
  ['a stray character', '1\n..o.\n', 2, 3, 'found "o"'],
  ['an ellipsis from a word processor', '1\n…X\n', 2, 1, '\\u{2026}'],
  ['two boards on a line', '2\n... ...\n', 2, 4, 'found " "'],
  ['too few boards', '3\n...\n...\n', 3, 1, 'promises 3 boards, but the file ends after 2'],
  ['too many boards', '1\n...\n....\n', 3, 1, 'promises 1 board, but more follows'],
  ['no count', '...\n', 1, 1, 'expected the number of boards'],
  ['a short board', '1\n..\n', 2, 1, 'at least 3 cells'],
  ['nothing', '', 1, 1, 'empty'],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'), 1, 1, 'UTF-16'],
  ['100 boards', `100\n${'...\n'.repeat(100)}`, 101, 1, 'at most 99'],
  ['a long run', `1\n${'.'.repeat(20_001)}\n`, 2, 1, 'at most 20,000, found 20,001'],
  ['too many cells', `2\n${`${'..X'.repeat(200_000)}\n`.repeat(2)}`, 3, 1, 'cells in a file must be at most 10^6'],
])('a file with %s is refused with its own reason', (_, text, line, column, cause) => {
  expect(validate(text)).toMatchObject({
    kind: 'invalid',
    fault: { line, column, reason: expect.stringContaining(cause) },
  });
});
