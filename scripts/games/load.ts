import { readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { bundleWithShapes } from '../../checker/packages/shape/shape-imports.js';
import { cacheFolder, digest, fillOnce } from '../../checker/common/cache.js';
import { limitsOf, type LoadedGame } from '../../checker/packages/game/game-package.js';
import { GameThreads } from '../../checker/packages/game/threads/threads.js';
import { decode, encode } from '../../checker/packages/game/utf8.js';
import { Helper, helperLimits } from '../../checker/judging/judge/helper.js';
import { ownBuild, ownFile } from '../../checker/common/own-files.js';
import type { Runner, RunnerOptions } from '../../checker/programs/runner.js';
import type { StatementParts } from '../../problem/statement.js';
import { solutionsOf, workerEntry, type GameFiles } from './entries.js';

const WORKER_FILE = 'worker.mjs';

export interface OpenGame extends LoadedGame, AsyncDisposable {
  readonly files: GameFiles;
  statementParts(subtasks?: readonly string[]): Promise<StatementParts>;
  editorial(): Promise<string>;
}

export function catalogueFiles(id: string): GameFiles {
  const moduleIn = (folder: string): string => ownFile(`${folder}/${id}/index.ts`);
  // The catalogue changes only with the judge's own build.
  const version = ownBuild && `${ownBuild.id} ${id}`;
  return {
    problem: moduleIn('problem'),
    solutions: moduleIn('solutions'),
    generators: moduleIn('generators'),
    version,
    isChecked: true,
  };
}

/** The file of a game's worker. A game with a `version` is bundled only once, and any other every time. */
async function bundleWorker(files: GameFiles): Promise<string> {
  let code: Promise<string> | undefined;
  const bundled = (): Promise<string> => (code ??= bundleWithShapes(workerEntry(files), 'esm'));
  const folder = join(cacheFolder(), 'games', digest([files.version ?? (await bundled())]));
  await fillOnce(folder, async (draft) => writeFile(join(draft, WORKER_FILE), await bundled()));
  return join(folder, WORKER_FILE);
}

/** Bundles a game and starts its threads. Its code never runs on the main thread. `runner` is called only if a program is its reference. */
export async function loadGame(files: GameFiles, options: RunnerOptions, runner: () => Runner): Promise<OpenGame> {
  const workerFile = await bundleWorker(files);
  const code = await readFile(workerFile, 'utf8');
  let helper: Promise<Helper> | undefined;
  const runReference = async (input: string): Promise<string> => {
    helper ??= Helper.build(runner(), 'reference', referenceProgram!, helperLimits(limitsOf(description)));
    return decode((await (await helper).run(encode(input))).output);
  };
  const threads = new GameThreads(workerFile, options, runReference);
  const { jobs } = threads;
  const dispose = (): Promise<void> => threads[Symbol.asyncDispose]();
  const description = await jobs.describer.describe().catch(async (error: unknown) => {
    await dispose();
    throw error;
  });
  const solutions = solutionsOf(files, description);
  const referenceProgram = solutions.find(({ program }) => program.name === description.referenceProgram)?.program;
  const textBeside = (module: string, name: string): Promise<string> => readFile(join(dirname(module), name), 'utf8');
  return {
    files,
    jobs,
    description,
    codeDigest: async () => digest([code, ...(referenceProgram ? [await runner().fingerprint(referenceProgram)] : [])]),
    solutions,
    onProgress: options.onProgress,
    freeMemory: () => threads.freeMemory(),
    statementParts: async (subtasks) => ({
      ...(await jobs.describer.statementParts(subtasks)),
      prose: await textBeside(files.problem, 'statement.md'),
    }),
    editorial: async () => `# ${description.title}: editorial\n\n${await textBeside(files.solutions, 'editorial.md')}`,
    [Symbol.asyncDispose]: dispose,
  };
}
