/** What the default grader of the legacy format and DOMjudge's have in common. */
import { least, partOf, sum, topGroup, type Part } from './scoring.js';
import type { Settings } from './settings.js';
import { groupsUnder, isGroup, type Group } from './test-data.js';

export interface Mark {
  readonly isAccepted: boolean;
  readonly score: number;
}

export const AGGREGATES = new Map<string, (scores: readonly number[]) => number>([
  ['sum', sum],
  ['avg', (scores) => sum(scores) / scores.length],
  ['min', least],
  ['max', (scores) => -least(scores.map((score) => -score))],
]);

export const hasFlag = ({ graderFlags = [] }: Settings, flag: string): boolean => graderFlags.includes(flag);
export const modeOf = ({ graderFlags = [] }: Settings): string =>
  graderFlags.findLast((flag) => AGGREGATES.has(flag)) ?? 'sum';
export const aggregate = (settings: Settings, scores: readonly number[]): number =>
  AGGREGATES.get(modeOf(settings))!(scores);

/** The marks of the items that count, in order. An item that was not run has none. */
export function marksUntilBreak<Item, Marked extends { readonly isAccepted: boolean }>(
  { onReject = 'break' }: Settings,
  items: readonly Item[],
  markOf: (item: Item) => Marked | undefined,
): Marked[] {
  const marks: Marked[] = [];
  for (const item of items) {
    const mark = markOf(item);
    if (mark) marks.push(mark);
    if (mark?.isAccepted === false && onReject === 'break') break;
  }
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
    partOf(group, pointsOf(group), group.settings.onReject === 'continue' || group.items.some(isGroup)),
  );
}
