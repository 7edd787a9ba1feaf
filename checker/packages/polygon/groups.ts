/** The groups of the description, and the arguments that each test's validators get. */
import type { DescribedGroup, DescribedTest } from '../description/description.js';
import type { PolygonProblem, PolygonTest } from './problem.js';
import type { PolygonSubtask, Subtasks } from './subtasks.js';

interface GroupOptions {
  /** The checker's partial points count. */
  readonly takesPoints: boolean;
  readonly asksForGroup: boolean;
  filesOf(test: PolygonTest, isShown: boolean): DescribedTest['files'];
}

/** The settings that output-validator.sh reads. */
function scoreArguments(
  { pointsArePercent }: PolygonProblem,
  { aggregation, points, tests }: PolygonSubtask,
): string[] {
  if (points === Infinity) return ['score=points'];
  const full = pointsArePercent ? 100 : points / (aggregation === 'sum' ? tests.length : 1);
  return [`full=${full}`, ...(aggregation === 'pass-fail' ? [] : ['score=share'])];
}

export function describeGroups(
  problem: PolygonProblem,
  { isScored, subtasks }: Subtasks,
  options: GroupOptions,
): DescribedGroup[] {
  const { takesPoints, asksForGroup } = options;
  const width = Math.max(2, String(problem.tests.length).length);
  const hasChecker = (problem.checker ?? problem.interactor) !== undefined;
  const describe = (test: PolygonTest, scoreArgs: readonly string[], isShown = false): DescribedTest => {
    const { group, number } = test;
    const forChecker = [
      ...(group !== undefined && asksForGroup ? [`group=${group}`] : []),
      ...(takesPoints ? scoreArgs : []),
    ];
    return {
      name: String(number).padStart(width, '0'),
      files: options.filesOf(test, isShown),
      inputArgs: ['--testset', problem.testset, ...(group === undefined ? [] : ['--group', group])],
      outputArgs: hasChecker ? forChecker : ['case_sensitive'],
    };
  };

  // A sample earns no points. If the checker gives partial points, any points above 0 pass a sample.
  const samples = problem.tests.filter(({ isSample }) => isSample).map((test) => describe(test, ['score=any'], true));
  const isFlat = subtasks.length === 1 && subtasks[0]!.tests[0]!.group === undefined;
  const secrets = subtasks.map((subtask) => {
    const { name, tests, ...scoring } = subtask;
    return {
      name: isFlat ? 'secret' : `secret/${name}`,
      tests: tests.map((test) => describe(test, scoreArguments(problem, subtask))),
      scoring: isScored ? scoring : undefined,
    };
  });
  return [...(samples.length > 0 ? [{ name: 'sample', tests: samples }] : []), ...secrets];
}
