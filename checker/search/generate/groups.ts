/** A folder under data/secret for each subtask of the shape, and its settings. */
import { asBuffer } from '../../common/files.js';
import { asYaml } from '../../packages/description/files.js';
import { topGroup } from '../../packages/icpc/scoring.js';
import type { ShapeFile } from '../../packages/shape/shape-file.js';
import type { Job } from './job.js';

export interface SubtaskGroup {
  /** The shape's name for it. */
  readonly subtask: string;
  /** Its folder, under data/. */
  readonly path: string;
  readonly points: number;
}

const SECRET = 'secret';

/** The numbers keep the shape's order, since judges sort groups by name. */
export function groupsOf(shape?: ShapeFile): SubtaskGroup[] {
  const subtasks = shape?.spec.subtasks ?? [];
  if (subtasks.length === 0) return [{ subtask: shape?.subtasks[0]!.name ?? '', path: SECRET, points: 100 }];
  const width = String(subtasks.length).length;
  return subtasks.map(({ name, points }, place) => ({
    subtask: name,
    path: `${SECRET}/${String(place + 1).padStart(width, '0')}-${name}`,
    points,
  }));
}

/**
 * Whether the checker seems to give partial scores. Its groups then take their worst test's score, and hold copies of the earlier
 * tests, since only a pass-fail group can be required. If this guess is wrong, the scores are still the same.
 */
export function hasPartialScores({ files: { folder, metadata }, ledger }: Job): boolean {
  const namesScoreFile = (path: string): boolean =>
    ['score.txt', 'score_multiplier.txt'].some((name) => asBuffer(ledger.read(path)).includes(name));
  return metadata.isScored && !metadata.isLegacy && folder.files('output_validator').some(namesScoreFile);
}

const totalPoints = (groups: readonly SubtaskGroup[]): number =>
  groups.reduce((total, { points }) => total + points, 0);

/** The legacy grader adds up what the groups earn, and each group earns its points only if all its tests pass. */
function legacySettings(groups: readonly SubtaskGroup[], isScored: boolean): [string, object][] {
  const range = `0 ${totalPoints(groups)}`;
  const above: [string, object][] = [
    ['', { on_reject: 'continue', range, grader_flags: 'ignore_sample' }],
    [SECRET, { range, grader_flags: 'first_error accept_if_any_accepted' }],
  ];
  return [
    ...(isScored ? above : []),
    ...groups.map(({ subtask, path, points }): [string, object] => [
      path,
      {
        ...(isScored && {
          on_reject: 'break',
          accept_score: points,
          range: `0 ${points}`,
          grader_flags: 'first_error min',
        }),
        input_validator_flags: `--subtask ${subtask}`,
      },
    ]),
  ];
}

function newerSettings(
  { files }: Job,
  includes: ReadonlyMap<SubtaskGroup, readonly SubtaskGroup[]>,
  isPartial: boolean,
): [string, object][] {
  const { isScored } = files.metadata;
  // In these versions a group inherits nothing from the folder above it.
  const { args, outputArgs } = topGroup(files.data, SECRET)?.file?.own ?? {};
  const total = totalPoints([...includes.keys()]);
  return [
    ...(isScored && total !== 100 ? [[SECRET, { max_score: total }] as [string, object]] : []),
    ...[...includes].map(([{ subtask, path, points }, earlier]): [string, object] => [
      path,
      {
        ...(isScored && { max_score: points, score_aggregation: isPartial ? 'min' : 'pass-fail' }),
        ...(isScored && !isPartial && earlier.length > 0 && { require_pass: earlier.map((group) => group.path) }),
        input_validator_args: ['--subtask', subtask],
        output_validator_args: outputArgs,
        args,
      },
    ]),
  ];
}

/** `includes` has, for each group, the earlier ones whose tests it must pass too. */
export function writeGroupSettings(
  job: Job,
  includes: ReadonlyMap<SubtaskGroup, readonly SubtaskGroup[]>,
  isPartial: boolean,
): void {
  const { isLegacy, isScored } = job.files.metadata;
  const groups = [...includes.keys()];
  if (groups[0]!.path === SECRET) return;
  if (!isScored)
    job.notes.add(
      'The subtasks give no points, because the problem is pass-fail. For points, write "type: scoring" in problem.yaml.',
    );
  for (const [folder, settings] of isLegacy
    ? legacySettings(groups, isScored)
    : newerSettings(job, includes, isPartial)) {
    const name = ['data', folder, isLegacy ? 'testdata.yaml' : 'test_group.yaml'].filter(Boolean).join('/');
    if (!job.ledger.put(name, asYaml(settings)))
      job.notes.add(`${name} is yours, so it was left as it is. It may not match the subtasks of the shape.`);
  }
}
