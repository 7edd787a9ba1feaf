/** The inputs on which `gap` and `handout` time solutions. */
import type { Package } from '../../../checker/judging/package.js';
import { Refusal } from '../../../checker/common/refusal.js';
import type { Workspace } from '../../workspace/workspace.js';

export const GUESSED_INPUTS =
  "The inputs come from a shape that is a guess from the package's tests. To see it, run `grundy shape` on the package.";

/** A package that cannot make inputs gets a shape, guessed from its tests. */
export async function withGrowingInputs(
  workspace: Workspace,
  problem: Package,
): Promise<{ problem: Package; guessedShape?: string }> {
  if (problem.inputs.scale) return { problem };
  const { guessPackageShape } = await import('../../../checker/search/guess/package-shape.js');
  const guess = await guessPackageShape(workspace.runner, problem);
  if (typeof guess !== 'string') return { problem: guess.problem, guessedShape: guess.file.text };
  throw new Refusal(
    `${problem.manifest.id} has no inputs of growing size: ${guess}. Describe them in generators/input.shape, or give gap --shape`,
  );
}
