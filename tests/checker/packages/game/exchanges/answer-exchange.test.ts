import { expect, test } from 'vitest';
import { jobsOf } from '../../../../../checker/packages/game/jobs/jobs.js';
import { importGame } from '../../../../support/games.js';

const { game, jobs } = await importGame('treblecross');
const check = (boards: string[], output: string | Buffer) =>
  jobs.examiner.check(Buffer.from(`${boards.length}\n${boards.join('\n')}\n`), Buffer.from(output));
const BOARDS = ['......', '...', '......'];

test.each([
  'LOSING\n\nWINNING\n1 2 3\nLOSING\n\n',
  'LOSING\r\n\r\nWINNING\r\n1 2 3\r\nLOSING\r\n\r\n',
  'LOSING \n \nWINNING\n1 2 3 \nLOSING\n\n\n\n',
  'LOSING\n\nWINNING\n1 2 3\nLOSING',
])('%j is accepted, as an output and as an answer file', (output) => {
  expect(check(BOARDS, output)).toEqual({ verdict: 'AC' });
  expect(
    jobs.examiner.answer(Buffer.from(`3\n${BOARDS.join('\n')}\n`), Buffer.from(output)).faultInGiven,
  ).toBeUndefined();
});

test.each([
  [
    'LOSING\nWINNING\n1 2 3\nLOSING\n',
    'output line 2: "WINNING", for board 2, belongs on line 3: an empty line must follow LOSING',
  ],
  ['LOSING\n\nWINNING\n1\n2\n3\nLOSING\n', 'output line 5: "2", for board 2, belongs on line 4'],
])('%j is a presentation error that names the line', (output, message) => {
  expect(check(BOARDS, output)).toMatchObject({ verdict: 'PE', message });
});

test.each([
  ['...X', 'WINNING\n1 2\n', 'cell 2 is not winning: the opponent then writes an X in cell 3, which completes XXX'],
  ['.......', 'LOSING\n\n', 'you printed LOSING, but cell 4 wins: it leaves runs 1 and 1, values 1 ^ 1 = 0'],
  [
    '.......',
    'WINNING\n1\n',
    'cell 1 is not winning: the opponent then writes an X in cell 5, which leaves no free cell',
  ],
  [
    '......',
    'WINNING\n3\n',
    'you printed WINNING, but it is lost (the position has run 6, value 0), and cell 3 is not winning',
  ],
  ['...', 'WINNING\n1 3\n', 'a move is missing, because cell 2 wins'],
  ['...', 'WINNING\n1 3 2\n', 'out of order: cell 2 must come before cell 3'],
  ['...', 'WINNING\n\n', 'you printed WINNING and no move'],
  ['X.XX', 'WINNING\n2 2\n', 'cell 2 is listed twice'],
  ['X.X', 'WINNING\n1\n', 'cell 1 is not legal: it already holds an X'],
  ['X.X', 'WINNING\n0\n', 'cell 0 is not legal: the cells are numbered 1 to 3'],
  ['X.X', 'WINNING\n02\n', 'expected a cell, found "02"'],
  ['X.X', 'winning\n2\n', 'expected WINNING or LOSING, found "winning"'],
  ['X.X', '', 'but the output ends'],
  ['X.X', 'WINNING\n2\nLOSING\n', 'the answer is complete, but "LOSING" follows'],
  ['X.X', Buffer.from([0, 0xff, 0x1b, 0x5b]), 'found "\\x00\\xff\\x1b["'],
])('on %s, %j is wrong: %s', (board, output, reason) => {
  expect(check([board], output)).toMatchObject({ verdict: 'WA', message: expect.stringContaining(reason) });
});

test('the one board that failed is named, and abridged', () => {
  const long = `${'.'.repeat(5000)}XX`;
  expect(check(['...', long, '...'], 'WINNING\n1 2 3\nLOSING\n\nWINNING\n1 2 3\n')).toEqual({
    verdict: 'WA',
    caseIndex: 1,
    message: 'board 2 of 3, "[5000 dots]XX": you printed LOSING, but cell 5000 wins: it completes XXX',
  });
});

test('a won position with no move is called won', () => {
  const rules = { ...game.problem.rules, isOver: () => true, finalOutcome: () => 'win' as const };
  const { examiner } = jobsOf({ ...game, problem: { ...game.problem, rules } });
  const { message } = examiner.check(Buffer.from('1\n...\n'), Buffer.from('LOSING\n\n'));
  expect(message).toContain('you printed LOSING, but it is won (no move is possible)');
});

test('a number after LOSING is blamed on its own board', () => {
  expect(check(BOARDS, 'LOSING\n0\nWINNING\n1 2 3\nLOSING\n')).toMatchObject({ verdict: 'WA', caseIndex: 0 });
});

test('a wrong answer outweighs a wrong layout before it', () => {
  expect(check(BOARDS, 'LOSING\nWINNING\n1 2 3\nWINNING\n1\n')).toMatchObject({ verdict: 'WA', caseIndex: 2 });
});
