/** Each test's input and answer: the package's own files, or else what its generators and its main solution make. */
import { join } from 'node:path';
import { counted } from '../../../problem/text.js';
import { digest } from '../../common/cache.js';
import type { Runner } from '../../programs/runner.js';
import { writeInto, type FileContent } from '../description/files.js';
import { Makers, type Makeable } from './makers.js';
import type { PolygonProblem, PolygonTest } from './problem.js';
import type { PolygonSource } from './source.js';

interface TestMaking {
  readonly input: Makeable<Buffer>;
  readonly answer: Makeable<Buffer>;
}

/** Polygon runs on Windows. Here a testlib validator refuses CRLF, and a solution that reads lines would see the CR. */
export const withUnixLineEnds = (bytes: Buffer): Buffer =>
  bytes.includes('\r\n') ? Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1') : bytes;

/** Reads the package, and runs nothing yet. */
export function planTests(
  runner: Runner,
  source: PolygonSource,
  problem: PolygonProblem,
): Map<PolygonTest, TestMaking> {
  const makers = new Makers(runner, source, problem);
  const hasMain = problem.solutions.some(({ tag }) => tag === 'main');
  const made = { inputs: 0, answers: 0 };
  const tidy = (file: Makeable<Buffer>): Makeable<Buffer> => ({
    key: file.key,
    make: async () => withUnixLineEnds(await file.make()),
  });
  const stored = (path: string): Makeable<Buffer> => {
    const bytes = source.read(path);
    if (bytes.includes('\r\n')) source.notes.add('The Windows line ends (CRLF) in the tests are read as LF.');
    // It is read again when it is needed, so that the tests are never all in memory.
    return { key: digest([bytes]), make: () => Promise.resolve(source.read(path)) };
  };

  const plans = problem.tests.map((test): [PolygonTest, TestMaking] => {
    const hasInput = source.has(test.inputPath);
    // A generator may make a different test here than it did in Polygon, and then the stored answer would be wrong.
    const hasAnswer = source.has(test.answerPath) && (hasInput || !hasMain);
    const input = tidy(hasInput ? stored(test.inputPath) : makers.input(test));
    const answer = tidy(hasAnswer ? stored(test.answerPath) : makers.answer(test, input));
    made.inputs += Number(!hasInput);
    made.answers += Number(!hasAnswer);
    return [test, { input, answer }];
  });
  if (made.inputs > 0)
    source.notes.add(
      `The package's generators made ${counted(made.inputs, 'test')} here. A generator that depends on its compiler may make different tests here than in Polygon.`,
    );
  if (made.answers > 0) source.notes.add(`The main solution made ${counted(made.answers, 'answer')} here.`);
  return new Map(plans);
}

export type TestFiles = Readonly<Record<'in' | 'ans', FileContent>>;

export interface MadeTests {
  readonly files: ReadonlyMap<PolygonTest, TestFiles>;
  readonly largestAnswerBytes: number;
}

/** Into a scratch folder. After a failure it starts no more tests, and waits for those under way. */
export async function makeTests(runner: Runner, plans: ReadonlyMap<PolygonTest, TestMaking>): Promise<MadeTests> {
  const folder = runner.scratchFolder();
  const files = new Map<PolygonTest, TestFiles>();
  const store = (name: string, bytes: Buffer): FileContent => {
    writeInto(folder, name, bytes);
    return { storedAt: join(folder, name) };
  };
  const make = async (test: PolygonTest, { input, answer }: TestMaking): Promise<number> => {
    const [inputBytes, answerBytes] = [await input.make(), await answer.make()];
    files.set(test, { in: store(`${test.number}.in`, inputBytes), ans: store(`${test.number}.ans`, answerBytes) });
    return answerBytes.length;
  };

  const failures = new Map<number, unknown>();
  const underWay: Promise<number>[] = [];
  const start = ([test, plan]: [PolygonTest, TestMaking], index: number): Promise<number> | number => {
    if (failures.size > 0) return 0;
    runner.onProgress({ activity: `Making test ${test.number} of ${plans.size}`, share: index / plans.size });
    underWay.push(make(test, plan).catch((error: unknown) => (failures.set(index, error), 0)));
    return underWay.at(-1)!;
  };
  const sizes = await runner.schedule.map([...plans], start).finally(() => Promise.all(underWay));
  if (failures.size > 0) throw failures.get(Math.min(...failures.keys()));
  return { files, largestAnswerBytes: Math.max(...sizes) };
}
