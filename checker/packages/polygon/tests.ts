/** Each test's input and answer: the package's own files, or else what its generators and its main solution make. */
import { counted } from '../../../problem/text.js';
import { digest } from '../../common/cache.js';
import type { Runner } from '../../programs/runner.js';
import { Makers, type Makeable } from './makers.js';
import type { PolygonProblem, PolygonTest } from './problem.js';
import type { PolygonSource } from './source.js';

export interface TestMaking {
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
