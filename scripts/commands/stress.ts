import { join, parse } from 'node:path';
import { DEFAULT_SEED } from '../../checker/game/game-package.js';
import { subtasksUpTo } from '../../checker/package.js';
import { stress, type Counterexample } from '../../checker/stress/stress.js';
import { Subject } from '../../checker/judge/trials.js';
import { commandLine } from '../cli/command-line.js';
import { defineCommand } from '../cli/command.js';
import {
  BUILD_OPTIONS,
  JSON_OPTION,
  limitsFrom,
  numberOption,
  RUN_OPTIONS,
  SEED_OPTION,
  SUBTASK_OPTION,
  textOption,
} from '../cli/options.js';
import { ANSWER_OPTIONS, INTERACTOR_OPTION, SHAPE_OPTIONS } from '../cli/open-problem.js';
import { prepare } from '../cli/pick-solutions.js';
import { readValidInput } from '../cli/read-input.js';
import { openGenerator, openSubject, parseShard, type StressArguments } from '../cli/stress-setup.js';
import { trySaving } from '../cli/try-saving.js';
import { writeBesideEarlier } from '../cli/write-files.js';
import { indented, lines } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';
import {
  counterexampleView,
  describeCoverage,
  describeReach,
  NO_ANSWERS,
  repetitionWarning,
} from '../views/terminal/stress.js';

const DEFAULT_SECONDS = 10;
const DEFAULT_FOLDER = 'counterexamples';

