import { extname, join, parse } from 'node:path';
import { isFolder } from '../../checker/common/files.js';
import { DEFAULT_SEED } from '../../checker/packages/game/game-package.js';
import { subtasksUpTo, type Package } from '../../checker/judging/package.js';
import { Refusal } from '../../checker/common/refusal.js';
import { findSlowest, type Slowest } from '../../checker/search/slowest/slowest.js';
import { defineCommand } from './common/command.js';
import { openProblem, SHAPE_OPTIONS } from '../workspace/open-problem.js';
import {
  COUNTEREXAMPLES_FOLDER,
  limitsFrom,
  PROBLEM,
  secondsOption,
  SEED_OPTION,
  SOLUTION,
  SOLUTION_OPTIONS,
  SUBTASK_OPTION,
  textOption,
} from '../options.js';
import { compileErrorReport, findSolution, prepare } from './common/pick-solutions.js';
import { trySaving } from './common/try-saving.js';
import type { Workspace } from '../workspace/workspace.js';
import { writeBesideEarlier } from './common/write-files.js';
import { slowestView, structureInWords } from '../views/terminal/slowest.js';

const DEFAULT_SECONDS = 30;

/** The problem, with a guessed shape if nothing else makes its inputs. Where no guess fits, its own tests are still timed. */
async function searchable(
  workspace: Workspace,
  problem: Package,
  subtask?: string,
): Promise<{ problem: Package; guessedShape?: string }> {
  if (problem.inputs.patterns) return { problem };
  const { guessPackageShape } = await import('../../checker/search/guess/package-shape.js');
  const guess = await guessPackageShape(workspace.runner, problem, { subtask });
  if (typeof guess !== 'string') return { problem: guess.problem, guessedShape: guess.file.text };
  workspace.note(
    `No shape could be guessed: ${guess}. So only the tests are tried. To search further, write a shape and give it with --shape.`,
  );
  return { problem };
}

/** An `out` with an ending names the file, and any other its folder. A file that is there already is not replaced. */
function save({ best, failure }: Slowest, out: string, name: string): { inputPath?: string; failurePath?: string } {
  const given = isFolder(out) || out.endsWith('/') ? '' : extname(out);
  const [stem, ending] = given === '' ? [join(out, name), '.in'] : [out.slice(0, -given.length), given];
  const write = (path: string, input: Uint8Array): string => writeBesideEarlier(path, { [ending]: input }) + ending;
  return {
    inputPath: best && write(stem, best.input),
    failurePath: failure && write(`${stem}-failure`, failure.input),
  };
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .positional('solution', { ...SOLUTION, demandOption: true })
      .options({
        seconds: secondsOption(`How long to search (default: ${DEFAULT_SECONDS})`),
        memory: { type: 'boolean', describe: 'Search for the most memory, not the longest time' },
        out: textOption(`A folder or a file name for the input (default: under ${COUNTEREXAMPLES_FOLDER}/)`),
        seed: { ...SEED_OPTION.seed, describe: 'Another seed draws other inputs' },
        ...SHAPE_OPTIONS,
        ...SUBTASK_OPTION,
        ...SOLUTION_OPTIONS,
      })
      .example('$0 slowest tree.shape mine.cpp', 'Any problem, from its shape')
      .example('$0 slowest hello.zip mine.py --memory', '')
      .example('$0 slowest node-kayles mine.cpp --seconds 120', ''),

  async run(args, workspace) {
    const { seconds = DEFAULT_SECONDS, seed = DEFAULT_SEED } = args;
    const measure = args.memory ? 'memory' : 'time';
    const opened = await openProblem(workspace, args.problem, args, { isTimed: true, makesInputs: true });
    const { manifest } = opened.problem;
    workspace.noteOmissions(opened.problem);
    const subtask = subtasksUpTo(opened.problem, args.subtask ?? manifest.standardSubtask).at(-1)!;
    const entry = findSolution(opened.problem, args.solution, args.language);
    const solution = entry.program.name;
    const { contestants, measured } = await prepare(workspace, [entry], { sanitize: args.sanitize });
    const contestant = contestants[0]!;
    if (!('build' in contestant)) {
      return compileErrorReport(solution, contestant.compileError, { inputPath: null, cpuMs: null, usualCpuMs: null });
    }

    const { problem, guessedShape } = await searchable(workspace, opened.problem, args.subtask);
    const limits = limitsFrom(args, manifest.limits);
    const result = await findSlowest(workspace.runner, problem, contestant.build, {
      subtask,
      limits,
      seconds,
      seed,
      measure,
    });
    const { best, usual, failure } = result;
    if (!best && !failure) {
      workspace.signal.throwIfAborted();
      throw new Refusal(
        result.refused > 0
          ? `the validator refused all ${result.refused} inputs that were made. Check that it agrees with the shape`
          : 'no input was measured: give more --seconds, or a --shape',
      );
    }

    const name = `${parse(solution).name.replace(/^\.+/, '')}-${args.memory ? 'most-memory' : 'slowest'}`;
    const out = args.out ?? join(COUNTEREXAMPLES_FOLDER, manifest.id, '/');
    const { saved, saveError } = trySaving(workspace, 'The input', () => save(result, out, name));
    const isFound = best?.isOverLimit || failure !== undefined;
    return {
      json: {
        ...{ inputPath: saved?.inputPath ?? null, measure, measured, structure: best ? structureInWords(best) : null },
        ...{ cpuMs: best?.cpuMs ?? null, wallMs: best?.wallMs ?? null, memoryKiB: best?.memoryKiB ?? null },
        ...{ atLeast: best?.atLeast ?? false, overLimit: best?.isOverLimit ?? false },
        ...{
          usualCpuMs: usual?.cpuMs ?? null,
          usualMemoryKiB: usual?.memoryKiB ?? null,
          usualTest: usual?.test ?? null,
        },
        failure: failure
          ? { verdict: failure.verdict, message: failure.message, inputPath: saved?.failurePath ?? null }
          : null,
        ...{
          inputs: result.inputs,
          refused: result.refused,
          runs: result.runs,
          seconds: result.seconds,
          seed,
          subtask,
        },
        ...{ guessedShape: guessedShape ?? null, saveError },
      },
      text: slowestView(solution, result, {
        measure,
        limits,
        guessedShape,
        ...saved,
        subtask: manifest.subtasks.length > 1 ? subtask : undefined,
      }),
      status: workspace.signal.aborted ? 130 : saveError !== undefined ? 2 : isFound ? 1 : 0,
    };
  },
});
