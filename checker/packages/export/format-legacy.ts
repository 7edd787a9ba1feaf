import { problemYaml, uuidOf, yamlFile, type Contents, type ExportedFile, type Layout } from './contents.js';
import { dataFiles, documentFiles, placeSubmissions, groupName, totalPoints, validators } from './parts.js';
import {
  folderFor,
  mustFail,
  mustPass,
  noFolderFor,
  overall,
  permittedByGroup,
  untilFailure,
  type Permitted,
} from './permitted-verdicts.js';

/** Accepted solutions use at most a third of the limit, so a limit derived with this is not above the problem's own. */
const TIME_MULTIPLIER = 3;

/** What a legacy package shares with DOMjudge's, which is built on it. */
export function legacyCore(contents: Contents, extraKeys: object): ExportedFile[] {
  const { id, title, limits, outputCheck } = contents;
  const checking = {
    tokens: { validation: 'default', validator_flags: 'case_sensitive' },
    custom: { validation: 'custom' },
    interactive: { validation: 'custom interactive' },
  };
  return [
    problemYaml({
      name: title,
      uuid: uuidOf(id),
      ...extraKeys,
      ...checking[outputCheck.kind],
      limits: { time_multiplier: TIME_MULTIPLIER, memory: limits.memoryMiB, output: limits.outputMiB },
    }),
    { path: '.timelimit', content: `${limits.timeSeconds}\n` },
    ...validators(contents, 'output_validators/validate'),
  ];
}

/** Keys are inherited one by one, so each level sets all that must differ from the one above. */
function scoringAboveGroups({ groups, samples }: Contents): ExportedFile[] {
  const range = `0 ${totalPoints(groups)}`;
  const unscored = { accept_score: 0, range: '0 0', grader_flags: 'first_error' };
  return [
    yamlFile('data/testdata.yaml', { on_reject: 'continue', range, grader_flags: 'ignore_sample' }),
    ...(samples.length > 0 ? [yamlFile('data/sample/testdata.yaml', unscored)] : []),
    yamlFile('data/secret/testdata.yaml', { range, grader_flags: 'first_error accept_if_any_accepted' }),
  ];
}

function groupSettings({ groups, isScored }: Contents): ExportedFile[] {
  return groups.map((group) =>
    yamlFile(`data/secret/${groupName(groups, group)}/testdata.yaml`, {
      on_reject: 'break',
      ...(isScored && { accept_score: group.points, range: `0 ${group.points}`, grader_flags: 'first_error min' }),
      input_validator_flags: group.name,
    }),
  );
}

/** With scores, a solution that passes one group is partially accepted, whatever it does on the others. */
function scoredFolder(byGroup: readonly Permitted[]): string | undefined {
  if (byGroup.every(mustPass) || byGroup.every(mustFail)) return folderFor(overall(byGroup));
  return byGroup.some(mustPass) && byGroup.some(mustFail) ? 'partially_accepted' : undefined;
}

export const timeLimitNote = (seconds: number): string =>
  `The legacy format has no key for the time limit. The file .timelimit holds the limit of ${seconds} s, but problemtools derives its own limit unless you give it -t ${seconds}.`;

export function layOutLegacy(contents: Contents): Layout {
  const { isScored } = contents;
  const { files, leftOut } = placeSubmissions(contents.submissions, (submission) => {
    const byGroup = permittedByGroup(submission, contents.groups);
    const folder = isScored ? scoredFolder(byGroup) : folderFor(untilFailure(byGroup));
    return folder === undefined ? { reason: noFolderFor(overall(byGroup)) } : { folder };
  });
  return {
    files: [
      ...legacyCore(contents, isScored ? { type: 'scoring', grading: { show_test_data_groups: true } } : {}),
      ...documentFiles('problem_statement/problem.en', contents.statement),
      ...dataFiles(contents, '/'),
      ...(isScored ? scoringAboveGroups(contents) : []),
      ...groupSettings(contents),
      ...files,
    ],
    leftOut,
    notes: [timeLimitNote(contents.limits.timeSeconds)],
  };
}
