/** Where each test goes under data/, and the settings of its folder. */
import { asYaml } from '../icpc/writing.js';
import type { Draft } from './draft.js';
import type { PolygonProblem, PolygonTest } from './problem.js';
import { total, type Subtask, type Subtasks } from './subtasks.js';

const GROUP_FILE = 'test_group.yaml';

export interface PlacedTest {
  readonly test: PolygonTest;
  /** Its path with no ending: "data/secret/small/07". */
  readonly stem: string;
}

const maxScoreOf = (points: number): number | string => (points === Infinity ? 'unbounded' : points);

/** The settings that output-validator.sh reads. */
function scoreArguments({ pointsArePercent }: PolygonProblem, { aggregation, points, tests }: Subtask): string[] {
  if (points === Infinity) return ['score=points'];
  const full = pointsArePercent ? 100 : points / (aggregation === 'sum' ? tests.length : 1);
  return [`full=${full}`, ...(aggregation === 'pass-fail' ? [] : ['score=share'])];
}

function argumentsFor(
  problem: PolygonProblem,
  { group }: PolygonTest,
  asksForGroup: boolean,
  scoreArgs: readonly string[],
): object {
  const isGrouped = group !== undefined;
  const forChecker = [...(isGrouped && asksForGroup ? [`group=${group}`] : []), ...scoreArgs];
  const hasChecker = (problem.checker ?? problem.interactor) !== undefined;
  const outputArgs = hasChecker ? forChecker : ['case_sensitive'];
  return {
    input_validator_args: ['--testset', problem.testset, ...(isGrouped ? ['--group', group] : [])],
    ...(outputArgs.length > 0 && { output_validator_args: outputArgs }),
  };
}

/** Adds the settings to the draft. The tests themselves are too large to be held there. */
export function layOutData(
  problem: PolygonProblem,
  { isScored, subtasks }: Subtasks,
  draft: Draft,
  takesPoints: boolean,
  asksForGroup: boolean,
): PlacedTest[] {
  const width = Math.max(2, String(problem.tests.length).length);
  const placed = (folder: string, tests: readonly PolygonTest[]): PlacedTest[] =>
    tests.map((test) => ({ test, stem: `${folder}/${String(test.number).padStart(width, '0')}` }));

  const samples = placed(
    'data/sample',
    problem.tests.filter(({ isSample }) => isSample),
  );
  // A sample earns no points. If the checker gives partial points, any points above 0 pass a sample.
  const sampleArgs = takesPoints ? ['score=any'] : [];
  for (const { test, stem } of samples) {
    const path = test.group === samples[0]!.test.group ? `data/sample/${GROUP_FILE}` : `${stem}.yaml`;
    draft.add(path, asYaml(argumentsFor(problem, test, asksForGroup, sampleArgs)));
  }

  const isFlat = subtasks.length === 1 && subtasks[0]!.tests[0]!.group === undefined;
  if (isScored && !isFlat)
    draft.add(`data/secret/${GROUP_FILE}`, asYaml({ max_score: maxScoreOf(total(subtasks.map((one) => one.points))) }));
  const secrets = subtasks.flatMap((subtask) => {
    const { name, tests, points, aggregation, requires } = subtask;
    const folder = isFlat ? 'data/secret' : `data/secret/${name}`;
    const scoring = {
      max_score: maxScoreOf(points),
      score_aggregation: aggregation,
      ...(requires.length > 0 && { require_pass: requires }),
    };
    const args = argumentsFor(problem, tests[0]!, asksForGroup, takesPoints ? scoreArguments(problem, subtask) : []);
    draft.add(`${folder}/${GROUP_FILE}`, asYaml({ ...(isScored && scoring), ...args }));
    return placed(folder, tests);
  });
  return [...samples, ...secrets];
}
