/** The default grader of the legacy format. DOMjudge's is the same, with fewer flags and no inherited settings. */
import { least, partOf, sum, topGroup, type Part } from './scoring.js';
import type { Settings } from './settings.js';
import { groupsUnder, isGroup, type Group, type StoredTest } from './test-data.js';

export interface Mark {
  readonly isAccepted: boolean;
  readonly score: number;
}

/** In DOMjudge, a test has a score only if the validator gives one. */
export type TestMark = Pick<Mark, 'isAccepted'> & Partial<Mark>;

/** `no_errors` is an old name of `worst_error`. */
export const VERDICT_MODES = ['worst_error', 'no_errors', 'first_error', 'always_accept'];
export const AGGREGATES = new Map<string, (scores: readonly number[]) => number>([
  ['sum', sum],
  ['avg', (scores) => sum(scores) / scores.length],
  ['min', least],
  ['max', (scores) => -least(scores.map((score) => -score))],
]);

const hasFlag = ({ grader_flags: flags = [] }: Settings, flag: string): boolean => flags.includes(flag);
export const modeOf = ({ grader_flags: flags = [] }: Settings): string =>
  flags.findLast((flag) => AGGREGATES.has(flag)) ?? 'sum';
const alwaysAccepts = ({ settings }: Group): boolean =>
  settings.grader_flags?.findLast((flag) => VERDICT_MODES.includes(flag)) === 'always_accept';
export const forgives = (group: Group): boolean =>
  alwaysAccepts(group) || hasFlag(group.settings, 'accept_if_any_accepted');

/** The marks of the groups that count, by name. A group that was not run has none. `worthOf` is for one with no scores in it. */
export function marksOf(
  data: Group,
  ofTest: (one: StoredTest) => TestMark | undefined,
  worthOf: (group: Group) => number = () => 0,
): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  const markOf = (group: Group): Mark | undefined => {
    const { settings } = group;
    const inner: TestMark[] = [];
    for (const item of group.items.filter(({ name }) => name !== 'sample' || !hasFlag(settings, 'ignore_sample'))) {
      const mark = isGroup(item) ? markOf(item) : ofTest(item);
      if (mark) inner.push(mark);
      if (mark?.isAccepted === false && settings.on_reject !== 'continue') break;
    }
    if (inner.length === 0) return undefined;
    const isAccepted = alwaysAccepts(group) || inner[forgives(group) ? 'some' : 'every']((mark) => mark.isAccepted);
    const scores = inner.flatMap(({ score }) => score ?? []);
    const score = scores.length > 0 ? AGGREGATES.get(modeOf(settings))!(scores) : isAccepted ? worthOf(group) : 0;
    marks.set(group.name, { isAccepted, score });
    return marks.get(group.name);
  };
  markOf(data);
  return marks;
}

export const scoresByPath = (data: Group, scoreAt: (path: string) => number): Map<string, number> =>
  new Map(groupsUnder(data).map(({ name }) => [name, scoreAt(name)]));

/** The samples, and each group in data/secret with all that it holds. */
export function gradedParts(data: Group, pointsOf: (group: Group) => number): Part[] {
  const [sample, secret] = [topGroup(data, 'sample'), topGroup(data, 'secret')];
  const groups = [sample, ...(secret?.items.every(isGroup) ? secret.items : [secret])].filter(
    (group) => group !== undefined,
  );
  // An inner group's failure need not end the subtask that holds it.
  return groups.map((group) =>
    partOf(group, pointsOf(group), group.settings.on_reject === 'continue' || group.items.some(isGroup)),
  );
}
