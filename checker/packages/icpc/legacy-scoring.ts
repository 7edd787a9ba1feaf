/** How the legacy format scores a package with its default grader. */
import type { PackageFolder } from './folder.js';
import {
  AGGREGATES,
  forgives,
  gradedParts,
  marksOf,
  modeOf,
  scoresByPath,
  VERDICT_MODES,
  type Mark,
} from './graders.js';
import type { Metadata } from './metadata.js';
import { SCORE_TOLERANCE, type VerdictsByTest, type Scoring } from './scoring.js';
import { groupsUnder, isGroup, type StoredTest, type Group } from './test-data.js';

const FLAGS = [...AGGREGATES.keys(), ...VERDICT_MODES, 'ignore_sample', 'accept_if_any_accepted'];

const acceptScore = ({ settings }: StoredTest): number => settings.accept_score ?? 1;

function outOfRange(groups: readonly Group[], marks: ReadonlyMap<string, Mark>): string | undefined {
  for (const { name, settings } of groups) {
    const [mark, [low = -Infinity, high = Infinity]] = [marks.get(name), settings.range ?? []];
    if (mark?.isAccepted && (mark.score < low - SCORE_TOLERANCE || mark.score > high + SCORE_TOLERANCE))
      return `data/${name} gives a score of ${mark.score}, and its range is ${low} to ${high}`;
  }
  return undefined;
}

function checkGraders(folder: PackageFolder, metadata: Metadata, groups: readonly Group[]): void {
  for (const group of groups) {
    for (const flag of group.settings.grader_flags?.filter((one) => !FLAGS.includes(one)) ?? [])
      folder.obstacles.add(`the default grader has no flag "${flag}"`);
    const inner = forgives(group) ? group.items.filter(isGroup) : [];
    if (
      inner.some(
        (one) => !forgives(one) && one.items.length > 1 && modeOf(one.settings) !== 'min' && one.name !== 'sample',
      )
    )
      folder.notes.add(
        `A rejected group in data/${group.name} keeps the points of its passed tests, as in problemtools. Other judges may give it none.`,
      );
  }
  if (metadata.isMinimised) folder.notes.add('In this problem a lower score is better.');
  if (metadata.usesValidator && !metadata.usesScores)
    folder.notes.add(
      'Any score from the output validator is ignored: problem.yaml does not say "validation: custom score".',
    );
}

export function legacyScoring(folder: PackageFolder, metadata: Metadata, data: Group): Scoring {
  const groups = [data, ...groupsUnder(data)];
  checkGraders(folder, metadata, groups);
  const allPassed = marksOf(data, (one) => ({ isAccepted: true, score: acceptScore(one) }));
  const certainFault = metadata.usesScores ? undefined : outOfRange(groups, allPassed);
  if (certainFault !== undefined) folder.obstacles.add(certainFault);

  const bestOf = ({ name, settings }: Group): number | undefined => {
    if (!metadata.usesScores || !allPassed.has(name)) return allPassed.get(name)?.score;
    const bound = settings.range?.[metadata.isMinimised ? 0 : 1];
    return Number.isFinite(bound) ? bound : undefined;
  };
  const parts = gradedParts(data, (group) => bestOf(group) ?? 0);

  return {
    parts,
    best: bestOf(data),
    scoreOf: (test, { score }) => (metadata.usesScores ? score : undefined) ?? acceptScore(test),
    grade(results: VerdictsByTest) {
      const marks = marksOf(data, (one) => {
        const result = results.get(one.name);
        if (result?.verdict === 'AC') return { isAccepted: true, score: result.score ?? acceptScore(one) };
        return result && { isAccepted: false, score: one.settings.reject_score ?? 0 };
      });
      const isAccepted = marks.get(data.name)?.isAccepted ?? false;
      // The format gives a rejected solution no score, whatever the grader adds up.
      const scoreAt = (path: string): number => (isAccepted ? (marks.get(path)?.score ?? 0) : 0);
      const isComplete = parts.every(({ tests }) => results.has(tests[0]!.name));
      return {
        isAccepted,
        total: scoreAt(data.name),
        byPath: scoresByPath(data, scoreAt),
        fault: isComplete ? outOfRange(groups, marks) : undefined,
      };
    },
  };
}
