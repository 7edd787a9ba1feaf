/** Makes a `Package` of a folder or zip in the ICPC problem package format. */
import type { Package } from '../package.js';
import type { Runner } from '../run/runner.js';
import { withAnswers } from './answers.js';
import { PackageFolder } from './folder.js';
import { groupScoring } from './group-scoring.js';
import { inputValidation } from './input-validators.js';
import { legacyScoring } from './legacy-scoring.js';
import { readManifest, type Manifest } from './manifest.js';
import { outputValidation } from './output-validators.js';
import { lazily, withIncluded } from './programs.js';
import { passOrFail, topGroup, type Scoring } from './scoring.js';
import { readSubmissions } from './submissions.js';
import { MAX_TEST_BYTES, readTestData } from './test-data.js';
import { deriveTimeLimit, TIMING_SECONDS } from './time-limit.js';

export interface OpenPackage {
  /** Enough to validate inputs and check outputs. Where the package states no time limit, it has a stand-in. */
  readonly untimed: Package;
  /** With this time limit, or the stated one, or a derived one. Refuses a package that could be misjudged. */
  forJudging(timeSeconds?: number): Promise<Package>;
}

function readScoring(folder: PackageFolder, manifest: Manifest): Scoring {
  const data = readTestData(folder, manifest);
  const secret = topGroup(data, 'secret');
  // Tests from elsewhere still need a subtask to be in.
  if (data.items.length === 0) return passOrFail({ ...data, items: [{ ...data, name: 'secret' }] });
  if (!manifest.isScored || !secret) return passOrFail(data);
  return manifest.isLegacy ? legacyScoring(folder, manifest, data) : groupScoring(folder, data, secret);
}

export async function openPackage(runner: Runner, place: string): Promise<OpenPackage> {
  const folder = await PackageFolder.open(runner, place);
  const manifest = readManifest(folder);
  const scoring = readScoring(folder, manifest);
  const { parts } = scoring;
  if (folder.hasFolder('static_validator')) folder.obstacles.add('static validators are not supported');
  const [inputs, { isCustom, prepare, ...outputs }] = await Promise.all([
    inputValidation(runner, folder, manifest, parts),
    outputValidation(runner, folder, manifest, scoring),
  ]);
  const solutions = readSubmissions(folder, manifest, scoring, isCustom);
  const cases = parts.flatMap((part) => part.cases);
  const names = new Set(cases.map(({ name }) => name));

  const withLimit = (timeSeconds: number, ...notes: string[]): Package => {
    const problem: Omit<Package, 'answer'> = {
      id: folder.id,
      title: manifest.title,
      limits: { timeSeconds, ...manifest.limits },
      timeMargins: manifest.timeMargins,
      notes: [...folder.notes, ...[...folder.obstacles].map((what) => `It cannot be judged: ${what}.`), ...notes],
      fingerprint: lazily(() => Promise.resolve(folder.fingerprint())),
      maxInputBytes: MAX_TEST_BYTES,
      subtasks: parts.map(({ name, points, isPartial }) => ({ name, points, isPartial })),
      standardSubtask: parts.at(-1)!.name,
      grade: (outcomes) =>
        outcomes.length > 0 && outcomes.every(({ name }) => names.has(name))
          ? scoring.grade(new Map(outcomes.map((outcome) => [outcome.name, outcome])))
          : undefined,
      solutions,
      complete: (program) => withIncluded(folder, program),
      tests: (wanted) =>
        Promise.resolve(
          parts
            .filter(({ name }) => wanted.includes(name))
            .flatMap((part) =>
              part.cases.map((one) => ({ name: one.name, subtask: part.name, load: () => one.load() })),
            ),
        ),
      ...inputs,
      ...outputs,
    };
    return withAnswers(runner, problem, cases);
  };

  const untimed = withLimit(manifest.statedSeconds ?? TIMING_SECONDS);
  return {
    untimed,
    async forJudging(timeSeconds = manifest.statedSeconds) {
      folder.requireJudgeable();
      await prepare();
      if (timeSeconds !== undefined) return withLimit(timeSeconds);
      const { seconds, note } = await deriveTimeLimit(runner, untimed, manifest, solutions);
      return withLimit(seconds, note);
    },
  };
}
