import {
  problemYaml,
  uuidOf,
  yamlFile,
  type Contents,
  type ExportedFile,
  type Layout,
  type ExportedSolution,
} from './contents.js';
import { dataFiles, documentFiles, placeSubmissions, groupName, totalPoints, validators, type Place } from './parts.js';
import {
  folderFor,
  mustFail,
  mustPass,
  noFolderFor,
  overall,
  permittedByGroup,
  union,
  type Permitted,
} from './permitted-verdicts.js';
import { asValid2025 } from './rules-2025-09.js';

/** The format runs on past the first failure, where any solution may also crash or time out. */
const LATER_VERDICTS: Permitted = ['AC', 'TLE', 'RTE'];

/** BAPCtools runs JavaScript with `js24`, and reads other settings only from the folder that holds the package. */
const BAPCTOOLS_LANGUAGES = `javascript: { compile: 'node --check {files}', run: 'node "{mainfile}"' }`;

function placeOf(submission: ExportedSolution, { groups, outputCheck }: Contents): Place {
  const verdicts = overall(permittedByGroup(submission, groups));
  if (outputCheck.kind === 'interactive' && submission.role === 'wrong' && verdicts.includes('TLE'))
    return { reason: 'it may time out by waiting for the judge, which this format counts as a judge error' };
  const folder = folderFor(verdicts);
  if (folder !== undefined) return { folder };
  if (!mustFail(verdicts)) return { reason: noFolderFor(verdicts) };
  return { folder: verdicts.includes('WA') ? 'rejected' : 'brute_force' };
}

/** The time limit is the problem's own, so failing solutions must not be used to derive it. */
function expectationsOf(submission: ExportedSolution, { groups }: Contents): object {
  const byGroup = permittedByGroup(submission, groups).map((verdicts, index): [string, object] => [
    `secret/${groupName(groups, groups[index]!)}`,
    {
      permitted: mustPass(verdicts) ? verdicts : union([verdicts, LATER_VERDICTS]),
      ...(mustFail(verdicts) && !groups[index]!.hasLostTests && { required: verdicts }),
      use_for_time_limit: false,
    },
  ]);
  return { use_for_time_limit: false, ...Object.fromEntries(byGroup) };
}

function submissionsYaml(contents: Contents): ExportedFile {
  const expectations: Record<string, object> = {};
  for (const submission of contents.submissions) {
    const place = placeOf(submission, contents);
    if ('reason' in place) continue;
    const key = `${place.folder}/${submission.files[0]!.path.split('/')[0]}`;
    const verdicts = overall(permittedByGroup(submission, contents.groups));
    if (submission.role === 'reference' && mustPass(verdicts)) expectations[key] = { model_solution: true };
    if (mustPass(verdicts)) continue;
    // Only an entry under the folder's own name can widen what the folder permits.
    if (folderFor(verdicts) !== undefined)
      expectations[place.folder] = {
        permitted: union([verdicts, LATER_VERDICTS]),
        required: verdicts,
        use_for_time_limit: false,
      };
    expectations[key] = expectationsOf(submission, contents);
  }
  return yamlFile('submissions/submissions.yaml', expectations);
}

function bapctoolsNotes({ isScored }: Contents, submissions: readonly ExportedFile[]): string[] {
  if (isScored) return ['BAPCtools cannot open a scored package. To use BAPCtools, add --pass-fail.'];
  if (!submissions.some(({ path }) => path.endsWith('.js'))) return [];
  return [
    `For BAPCtools to run the .js solutions, add this line to a file languages.yaml beside the package's folder: ${BAPCTOOLS_LANGUAGES}`,
  ];
}

function groupSettings({ groups, samples, outputCheck, isScored }: Contents): ExportedFile[] {
  const comparison = outputCheck.kind === 'interactive' ? undefined : { output_validator_args: ['case_sensitive'] };
  const settings = (folder: string, value: object): ExportedFile =>
    yamlFile(`data/${folder}/test_group.yaml`, { ...value, ...comparison });
  return [
    ...(comparison && samples.length > 0 ? [settings('sample', {})] : []),
    // Unless it is told here, BAPCtools expects any output validator to accept an answer in the other case.
    ...(comparison ? [settings('valid_output', {})] : []),
    ...(isScored ? [settings('secret', { max_score: totalPoints(groups), score_aggregation: 'sum' })] : []),
    ...groups.map((group) =>
      settings(`secret/${groupName(groups, group)}`, {
        ...(isScored && { max_score: group.points, score_aggregation: 'pass-fail' }),
        input_validator_args: [group.name],
      }),
    ),
  ];
}

export function layOut2025(contents: Contents): Layout {
  const { id, title, limits, outputCheck, isScored } = contents;
  const type = isScored ? 'scoring' : 'pass-fail';
  const { files, leftOut } = placeSubmissions(contents.submissions, (submission) => placeOf(submission, contents));
  const description = problemYaml({
    problem_format_version: '2025-09',
    type: outputCheck.kind === 'interactive' ? [type, 'interactive'] : type,
    name: title,
    uuid: uuidOf(id),
    limits: {
      time_limit: limits.timeSeconds,
      // The limit must be a multiple of the resolution, which is otherwise a second.
      ...(!Number.isInteger(limits.timeSeconds) && { time_resolution: limits.timeSeconds }),
      memory: limits.memoryMiB,
      output: limits.outputMiB,
    },
  });
  const valid = asValid2025([
    description,
    ...documentFiles('statement/problem.en', contents.statement),
    ...(contents.editorial ? documentFiles('solution/solution.en', contents.editorial) : []),
    ...dataFiles(contents, '/'),
    ...groupSettings(contents),
    ...validators(contents, 'output_validator'),
    ...files,
    submissionsYaml(contents),
  ]);
  return { files: valid.files, leftOut, notes: [...valid.notes, ...bapctoolsNotes(contents, files)] };
}
