/** Every parser of ours, given damaged input, ends with a value or with an error that says where. Inputs and YAML have tests of their own. */
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { mutated, mutationsOf } from '../checker/audit/mutations.js';
import { javaSources } from '../checker/build/java.js';
import { compareTokens } from '../checker/compare/tokens.js';
import { Refusal } from '../checker/refusal.js';
import { EDIT_KINDS, parseText, printText } from '../checker/stress/text-edits.js';
import { CATALOGUE } from '../scripts/catalogue.js';
import { plainMarkdown } from '../scripts/views/terminal/markdown.js';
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

test.each(CATALOGUE)('a damaged output for $id gets a verdict that names the case, line or move', async ({ id }) => {
  const { game, service } = await importGame(id);
  const input = Buffer.from(game.problem.samples[0]!.input);
  forDamaged(
    Buffer.from(service.answer(input).answer).toString(),
    (output) => {
      const { verdict, message } = service.check(input, bytes(output));
      if (verdict !== 'AC')
        expect(`${verdict} ${message}`).toMatch(
          /^(WA|PE) (\w+ \d+ of \d+|output line \d+|your move \d+|the judge won|the solution stopped)/,
        );
    },
    60,
  );
});

test('damaged tokens get a verdict that names the token or line', () => {
  const answer = '3 1.5\nYES -2e3\n';
  forDamaged(answer, (output) => {
    const { verdict, message } = compareTokens(bytes(answer), bytes(output), { absoluteTolerance: 0.1 });
    if (verdict !== 'AC') expect(message).toMatch(/token \d+|line \d+/);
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
    expect(plainMarkdown(markdown)).toMatch(/^[\P{Cc}\n]{500,}$/u);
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
      const result = await workspace.untimedProblem(fileWith('mine.zip', bytes(text))).catch((error) => error);
      if (result instanceof Error)
        expect([result instanceof Refusal, result.message]).toEqual([
          true,
          expect.stringMatching(/mine\.zip|problem\.yaml|data\//),
        ]);
      else expect(result.id).toBe('mine');
    }),
    { seed: 1, numRuns: 100 },
  );
});