function replayCommand(
  args: StressArguments & { sanitize?: boolean; out?: string },
  inputPath: string,
  usesJudge: boolean,
): string {
  const flags = (values: Record<string, string | number | undefined>): string[] =>
    Object.entries(values).flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}`, String(value)]));
  const { problem, solution, shape, reference, validator, checker, language, out } = args;
  const running = [
    ...flags({ 'time-limit': args.timeLimit, 'memory-limit': args.memoryLimit, language }),
    ...(args.sanitize ? ['--sanitize'] : []),
  ];
  if (usesJudge) return commandLine('judge', problem, solution!, '--tests', inputPath, ...running);
  const judging = flags({
    shape,
    reference,
    validator,
    checker,
    interactor: args.interactor,
    'float-tolerance': args.floatTolerance,
    input: inputPath,
    out,
  });
  return commandLine('stress', problem, ...(solution === undefined ? [] : [solution]), ...judging, ...running);
}

function asJson({
  isAnswered,
  caseIndex,
  data,
  run,
  verdict,
  message,
  working,
  flaky,
  shrinkage,
  batch,
}: Counterexample): object {
  const [input, expected, actual] = [data.input, data.answer, run.output].map((bytes) => Buffer.from(bytes).toString());
  return {
    input,
    expected: isAnswered ? expected : null,
    actual,
    case: caseIndex === undefined ? null : caseIndex + 1,
    verdict,
    explanation: message,
    working,
    flaky,
    shrinkage,
    batch,
  };
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', {
        type: 'string',
        demandOption: true,
        describe: 'A problem; with --reference, the solution instead',
      })
      .positional('solution', {
        type: 'string',
        describe: 'A source file, an executable, or the name of a bundled solution',
      })
      .options({
        seconds: numberOption('seconds', `How long to search (default: ${DEFAULT_SECONDS})`, {
          min: 0,
          max: 1e7,
          whole: false,
        }),
        ...SEED_OPTION,
        shard: { ...textOption('Run only part I of N of the search: I/N'), coerce: parseShard },
        out: textOption(`Where to save a counterexample (default: under ${DEFAULT_FOLDER}/)`),
        input: textOption('Try this one input, and shrink it if it fails'),
        generator: textOption('A program that prints an input, given a seed as its argument'),
        'generator-args': {
          ...textOption("The generator's arguments, with {seed} where the seed goes"),
          implies: 'generator',
        },
        ...SHAPE_OPTIONS,
        ...ANSWER_OPTIONS,
        ...INTERACTOR_OPTION,
        ...SUBTASK_OPTION,
        ...RUN_OPTIONS,
        ...BUILD_OPTIONS,
        ...JSON_OPTION,
      })
      .example('$0 stress treblecross mine.cpp', '')
      .example('$0 stress tree.shape mine.cpp --reference brute.py', 'Any problem, from its shape')
      .example('$0 stress mine.cpp --generator gen.py --reference brute.py', 'Any problem, from a generator'),

  async run(args, workspace) {
    const { seconds = DEFAULT_SECONDS, seed = DEFAULT_SEED, shard } = args;
    const { problem, entry, isLoose, folderName } = await openSubject(workspace, args);
    const limits = limitsFrom(args, problem.manifest.limits);
    const solution = entry.program.name;
    const [{ contestants }, generator, start] = await Promise.all([
      prepare(workspace, [entry], { sanitize: args.sanitize }),
      openGenerator(workspace, problem, limits, args),
      args.input === undefined ? undefined : readValidInput(problem, args.input),
    ]);
    const contestant = contestants[0]!;
    if (!('build' in contestant)) {
      return {
        json: {
          runs: 0,
          distinct: 0,
          cases: 0,
          seconds: 0,
          counterexample: null,
          compileError: contestant.compileError,
        },
        text: lines(`${printable(solution)} does not compile:`, indented(printable(contestant.compileError))),
        status: 1,
      };
    }

    // An input from elsewhere may be larger than the standard subtask allows.
    const usual = start || generator ? undefined : problem.manifest.standardSubtask;
    const subtask = subtasksUpTo(problem, args.subtask ?? usual).at(-1)!;
    const subject = new Subject(workspace.runner, problem, contestant.build, limits, subtask);
    const result = await stress(subject, { seconds, seed, shard, generator, start: start && { input: start } });
    const { coverage, counterexample: found } = result;
    const covered = describeCoverage(
      coverage,
      start || generator ? undefined : problem.inputs.caseWords,
      (shard?.count ?? 1) === 1,
    );
    const summary = {
      runs: coverage.runs,
      distinct: coverage.distinct,
      distinctIsEstimate: coverage.distinctIsEstimate,
      cases: coverage.cases,
      bytes: coverage.bytes,
      seconds: result.seconds,
      seed,
      subtask,
      covered,
      answeredSize: coverage.answeredSize ?? null,
      largestRuns: coverage.largestRuns,
    };

    if (!found) {
      const warning = args.generator && repetitionWarning(args.generator, coverage);
      if (warning) workspace.note(warning);
      if (coverage.runs > 0 && !coverage.hasSeenAnswer && !problem.manifest.isInteractive) workspace.note(NO_ANSWERS);
      const last = problem.manifest.subtasks.at(-1)!.name;
      return {
        json: { ...summary, counterexample: null },
        text: lines(
          `No fault found in ${printable(solution)} in ${result.seconds.toFixed(1)} s: it passed ${covered}.`,
          describeReach(coverage),
          subtask !== last && `That was within the subtask ${subtask}; --subtask ${last} goes further.`,
        ),
        status: workspace.signal.aborted ? 130 : 0,
      };
    }
    const name = parse(solution).name.replace(/^\.+/, '');
    const { saved: stem, saveError } = trySaving(() =>
      writeBesideEarlier(join(args.out ?? join(DEFAULT_FOLDER, folderName), name), {
        '.in': found.data.input,
        ...(found.isAnswered && { '.ans': found.data.answer }),
      }),
    );
    if (stem === undefined) {
      workspace.note(`The counterexample was not saved: ${saveError}. Choose another folder with --out.`);
      const counterexample = { ...asJson(found), inputPath: null, answerPath: null, replay: null };
      return {
        json: { ...summary, counterexample, saveError },
        text: lines(counterexampleView(solution, found, false)),
        status: 1,
      };
    }
    const replay = replayCommand(args, `${stem}.in`, !isLoose && found.isAnswered);
    return {
      json: {
        ...summary,
        counterexample: {
          ...asJson(found),
          inputPath: `${stem}.in`,
          answerPath: found.isAnswered ? `${stem}.ans` : null,
          replay,
        },
      },
      text: lines(
        counterexampleView(solution, found),
        '',
        printable(`Saved as ${stem}.in${found.isAnswered ? ' and .ans' : ''}. Replay it with:\n  ${replay}`),
      ),
      status: 1,
    };
  },
});
