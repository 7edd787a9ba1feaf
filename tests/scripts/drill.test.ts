import { expect, test } from 'vitest';
import { solve } from '../../solutions/treblecross/grundy.js';
import { grundy } from '../support/cli.js';

const drill = async (input: string, ...args: string[]) => {
  const { stdout, exitCode } = await grundy(['drill', ...args], { input });
  expect(exitCode).toBe(0);
  return String(stdout);
};

/** Answers each prompt by looking at the board above it, as a student would. */
async function playing(args: string[], answer: (board: string) => string) {
  const running = grundy(['drill', 'treblecross', '--seed', '3', ...args], { stdin: 'pipe' });
  let seen = '';
  running.stdout!.on('data', (chunk) => {
    seen += chunk;
    if (/Your \w+: $/.test(seen))
      running.stdin!.write(
        `${answer(
          seen
            .match(/^ +[.X]( +[.X])+$/gm)!
            .at(-1)!
            .replaceAll(' ', ''),
        )}\n`,
      );
  });
  return String((await running).stdout);
}

test('perfect play wins', async () => {
  expect(await playing(['--level', '3'], (board) => String(solve(board).moves[0]))).toMatch(/You win!\n$/);
});

test('after a loss, the move where the win was lost is shown', async () => {
  const badMove = (board: string) =>
    [...board].findIndex((cell, index) => cell === '.' && !solve(board).moves.includes(index + 1)) + 1;
  expect(await playing(['--level', '4'], (board) => String(badMove(board)))).toMatch(
    /The opponent wins\.\n\nThe win was lost at your move 1[^]*is not winning: the reply/,
  );
});

test('a slip gets a second try, a hint shows the working, and the end of input ends it politely', async () => {
  const output = await drill('banana\n99\nhint\n', 'treblecross', '--seed', '3');
  expect(output).toMatch(/Try again: expected a cell[^]*Try again: cell 99 is not legal[^]*value[^]*Goodbye\.\n$/);
  expect(await drill('banana\n99\nhint\n', 'treblecross', '--seed', '3')).toBe(output);
});

test('a quiz gets harder with each right answer', async () => {
  const output = await playing(['--quiz', '--rounds', '4'], (board) => String(solve(board).moves[0] ?? 'lost'));
  expect(output).toMatch(/level 1[^]*level 2[^]*level 3[^]*level 4[^]*4 of 4 right/);
});

test('a hack goes on until an input breaks the solution', async () => {
  const output = await drill('..o\n\nXX.\n\n...\n...\n...X\nX.X\nX.XX\n', 'treblecross', '--hack', '--seed', '1');
  expect(output).toMatch(
    /export function solve[^]*Try again: a board holds only[^]*gets that one right[^]*Hacked! It gets WA/,
  );
});
