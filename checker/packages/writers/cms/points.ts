/** A package's groups, as CMS's numbered tests and its score type. */
import {
  BeyondFormat,
  PASS_FAIL_ADVICE,
  totalPoints,
  type DescribedGroup,
  type DescribedTest,
  type PackageDescription,
} from '../../description/description.js';
import { codenameOf } from '../../description/names.js';

const PASS_FAIL_POINTS = 100;
/** CMS names a test by three digits or more, and sorts the names as text. */
const MOST_IN_ORDER = 1000;
const MOST_DIGITS = 6;

export interface NumberedTest extends DescribedTest {
  readonly number: number;
  readonly group: DescribedGroup;
}

interface Subtask {
  readonly points: number;
  readonly tests: readonly NumberedTest[];
}

/** A contestant would have to send an output for each sample of an output-only task, so there they are only attachments. */
export function numberedTests({ groups, isOutputOnly }: PackageDescription): NumberedTest[] {
  return groups
    .filter(({ name }) => !(isOutputOnly && name === 'sample'))
    .flatMap((group) => group.tests.map((test) => ({ ...test, group })))
    .map((test, number) => ({ ...test, number }));
}

/** The points that one test of the group can earn. */
export const pointsOfTest = ({ scoring, tests }: DescribedGroup): number =>
  (scoring?.points ?? 0) / (scoring?.aggregation === 'sum' ? tests.length : 1);

/** CMS has only the lowest score of a set of tests. So a required group joins the set, and a shared group is split into its tests. */
function subtasksOf(description: PackageDescription, all: readonly NumberedTest[]): Subtask[] {
  const groups = [...new Set(all.map(({ group }) => group))];
  const testsIn = (...names: string[]): NumberedTest[] => all.filter(({ group }) => names.includes(group.name));
  if (!description.isScored)
    return [
      { points: 0, tests: testsIn('sample') },
      { points: PASS_FAIL_POINTS, tests: all },
    ].filter(({ tests }) => tests.length > 0);
  return groups.flatMap((group) => {
    const { aggregation, requires = [] } = group.scoring ?? {};
    const points = pointsOfTest(group);
    if (points === Infinity)
      throw new BeyondFormat(`the points of ${group.name} have no upper limit. ${PASS_FAIL_ADVICE}`);
    const partial = groups.find(
      ({ name, scoring }) => requires.includes(name) && scoring && scoring.aggregation !== 'pass-fail',
    );
    if (partial && description.validatorGivesScores)
      throw new BeyondFormat(
        `${group.name} requires ${partial.name}, whose partial scores would lower it in CMS. Remove require_pass from its test_group.yaml, and copy into it the tests that it needs`,
      );
    const [own, required] = [testsIn(group.name), testsIn(...requires)];
    const sets = aggregation === 'sum' ? own.map((test) => [test]) : [own];
    return sets.map((tests) => ({ points, tests: [...required, ...tests] }));
  });
}

/** The keys of task.yaml. With `n_input`, the loader needs no gen/GEN, and takes any total. */
export function scoreKeys(description: PackageDescription, all: readonly NumberedTest[], notes: Set<string>): object {
  const subtasks = subtasksOf(description, all);
  const shared = description.groups.filter(({ scoring, tests }) => scoring?.aggregation === 'sum' && tests.length > 1);
  const isDisjoint = subtasks.flatMap(({ tests }) => tests).length === all.length;
  const isSum =
    isDisjoint &&
    subtasks.every(({ points, tests }) => tests.length === 1 && points === subtasks[0]!.points) &&
    shared.length > 0;
  if (shared.length > 0 && !isSum)
    notes.add(
      "CMS cannot share the points of a subtask among its tests, so each such test is a subtask of its own there. The statement keeps your subtasks, and a contestant's best submission counts.",
    );
  if (!description.isScored)
    notes.add(`A solution gets ${PASS_FAIL_POINTS} points if it passes every test, and otherwise 0.`);

  // CMS rounds each subtask, and then the total.
  const digitsOf = ({ scoring }: DescribedGroup): number =>
    (String(totalPoints([scoring?.points ?? 0])).split('.')[1] ?? '').length;
  const hasFractions = description.validatorGivesScores || subtasks.some(({ points }) => !Number.isInteger(points));
  const isCounted = isDisjoint && all.length <= MOST_IN_ORDER;
  return {
    n_input: all.length,
    score_type: isSum ? 'Sum' : 'GroupMin',
    score_type_parameters: isSum
      ? subtasks[0]!.points
      : subtasks.map(({ points, tests }) => [
          points,
          isCounted ? tests.length : `^(${tests.map(({ number }) => codenameOf(number)).join('|')})$`,
        ]),
    // Otherwise the parts of one subtask could come from different submissions.
    score_mode: shared.length > 0 ? 'max' : 'max_subtask',
    score_precision: hasFractions ? Math.min(MOST_DIGITS, Math.max(2, ...description.groups.map(digitsOf))) : 0,
  };
}
