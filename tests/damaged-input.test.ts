/** Every parser of ours, given damaged input, ends with a value or with an error that says where. Inputs and YAML have tests of their own. */
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { mutated, mutationsOf } from '../checker/search/audit/mutations.js';
import { javaSources } from '../checker/programs/languages/java.js';
import { compareTokens } from '../checker/judging/compare/tokens.js';
import { Refusal } from '../checker/common/refusal.js';
import { EDIT_KINDS, parseText, printText } from '../checker/search/stress/text-edits.js';
import type { Game } from '../problem/game.js';
import { readInput } from '../problem/input.js';
import { kindOf } from '../problem/kind.js';
import { ReadError, Reader } from '../problem/reader.js';
import { outcomeOfMove } from '../problem/rules.js';
import { CATALOGUE } from '../scripts/catalogue.js';
import { markdownForTerminal } from '../scripts/views/terminal/markdown.js';
import { fileWith, ownText } from './support/files.js';
import { importGame } from './support/games.js';
import { sharedWorkspace } from './support/workspace.js';

const workspace = sharedWorkspace();
const PIECES = [
  '',
  ' ',
  '\n',
  '\r\n',
  '-',
  '0',
  '9',
  '"',
  "'",
  '\\',
  '/*',
  '{',
  '$',
  '\0',
  '\xff',
  '9'.repeat(70),
  'LOSING',
  '1e9',
];

/** The text with up to three stretches replaced. Latin-1, so that it can stand for bytes too. */
function damaged(clean: string) {
  const edit = fc.tuple(fc.nat(clean.length), fc.nat(4), fc.constantFrom(...PIECES));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut), clean));
}
const bytes = (text: string) => Buffer.from(text, 'latin1');
const forDamaged = (clean: string, check: (text: string) => void, numRuns = 100) =>
  fc.assert(fc.property(damaged(clean), check), { seed: 1, numRuns });

const tokensOf = (text: string) => text.split(/[ \t-\r]+/).filter(Boolean);

/** Whether an output is right, by a search from the rules. It does not ask the checker. */
function isRight({ problem, search }: Game<unknown, unknown>, input: string, output: string) {
  const { rules, moveFormat } = problem;
  const solve = search('memo');
  const reader = new Reader(output, 'output');
  const isRightCase = (position: unknown) => {
    const best = solve(position);
    const printed = kindOf(problem).answerFormat.read(
      reader,
      position,
      problem.asks === 'one-best-move' ? 1 : Infinity,
    );
    if (printed.outcome !== best.outcome || printed.moves.length !== best.moves.length) return false;
    if (problem.asks === 'every-winning-move')
      return printed.moves.map(moveFormat.write).join() === best.moves.map(moveFormat.write).join();
    return printed.moves.every((move) => {
      if (rules.whyIllegal(position, move) !== undefined) return false;
      return outcomeOfMove(rules, position, move, solve(rules.play(position, move)).outcome) === best.outcome;
    });
  };
  try {
    return readInput(problem, input).cases.every(isRightCase) && reader.atEnd();
  } catch (error) {
    if (error instanceof ReadError) return false;
    throw error;
  }
}

test.each(CATALOGUE)('a damaged output for $id is accepted only if right, or else told its place', async ({ id }) => {
  const { game, jobs } = await importGame(id);
  const { input } = game.problem.samples[0]!;
  const answer = Buffer.from(jobs.examiner.answer(bytes(input)).answer).toString();
  let rejected = 0;
  forDamaged(
    answer,
    (output) => {
      const { verdict, message } = jobs.examiner.check(bytes(input), bytes(output));
      if (verdict === 'AC') {
        const isUnchanged = tokensOf(output).join() === tokensOf(answer).join();
        expect(isUnchanged || isRight(game, input, output)).toBe(true);
        return;
      }
      rejected++;
      expect(`${verdict} ${message}`).toMatch(
        /^(WA|PE) (\w+ \d+ of \d+|the \w+ "[^"]+"|output line \d+|your move \d+|the judge won|the solution stopped)/,
      );
    },
    60,
  );
  expect(rejected).toBeGreaterThan(40);
});

test('damaged tokens are accepted only if still near, or else told their line', () => {
  const answer = '3 1.5\nYES -2e3\n';
  const wanted = tokensOf(answer);
  const isNear = (token: string, place: number) =>
    token === wanted[place] || Math.abs(Number(token) - Number(wanted[place])) <= 0.1;
  forDamaged(answer, (output) => {
    const got = tokensOf(output);
    expect(compareTokens(bytes(answer), bytes(output), { absoluteTolerance: 0.1 })).toEqual(
      got.length === wanted.length && got.every(isNear)
        ? { verdict: 'AC' }
        : { verdict: 'WA', message: expect.stringMatching(/line \d+/) },
    );
  });
});

test('a damaged input of unknown format can be edited, and no edit makes it longer', () => {
  forDamaged('2\n3 4\n1 -2 3\n2 abc\n5.25\n', (input) => {
    const text = parseText(input);
    const lengths = EDIT_KINDS.flatMap((edits) => [...edits(text)].map((edit) => printText(edit()).length));
    expect(Math.max(...lengths)).toBeLessThanOrEqual(printText(text).length);
  });
});

test('damaged source code still gets a class to run, and mutants that differ from it', () => {
  forDamaged(
    "package a.b; public class Mine { /* c */ public static void main(String[] a) { int x = 1 < 2 ? '\"' : 3; } }",
    (text) => {
      expect(javaSources({ name: 'mine', path: 'mine.java', text }).files[0]!.path).toMatch(/^[^/\0]+\.java$/);
      for (const mutation of mutationsOf(text, 'java')) expect(mutated(text, mutation)).not.toBe(text);
    },
  );
});

test('damaged Markdown is shown, with no control character', () => {
  forDamaged(ownText('solutions/sticks/editorial.md'), (markdown) => {
    expect(markdownForTerminal(markdown)).toMatch(/^[\P{Cc}\n]{500,}$/u);
  });
});

test('a damaged zip is opened, or refused by name', async () => {
  const files = {
    'problem.yaml': bytes('name: A\n'),
    'data/secret/1.in': bytes('1\n'),
    'data/secret/1.ans': bytes('1\n'),
  };
  const zip = Buffer.from(zipSync(files, { mtime: '2020-01-01' })).toString('latin1');
  const overwritten = fc
    .tuple(fc.nat(zip.length - 1), fc.nat(255))
    .map(([at, byte]) => zip.slice(0, at) + String.fromCharCode(byte) + zip.slice(at + 1));
  await fc.assert(
    fc.asyncProperty(fc.oneof(damaged(zip), overwritten), async (text) => {
      const result = await workspace.presented(fileWith('mine.zip', bytes(text))).catch((error) => error);
      if (result instanceof Error)
        expect([result instanceof Refusal, result.message]).toEqual([
          true,
          expect.stringMatching(/mine\.zip|problem\.yaml|data\//),
        ]);
      else expect(result.manifest.id).toBe('mine');
    }),
    { seed: 1, numRuns: 100 },
  );
});
