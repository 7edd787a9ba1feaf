/**
 * A package's points, in the terms of a description. They are found by grading made-up results, so it
 * does not matter in which keys the package states them.
 */
import { Random } from '../../../../problem/random.js';
import { HelperFault } from '../../../judging/judge/helper.js';
import { BeyondFormat, PASS_FAIL_ADVICE, scoresBeyondFormat, type GroupPoints } from '../../description/description.js';
import { textOf } from '../../description/files.js';
import { SCORE_TOLERANCE, sum, type Part } from '../scoring.js';
import type { StoredTest } from '../test-data.js';
import type { TestVerdict } from '../../../judging/package.js';
import { copiesOf, type IcpcSource } from './source.js';

const RANDOM_TRIALS = 200;

interface PartPoints {
  readonly part: Part;
  /** Each test gives an equal share. Otherwise it is all or nothing. */
  readonly isShared: boolean;
  /** A failure in any of these loses this group's points. */
  readonly requires: readonly Part[];
}

type Failed = ReadonlySet<StoredTest>;

const isNear = (one: number, other: number): boolean => Math.abs(one - other) < SCORE_TOLERANCE;

function totalOf(groups: readonly PartPoints[], failed: Failed): number {
  return sum(
    groups.map(({ part: { tests, points }, isShared, requires }) => {
      if (requires.some((other) => other.tests.some((test) => failed.has(test)))) return 0;
      const share = tests.filter((test) => !failed.has(test)).length / tests.length;
      return points * (isShared ? share : Math.floor(share));
    }),
  );
}

/** Each has some groups that pass, some that fail on every test, and some that fail on one. */
function trialsOf(parts: readonly Part[]): Failed[] {
  const random = new Random(0);
  const failuresIn = ({ tests }: Part): readonly StoredTest[] => random.pick([[], [], tests, [random.pick(tests)]]);
  return [new Set(), ...Array.from({ length: RANDOM_TRIALS }, () => new Set(parts.flatMap(failuresIn)))];
}

function findGroups({ scoring }: IcpcSource): PartPoints[] {
  const grade = (failed: Failed): ReturnType<typeof scoring.grade> => {
    const results = scoring.parts.flatMap(({ name: subtask, tests }) =>
      tests.map((test): [string, TestVerdict] => {
        const outcome = failed.has(test)
          ? { verdict: 'WA' as const }
          : { verdict: 'AC' as const, score: scoring.scoreOf(test, {}) };
        return [test.name, { name: test.name, subtask, message: '', ...outcome }];
      }),
    );
    return scoring.grade(new Map(results));
  };
  const withoutLast = new Map(scoring.parts.map((part) => [part, grade(new Set(part.tests.slice(-1))).byPath]));
  const groups = scoring.parts
    .filter(({ path }) => path !== 'sample')
    .map((part) => ({
      part,
      isShared: withoutLast.get(part)!.get(part.path)! > 0,
      requires: scoring.parts
        .slice(0, scoring.parts.indexOf(part))
        .filter((other) => part.points > 0 && withoutLast.get(other)!.get(part.path) === 0),
    }));
  if (trialsOf(scoring.parts).every((failed) => isNear(grade(failed).total, totalOf(groups, failed)))) return groups;
  throw new BeyondFormat(
    `its score is not a sum of groups, where each group is all or nothing or shares its points equally among its tests. ${PASS_FAIL_ADVICE}`,
  );
}

/** By the group's path under data/. */
export function describePoints(source: IcpcSource, validators: readonly string[]): Map<string, GroupPoints> {
  const { metadata } = source;
  if (metadata.isMinimised) throw new BeyondFormat('that format cannot say that a lower score is better');
  const mayScore = metadata.usesScores || metadata.domjudgeSign !== undefined;
  // A shared header may only define the function that writes a score.
  const ownCode = validators.flatMap((name) => copiesOf(source, name)).filter(({ path }) => !/\.h(pp)?$/.test(path));
  if (mayScore && ownCode.some((file) => /score(_multiplier)?\.txt|accept_with_score/.test(textOf(file))))
    throw scoresBeyondFormat();
  try {
    return new Map(
      findGroups(source).map(({ part, isShared, requires }) => [
        part.path,
        {
          points: part.points,
          aggregation: isShared ? 'sum' : 'pass-fail',
          requires: requires.map(({ path }) => path),
        },
      ]),
    );
  } catch (error) {
    throw error instanceof HelperFault ? scoresBeyondFormat() : error;
  }
}
