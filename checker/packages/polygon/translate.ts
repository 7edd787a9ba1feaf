/** Translates a Polygon package into a 2025-09 ICPC package in the cache, which stands alone and is never changed. */
import { join } from 'node:path';
import { listInWords } from '../../../problem/text.js';
import { cacheFolder, digest, fillOnce } from '../../common/cache.js';
import { MIB } from '../../common/files.js';
import type { OpenOptions } from '../icpc/folder.js';
import { asYaml } from '../icpc/writing.js';
import type { Runner } from '../../programs/runner.js';
import { layOutData, type PlacedTest } from './data-layout.js';
import { Draft, formatName, writeInto } from './draft.js';
import { readProblem, type PolygonProblem, type PolygonTest } from './problem.js';
import { PolygonSource } from './source.js';
import { addStatements, type Statements } from './statements.js';
import { addSubmissions } from './submissions.js';
import { subtasksOf, type Subtasks } from './subtasks.js';
import { testRecipes, withUnixLineEnds, type TestRecipes } from './tests.js';
import { addValidators, asksForGroup, seemsToGivePoints, type ScoreFile } from './validators.js';

/** Polygon states no limit on output. */
const LEAST_OUTPUT_MIB = 64;

export interface Translation {
  readonly root: string;
  readonly id: string;
  readonly notes: readonly string[];
  /** For a path of the ICPC package, the user's own name for it. */
  readonly origins: ReadonlyMap<string, string>;
  readonly pypySubmissions: ReadonlySet<string>;
  /** Absent if it has no other form without partial points. */
  readonly seemsToGivePoints?: boolean;
}

/** How a sample is shown in the statement, by the ending of its file. */
type Example = Readonly<Record<'in' | 'ans', Buffer>>;

interface TestPlan extends TestRecipes {
  readonly number: number;
  readonly stems: readonly string[];
  readonly example?: Example;
}

function metadataOf(problem: PolygonProblem, { names }: Statements, isScored: boolean): { limits: object } {
  const { timeSeconds, memoryMiB, interactor, url, shortName, outputFile } = problem;
  const metadata = {
    problem_format_version: '2025-09',
    type: [isScored ? 'scoring' : 'pass-fail', ...(interactor ? ['interactive'] : [])],
    name: names,
    // The same for every revision, so that a contest system recognises the problem.
    uuid: digest([url ?? shortName]).replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-8$3-8$4-'),
    ...(outputFile !== undefined && { allow_file_writing: true }),
    // The format wants a limit that is a multiple of the resolution.
    limits: {
      time_limit: timeSeconds,
      ...(timeSeconds % 1 > 0 && { time_resolution: timeSeconds }),
      memory: memoryMiB,
    },
  };
  return metadata;
}

const scoreFileOf = ({ subtasks }: Subtasks): ScoreFile =>
  subtasks.some(({ points }) => points === Infinity) ? 'score.txt' : 'score_multiplier.txt';

function planTests(
  source: PolygonSource,
  recipes: ReadonlyMap<PolygonTest, TestRecipes>,
  placed: readonly PlacedTest[],
  statements: Statements,
): TestPlan[] {
  const samples = [...recipes.keys()].filter(({ isSample }) => isSample);
  return [...recipes].map(([test, own]) => {
    const path = test.isSample ? statements.exampleOf(samples.indexOf(test)) : undefined;
    const read = (ending: string): Buffer => withUnixLineEnds(source.read(path + ending));
    const stems = placed.filter((one) => one.test === test).map(({ stem }) => stem);
    return {
      ...own,
      number: test.number,
      stems,
      ...(path !== undefined && { example: { in: read(''), ans: read('.a') } }),
    };
  });
}

/** Returns the size of the answer. */
async function writeTest(folder: string, { input, answer, stems, example }: TestPlan): Promise<number> {
  const files: Example = { in: await input.make(), ans: await answer.make() };
  for (const ending of ['in', 'ans'] as const) {
    for (const stem of stems) writeInto(folder, `${stem}.${ending}`, files[ending]);
    if (example && example[ending].toString().trimEnd() !== files[ending].toString().trimEnd())
      writeInto(folder, `${stems[0]}.${ending}.statement`, example[ending]);
  }
  return files.ans.length;
}

