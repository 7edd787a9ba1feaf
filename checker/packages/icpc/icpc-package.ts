/** Makes a `Package` of a folder in the ICPC problem package format. */
import { join, posix } from 'node:path';
import { isOutputs } from '../../programs/languages/outputs.js';
import { hasPypy } from '../../programs/languages/pypy.js';
import { digest } from '../../common/cache.js';
import { HelperFault } from '../../judging/judge/helper.js';
import type { Package, PackageSolution, Tests } from '../../judging/package.js';
import type { Runner } from '../../programs/runner.js';
import { SHAPE } from '../description/names.js';
import { modelOf } from './answers.js';
import { attachmentsOf } from './attachments.js';
import { MAX_FILE_BYTES, type PackageFolder } from './folder.js';
import { inputValidation } from './input-validators.js';
import { OutputOnly } from './output-only.js';
import { outputValidation } from './output-validators.js';
import { lazily } from './programs.js';
import { pythonNotes } from './python.js';
import { readFolder, type PackageFiles } from './read-package.js';
import { phrasesIn } from './submission-rules.js';
import { readSubmissions } from './submissions.js';
import { deriveTimeLimit, TIMING_SECONDS } from './time-limit.js';

export interface OpenPackage {
  readonly files: PackageFiles;
  /** Their paths in the package. */
  readonly outputValidators: readonly string[];
  /** Enough to validate inputs and check outputs. If the package states no time limit, this has a placeholder. */
  readonly untimed: Package;
  /** With this time limit, or the stated one, or a derived one. Refuses a package that could be misjudged. */
  forJudging(timeSeconds?: number): Promise<Package>;
}

/** The accepted submissions, and those that may be too slow but not wrong. */
function showsGap({ role, program, expected }: PackageSolution): boolean {
  const verdicts = Object.values(expected).flat();
  const isOnlySlow = verdicts.includes('TLE') && !verdicts.includes('WA');
  return !isOutputs(program) && (role !== 'wrong' || isOnlySlow || program.name.startsWith('time_limit_exceeded/'));
}

export async function packageIn(runner: Runner, folder: PackageFolder): Promise<OpenPackage> {
  const files = await readFolder(folder);
  const { metadata, scoring, rules } = files;
  const { parts } = scoring;
  const [inputs, { programs, names: outputValidators, prepare, protocol }] = await Promise.all([
    inputValidation(runner, folder, metadata, parts),
    outputValidation(runner, folder, metadata, scoring, phrasesIn(rules)),
  ]);
  const solutions = readSubmissions(folder, metadata, scoring, rules);
  const tests = parts.flatMap((part) => part.tests);
  const outputOnly = metadata.isOutputOnly ? new OutputOnly(folder, tests) : undefined;
  const attachments = [
    ...new Map([...(outputOnly?.inputs ?? []), ...attachmentsOf(folder)].map((one) => [one.name, one])).values(),
  ];
  const names = new Set(tests.map(({ name }) => name));
  // A validator may include headers or modules from anywhere.
  const contents = lazily(async () => [
    folder.fingerprint(),
    ...(hasPypy() ? ['pypy', ...(folder.pypySubmissions ?? ['all'])] : []),
    ...(await Promise.all(programs.map((program) => runner.fingerprint({ ...program, isConfined: false })))),
  ]);
  const grade: Tests['grade'] = (results) => {
    if (results.length === 0 || results.some(({ name }) => !names.has(name))) return undefined;
    const { fault, total, byPath } = scoring.grade(new Map(results.map((result) => [result.name, result])));
    if (fault !== undefined) throw new HelperFault(fault);
    return { total, bySubtask: new Map(parts.map(({ name, path }) => [name, byPath.get(path) ?? 0])) };
  };

  // A new test lies beside the last of its subtask, and so has that one's settings.
  const folderFor = (subtask: string): string => {
    const part = parts.find(({ name }) => name === subtask)!;
    const groups = part.tests.map(({ name }) => posix.dirname(name));
    return join(folder.place, 'data', groups.includes(part.path) ? part.path : (groups.at(-1) ?? part.path));
  };

  const ownTests: Tests = {
    list: (wanted) =>
      Promise.resolve(
        parts
          .filter(({ name }) => wanted.includes(name))
          .flatMap((part) =>
            part.tests.map((one) => ({
              name: one.name,
              subtask: part.name,
              isSample: one.name.startsWith('sample/'),
              load: () => one.load(),
            })),
          ),
      ),
    grade,
    brokenRules: (name, results) =>
      solutions.find(({ solution }) => solution.program.name === name)?.unmet(results) ?? [],
    folderFor: folder.isWritable ? folderFor : undefined,
  };

  const withLimit = (timeSeconds: number, ...notes: string[]): Package => {
    const problem: Omit<Package, 'model'> = {
      manifest: {
        id: folder.id,
        title: metadata.title,
        limits: { timeSeconds, ...metadata.limits },
        timeMargins: metadata.timeMargins,
        notes: [
          ...folder.notes.lines,
          ...folder.obstacles.phrases.map((what) => `It cannot be judged: ${what}.`),
          ...notes,
        ],
        subtasks: parts.map(({ name, points, isPartial }) => ({ name, points, isPartial, includes: [] })),
        standardSubtask: parts.at(-1)!.name,
        solutions: solutions.map(({ solution }) => ({ ...solution, showsGap: showsGap(solution) })),
        shapePath: folder.has(SHAPE) ? folder.path(SHAPE) : undefined,
        attachments,
        isInteractive: metadata.isInteractive,
        outputFiles: outputOnly?.outputs,
        outputFileOf: outputOnly?.outputOfTest,
        acceptsFolders: true,
        slowMayBeWrong: true,
      },
      inputs: { maxBytes: MAX_FILE_BYTES, ...inputs },
      protocol: outputOnly?.protocol(protocol) ?? protocol,
      tests: ownTests,
      fingerprint: async () => digest([...(await contents()), String(timeSeconds)]),
    };
    return { ...problem, model: modelOf(runner, problem, tests) };
  };

  const untimed = withLimit(metadata.statedSeconds ?? TIMING_SECONDS);
  return {
    files,
    outputValidators,
    untimed,
    async forJudging(timeSeconds = metadata.statedSeconds) {
      folder.requireJudgeable();
      await prepare();
      const notes = pythonNotes(solutions.map(({ solution }) => solution.program));
      if (timeSeconds !== undefined) return withLimit(timeSeconds, ...notes);
      const { seconds, note } = await deriveTimeLimit(runner, untimed, metadata, solutions);
      return withLimit(seconds, ...notes, note);
    },
  };
}
