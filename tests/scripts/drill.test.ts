import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { indented } from '../../scripts/views/terminal/layout.js';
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
  expect(await playing(['--level', '3'], (board) => String(solve(board).moves[0]))).toMatch(
    /The opponent writes an X in cell \d+\.[^]*That completes XXX\.\n\nYou win!\n$/,
  );
});

test('after a loss, the move where the win was lost is shown', async () => {
  const badMove = (board: string) =>
    [...board].findIndex((cell, index) => cell === '.' && !solve(board).moves.includes(index + 1)) + 1;
  expect(await playing(['--level', '4'], (board) => String(badMove(board)))).toMatch(
    /The opponent wins\.\n\nYour first mistake was at your move 1\. You could still win[^]*is not winning: the opponent then/,
  );
});

test('a slip gets a second try, a hint starts on the working, and the end of input ends it politely', async () => {
  const output = await drill('banana\n99\nhint\n', 'treblecross', '--seed', '3');
  expect(output).toMatch(
    /Try again: expected a cell[^]*Try again: cell 99 is not legal[^]*Hint 1: The free cells[^]*Goodbye\.\n$/,
  );
  expect(await drill('banana\n99\nhint\n', 'treblecross', '--seed', '3')).toBe(output);
});

test('a quiz gets harder with each right answer', async () => {
  const output = await playing(['--quiz', '--rounds', '4'], (board) => String(solve(board).moves[0] ?? 'lost'));
  expect(output).toMatch(/level 1[^]*level 2[^]*level 3[^]*level 4[^]*4 of 4 right/);
});

test('hints come one at a time, with the move last', async () => {
  const output = await drill('hint\n'.repeat(4), 'nim', '--seed', '3');
  expect(
    output
      .split('Your move: hint\n')
      .slice(1)
      .map((reply) => reply.split('\n')[0]),
  ).toEqual([
    expect.stringMatching(/^ {2}Hint 1: The position has/),
    '  Hint 2: So it is won.',
    expect.stringMatching(/^ {2}Last hint: The move [\d ]+ wins/),
    expect.stringMatching(/^ {2}Last hint: The move [\d ]+ wins/),
  ]);
});

test('a quiz on a game with draws asks about some', async () => {
  const output = await drill('draw\n'.repeat(8), 'token-game', '--quiz', '--seed', '2');
  expect(output).toMatch(/Type "lost", "draw", or a winning move[^]*Right\.\n[^?]*So it is a draw/);
});

test('a hack shows a whole program, and goes on until an input breaks it', async () => {
  const hack = (input: string) => drill(input, 'sticks', '--hack', '--seed', '1');
  const output = await hack('1\nmany\n0\n\nhint\nhint\nhint\n');
  expect(output).toMatch(/Try again: expected the size of a row[^]*Hint 1: [^]*Hint 2: It [^]*Last hint: This input/);
  const source = readFileSync(/copy this file: (.*program\.py)/.exec(output)![1]!, 'utf8');
  expect(output).toContain(indented(source, 4).join('\n'));
  const hinted = /breaks it:\n([^]*)Input: /.exec(output)![1];
  expect(await hack(`2\n2 2\n1\n\n${hinted}\n`)).toMatch(/Hacked! It gets WA[^]*The mistake: it /);
});

test('a hack says when the solution gets an input right, and can show a function', async () => {
  const output = await drill('1 2 1 0\n\n', 'maximum-nim', '--hack', '--seed', '1');
  expect(output).toMatch(/export (function|const) solve[^]*gets that one right[^]*Goodbye/);
});