/** Returns the size of the largest answer. After a failure it starts no more tests, and waits for those under way. */
async function writeTests(runner: Runner, folder: string, plans: readonly TestPlan[]): Promise<number> {
  const failures = new Map<number, unknown>();
  const underWay: Promise<number>[] = [];
  const start = (plan: TestPlan, index: number): Promise<number> | number => {
    if (failures.size > 0) return 0;
    runner.onProgress({ activity: `Making test ${plan.number} of ${plans.length}`, share: index / plans.length });
    underWay.push(writeTest(folder, plan).catch((error: unknown) => (failures.set(index, error), 0)));
    return underWay.at(-1)!;
  };
  const sizes = await runner.schedule.map(plans, start).finally(() => Promise.all(underWay));
  if (failures.size > 0) throw failures.get(Math.min(...failures.keys()));
  return Math.max(...sizes);
}

/** `root` is the folder with problem.xml, and `place` is what the user called the package. */
export async function translatePolygon(
  runner: Runner,
  root: string,
  place: string,
  { withoutPartialPoints }: OpenOptions,
): Promise<Translation> {
  const source = new PolygonSource(root, place);
  const problem = readProblem(source);
  const ownFiles = [problem.inputFile, problem.outputFile].flatMap((name) => name ?? []);
  if (ownFiles.length > 0)
    source.notes.add(
      `problem.xml asks solutions to use ${listInWords(ownFiles)}. Here they must use standard input and output, so a solution that opens such a file fails.`,
    );

  const draft = new Draft();
  const areTaken = (problem.checker ?? problem.interactor) !== undefined && !withoutPartialPoints;
  const seemGiven = seemsToGivePoints(source, problem);
  const subtasks = subtasksOf(source, problem, { areTaken, seemGiven });
  const isPartial = areTaken && subtasks.isScored;
  addValidators(source, problem, draft, isPartial ? scoreFileOf(subtasks) : undefined);
  const pypySubmissions = addSubmissions(source, problem, draft, isPartial && seemGiven);
  for (const path of problem.attachments) draft.copy('attachments', path, source.read(path));
  const statements = addStatements(source, problem, draft);
  const placed = layOutData(problem, subtasks, draft, isPartial, asksForGroup(source, problem));
  const plans = planTests(source, testRecipes(runner, source, problem), placed, statements);
  const metadata = metadataOf(problem, statements, subtasks.isScored);

  const key = digest([
    draft.digest(),
    JSON.stringify(metadata),
    ...plans.flatMap(({ input, answer, stems, example }) => [
      input.key,
      answer.key,
      ...stems,
      ...Object.values(example ?? {}),
    ]),
  ]);
  const id = formatName(problem.shortName);
  // Other tools use the folder's name as the problem's name, and permit only these characters in it.
  const name = id.toLowerCase().replace(/[^a-z0-9]/g, '') || 'problem';
  const entry = await fillOnce(join(cacheFolder(), 'polygon', digest([key, name])), async (top) => {
    const folder = join(top, name);
    draft.writeTo(folder);
    const output = Math.max(LEAST_OUTPUT_MIB, Math.ceil((2 * (await writeTests(runner, folder, plans))) / MIB));
    writeInto(folder, 'problem.yaml', asYaml({ ...metadata, limits: { ...metadata.limits, output } }));
  });
  // Full marks from a checker are what the answer file gets. An interactor has no such measure.
  const hasPlainForm = isPartial && !(seemGiven && problem.interactor);
  return {
    root: join(entry.folder, name),
    id,
    notes: [...source.notes],
    origins: draft.origins,
    pypySubmissions,
    seemsToGivePoints: hasPlainForm ? seemGiven : undefined,
  };
}
