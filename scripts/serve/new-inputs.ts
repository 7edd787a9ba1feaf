import { subtasksUpTo, type PackageInputs, type Package } from '../../checker/judging/package.js';
import type { Runner } from '../../checker/programs/runner.js';
import { withShapeAt } from '../workspace/open-problem.js';

/** Small tests show the format, and the validator gives the limits. */
const STUDIED = { tests: 30, bytes: 50_000 };

/** What makes the inputs that students may see, or a clause that says why nothing does. */
export async function newInputsOf(runner: Runner, problem: Package): Promise<PackageInputs | string> {
  const { inputs, manifest } = problem;
  if (inputs.source) return inputs;
  if (manifest.solutions.every(({ role }) => role === 'wrong')) return 'there is no accepted solution to answer them';
  if (manifest.shapePath !== undefined) return (await withShapeAt(problem, manifest.shapePath)).problem.inputs;
  if (!inputs.hasValidator) return 'there is no input validator and no generators/input.shape';

  const tests = (await problem.tests.list(subtasksUpTo(problem)))
    .filter((test) => test.load().input.length <= STUDIED.bytes)
    .slice(0, STUDIED.tests);
  const { guessPackageShape } = await import('../../checker/search/guess/package-shape.js');
  const guess = await guessPackageShape(runner, problem, { tests, hidesValues: true });
  return typeof guess === 'string' ? `${guess}. Describe the input in generators/input.shape` : guess.problem.inputs;
}
