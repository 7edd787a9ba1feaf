/** The shape of a package that has no shape file: guessed from its tests, and widened by its validator. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { subtract, toInt, type Int } from '../../../problem/shape/integers.js';
import { counted } from '../../../problem/text.js';
import { cacheFolder, digest, fillOnce } from '../../common/cache.js';
import type { ReportProgress } from '../../common/progress.js';
import { acceptedBy, subtasksUpTo, type Package, type PackageInputs, type Test } from '../../judging/package.js';
import type { Filter } from '../../packages/shape/shape-candidates.js';
import { ShapeFile } from '../../packages/shape/shape-file.js';
import { shapeMeasures } from '../../packages/shape/shape-measures.js';
import { withShape } from '../../packages/shape/shaped-inputs.js';
import type { Runner } from '../../programs/runner.js';
import { fieldsUnder, type DraftRow } from './draft.js';
import { GUESS_NAME, guessShape, shapeFileOf, type StoredInput } from './guess.js';
import { widen } from './widen.js';

/** Raise it when the guesser would now guess something else. */
const GUESS_VERSION = '6';
const STORED_FILE = 'guess.json';

export interface PackageShape {
  readonly file: ShapeFile;
  /** The package with inputs from that shape. Its validator filters all that is drawn, and alone says what is valid. */
  readonly problem: Package;
  /** Fields for which no limit was found in the validator. At that end, their bound is the furthest value in the tests. */
  readonly unlimited: readonly string[];
}

export interface GuessScope {
  /** Only this subtask's tests are studied, and the limits are those that the validator gives it. Default: all. */
  readonly subtask?: string;
  /** In place of the package's own. */
  readonly tests?: readonly Test[];
  /** An end that the validator leaves open is then a round number within the tests' range, and no value of a test. */
  readonly hidesValues?: boolean;
}

type Stored = { readonly text: string; readonly unlimited: string[] } | { readonly reason: string };

export const examplesOf = (tests: readonly Test[]): StoredInput[] =>
  tests.map((test) => ({ name: test.name, bytes: test.load().input.length, load: () => test.load().input }));

/** Groups often share tests. */
const byHash = (tests: readonly Test[]): Map<string, StoredInput> =>
  new Map(examplesOf(tests).map((example) => [digest([example.load()]), example]));

/** The greatest of 0 and the powers of ten, with either sign, that is at most `value`. */
function roundedDown(value: Int): Int {
  const whole = BigInt(value);
  if (whole > 0) return toInt(10n ** BigInt(String(whole).length - 1));
  return whole >= -1 ? value : toInt(-(10n ** BigInt(String(-whole - 1n).length)));
}

/** The statement may have a limit that the validator lacks, so a correct solution may fail beyond the tests. */
function closeOpenEnds(draft: readonly DraftRow[], hidesValues: boolean): string[] {
  const open = fieldsUnder(draft).filter(({ isOpen }) => isOpen?.low === true || isOpen?.high);
  for (const field of open) {
    const { least, most } = field.seen;
    if (field.isOpen!.low) field.low = hidesValues ? subtract(0, roundedDown(subtract(0, least))) : least;
    if (field.isOpen!.high) field.high = hidesValues ? roundedDown(most) : most;
  }
  return open.map(({ name }) => name);
}

async function study(
  examples: readonly StoredInput[],
  accepts: Filter,
  onProgress: ReportProgress,
  hidesValues: boolean,
): Promise<Stored> {
  onProgress({ activity: `Studying ${counted(examples.length, 'test')}` });
  const guess = guessShape(examples);
  if (typeof guess === 'string') return { reason: `no shape fits all the tests: ${guess}` };
  const widened = await widen(guess, accepts, onProgress);
  if (!widened) return { reason: "a shape was guessed from the tests, but it misses one of the validator's rules" };
  const unlimited = closeOpenEnds(widened.draft, hidesValues);
  const empty = fieldsUnder(widened.draft).find(({ isOpen, low, high }) => isOpen && low > high);
  if (empty) return { reason: 'the validator sets no limit on one of the values' };
  return { text: shapeFileOf(widened.draft).text, unlimited };
}

/** The shape, or a clause that says why there is none. The result is cached. */
export async function guessPackageShape(
  runner: Runner,
  problem: Package,
  { subtask, tests: given, hidesValues = false }: GuessScope = {},
): Promise<PackageShape | string> {
  const { inputs } = problem;
  if (!inputs.hasValidator) return 'there is no input validator, so a guessed input would prove nothing';
  const tests = given ?? (await problem.tests.list(subtask === undefined ? subtasksUpTo(problem) : [subtask]));
  if (tests.length === 0) return 'there is no test to guess a shape from';

  const examples = given && byHash(given);
  const key = digest([
    GUESS_VERSION,
    await problem.fingerprint(),
    subtask ?? '',
    String(hidesValues),
    ...(examples?.keys() ?? []),
  ]);
  const entry = await fillOnce(join(cacheFolder(), 'shapes', key), async (draft) => {
    const stored = await study(
      [...(examples ?? byHash(tests)).values()],
      acceptedBy(inputs, subtask),
      runner.onProgress,
      hidesValues,
    );
    writeFileSync(join(draft, STORED_FILE), JSON.stringify(stored));
  });
  const stored = JSON.parse(entry.read(STORED_FILE).toString()) as Stored;
  if ('reason' in stored) return stored.reason;
  const file = new ShapeFile(GUESS_NAME, stored.text);
  const guessed: PackageInputs = {
    ...withShape(problem, file).inputs,
    validate: (input) => inputs.validate(input),
    measures: shapeMeasures(file, 'the validator'),
  };
  return { file, unlimited: stored.unlimited, problem: { ...problem, inputs: guessed } };
}
