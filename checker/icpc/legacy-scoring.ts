/** The default grader of the legacy format. */
import type { PackageFolder } from './folder.js';
import type { Manifest } from './manifest.js';
import { least, partOf, sum, topGroup, type Outcomes, type Part, type Scoring } from './scoring.js';
import { casesOf, groupsUnder, isGroup, type Case, type Group } from './test-data.js';

interface Mark {
  readonly isAccepted: boolean;
  readonly score: number;
}

const AGGREGATES = new Map<string, (scores: readonly number[]) => number>([
  ['sum', sum],
  ['avg', (scores) => sum(scores) / scores.length],
  ['min', least],
  ['max', (scores) => -least(scores.map((score) => -score))],
]);
const VERDICT_MODES = ['worst_error', 'first_error', 'always_accept'];
const FLAGS = [...AGGREGATES.keys(), ...VERDICT_MODES, 'ignore_sample', 'accept_if_any_accepted'];

const acceptScore = ({ settings }: Case): number => settings.acceptScore ?? 1;
const ignoresSample = (data: Group): boolean => data.settings.graderFlags?.includes('ignore_sample') ?? false;

/** Nothing for what was not run. `marks` gathers those of the groups that count. */
function markOf(
  item: Case | Group,
  ofCase: (one: Case) => Mark | undefined,
  marks = new Map<string, Mark>(),
): Mark | undefined {
  if (!isGroup(item)) return ofCase(item);
  const { graderFlags: flags = [], onReject = 'break' } = item.settings;
  const inner: Mark[] = [];
  for (const child of item.items) {
    const mark = child.name === 'sample' && ignoresSample(item) ? undefined : markOf(child, ofCase, marks);
    if (mark) inner.push(mark);
    if (mark?.isAccepted === false && onReject === 'break') break;
  }
  if (inner.length === 0) return undefined;
  const isAccepted =
    flags.findLast((flag) => VERDICT_MODES.includes(flag)) === 'always_accept' ||
    inner[flags.includes('accept_if_any_accepted') ? 'some' : 'every']((mark) => mark.isAccepted);
  const aggregate = AGGREGATES.get(flags.findLast((flag) => AGGREGATES.has(flag)) ?? 'sum')!;
  marks.set(item.name, { isAccepted, score: aggregate(inner.map(({ score }) => score)) });
  return marks.get(item.name);
}

export function legacyScoring(folder: PackageFolder, manifest: Manifest, data: Group): Scoring {
  for (const group of [data, ...groupsUnder(data)]) {
    if (group.name.split('/').length > 2)
      folder.obstacles.add('scoring below the first level of groups in data/secret is not supported');
    for (const flag of group.settings.graderFlags?.filter((one) => !FLAGS.includes(one)) ?? [])
      folder.obstacles.add(`the default grader has no flag "${flag}"`);
  }
  if (manifest.isMinimised) folder.notes.add('In this problem a lower score is better.');

  const bestOf = (group: Group): number | undefined => {
    if (!manifest.asksForScores) return markOf(group, (one) => ({ isAccepted: true, score: acceptScore(one) }))?.score;
    const bound = Number(group.settings.range?.[manifest.isMinimised ? 0 : 1]);
    return Number.isFinite(bound) ? bound : undefined;
  };
  const partFor = (group: Group): Part => {
    const points = group.name === 'sample' && ignoresSample(data) ? 0 : (bestOf(group) ?? 0);
    return partOf(group, points, group.settings.onReject === 'continue');
  };
  const [sample, secret] = [topGroup(data, 'sample'), topGroup(data, 'secret')];
  const secretGroups = secret?.items.every(isGroup) ? secret.items : [secret];
  const parts = [sample, ...secretGroups].flatMap((group) => (group ? [partFor(group)] : []));
  // With tests and groups side by side, a group's failure need not end the subtask that holds them all.
  const isMixed = (part: Part): boolean => part.path === 'secret' && secret!.items.some(isGroup);

  return {
    parts: parts.map((part) => (isMixed(part) ? { ...part, isPartial: true } : part)),
    best: casesOf(data).length > 0 ? bestOf(data) : undefined,
    scoreOf: (test, { score }) => (manifest.asksForScores ? score : undefined) ?? acceptScore(test),
    grade(outcomes: Outcomes) {
      const ofCase = (one: Case): Mark | undefined => {
        const outcome = outcomes.get(one.name);
        const isAccepted = outcome?.verdict === 'AC';
        return (
          outcome && {
            isAccepted,
            score: isAccepted ? (outcome.score ?? acceptScore(one)) : (one.settings.rejectScore ?? 0),
          }
        );
      };
      const marks = new Map<string, Mark>();
      const { isAccepted = false, score: total = 0 } = markOf(data, ofCase, marks) ?? {};
      return {
        isAccepted,
        total,
        bySubtask: new Map(parts.map(({ name, path }) => [name, marks.get(path)?.score ?? 0])),
      };
    },
  };
}
