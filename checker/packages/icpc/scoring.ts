/** What all kinds of scoring share, and the scoring of a pass-fail problem. */
import type { Grade, TestVerdict, PackageSubtask } from '../../judging/package.js';
import { testsOf, isGroup, type StoredTest, type Group } from './test-data.js';

/** A subtask with its tests. */
export interface Part extends Omit<PackageSubtask, 'includes'> {
  /** Under data/. */
  readonly path: string;
  readonly tests: readonly StoredTest[];
}

/** The numbers in a validator's score.txt and score_multiplier.txt. */
export interface ScoreFiles {
  readonly score?: number;
  readonly multiplier?: number;
}

export type VerdictsByTest = ReadonlyMap<string, TestVerdict>;

export interface PackageGrade extends Pick<Grade, 'total'> {
  readonly isAccepted: boolean;
  /** By their paths under data/: the scores of groups at any depth, and of tests whose score is not that of their result. */
  readonly byPath: ReadonlyMap<string, number>;
  /** How the scores break the package's own rules. */
  readonly fault?: string;
}

export interface Scoring {
  readonly parts: readonly Part[];
  /** The best total, where there is one. */
  readonly best?: number;
  /** Of a test that was accepted. Throws a `HelperFault` if the files break the format's rules. */
  scoreOf(test: StoredTest, files: ScoreFiles): number | undefined;
  /** Where a wrong answer can earn points too. */
  scoreOfRejected?(files: ScoreFiles): number | undefined;
  grade(results: VerdictsByTest): PackageGrade;
}

export const SCORE_TOLERANCE = 1e-6;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const least = (values: readonly number[]): number => values.reduce((one, other) => Math.min(one, other));

/** Tests that were not run, for example because of --subtask, are ignored. */
export const passes = (tests: readonly StoredTest[], results: VerdictsByTest): boolean =>
  tests.every(({ name }) => (results.get(name)?.verdict ?? 'AC') === 'AC');

export const topGroup = (data: Group, name: 'sample' | 'secret'): Group | undefined =>
  data.items.filter(isGroup).find((group) => group.name === name);

export function partOf(group: Group, points: number, isPartial = false): Part {
  const name = group.name.replace(/^secret\/(?!(sample|secret)$)/, '');
  return { name, path: group.name, points, isPartial, tests: testsOf(group) };
}

export function passOrFail(data: Group): Scoring {
  const groups = data.items.filter(isGroup);
  const parts = groups.map((group) => partOf(group, group === groups.at(-1) ? 100 : 0));
  return {
    parts,
    best: 100,
    scoreOf: () => undefined,
    grade(results) {
      const isAccepted = passes(testsOf(data), results);
      const earned = ({ tests, points }: Part): number => (isAccepted && results.has(tests[0]!.name) ? points : 0);
      const byPath = new Map(parts.map((part) => [part.path, earned(part)]));
      return { isAccepted, total: sum(parts.map(earned)), byPath };
    },
  };
}
