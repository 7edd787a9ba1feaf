/** Runs a package's generators and its main solution. What each run makes is cached, so a change redoes only what it touches. */
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { split } from 'shlex';
import type { Build } from '../../programs/build/builder.js';
import type { Program } from '../../programs/program.js';
import { cacheFolder, digest, fillOnce } from '../../common/cache.js';
import { MIB, readLimited } from '../../common/files.js';
import { requireAnswer } from '../../judging/judge/answers.js';
import { describeFailure, failureOf } from '../../judging/judge/failures.js';
import { Helper, HelperFault } from '../../judging/judge/helper.js';
import { TestlibInteractor } from '../separate-files/testlib-interactor.js';
import { OnceEach } from '../../common/once-each.js';
import type { Limits } from '../../judging/package.js';
import type { Runner } from '../../programs/runner.js';
import { MAX_FILE_BYTES, writeInto } from '../description/files.js';
import { isPypy, languageIdOf, unsupportedLanguage } from './languages.js';
import type { PolygonProgram, PolygonProblem, PolygonTest } from './problem.js';
import type { PolygonSource } from './source.js';

const LEAST_SECONDS = 30;
const LEAST_MEMORY_MIB = 2048;
const MADE = 'made';

type Files = readonly (readonly [name: string, content: Uint8Array])[];

/** A program that is built when it is first needed. */
interface Maker {
  /** Changes whenever its files do. */
  readonly key: string;
  /** The files that lie beside it. */
  readonly beside: Files;
  helper(): Promise<Helper>;
}

/** Something that can be made. The key is known without making it. */
export interface Makeable<Made> {
  readonly key: string;
  make(): Promise<Made>;
}

export class Makers {
  private readonly makers = new Map<string, Maker>();
  private readonly helpers = new OnceEach<string, Helper>();
  private readonly runs = new OnceEach<string, string>();
  private readonly limits: Limits;

  constructor(
    private readonly runner: Runner,
    private readonly source: PolygonSource,
    private readonly problem: PolygonProblem,
  ) {
    this.limits = {
      timeSeconds: Math.max(LEAST_SECONDS, 3 * problem.timeSeconds),
      memoryMiB: Math.max(LEAST_MEMORY_MIB, problem.memoryMiB),
      outputMiB: MAX_FILE_BYTES / MIB,
    };
  }

  input(test: PolygonTest): Makeable<Buffer> {
    const { source, problem } = this;
    const { number, command, inputPath, fromFile } = test;
    if (command === undefined) throw source.fault(`test ${number} has no file ${inputPath}, and no command to make it`);
    const [name, ...args] = this.wordsOf(test, command);
    const code = problem.executables.find(({ path }) => [posix.parse(path).name, posix.basename(path)].includes(name!));
    if (!code) throw source.fault(`test ${number} is made by ${name}, which is not among the <executables>`);
    const generator = this.makerOf('generator', code, problem.resources);

    const siblings = problem.tests.filter((one) => one.command === command && one.fromFile !== undefined);
    const wanted = fromFile === undefined ? [] : siblings.map((one) => one.fromFile!);
    const key = digest([generator.key, JSON.stringify([args, wanted])]);
    const task = `test ${number} (${command})`;
    const make = async (): Promise<Buffer> => {
      const helper = await generator.helper();
      const entry = await this.cached(key, task, (draft) =>
        this.runAmong(helper, generator.beside, new Uint8Array(), args, (folder, printed) => {
          if (fromFile === undefined) writeInto(draft, MADE, printed);
          for (const file of wanted) {
            // Polygon takes "7", "07" and "007" for the same test.
            const path = ['', '0', '00'].map((zeros) => join(folder, zeros + file)).find((one) => existsSync(one));
            if (path === undefined) throw new HelperFault(`${helper.title} wrote no file ${file}`);
            writeInto(draft, `${MADE}-${file}`, readLimited(path, MAX_FILE_BYTES));
          }
        }),
      );
      return readFileSync(join(entry, fromFile === undefined ? MADE : `${MADE}-${fromFile}`));
    };
    return { key: digest([key, fromFile ?? '']), make };
  }

  answer(test: PolygonTest, input: Makeable<Uint8Array>): Makeable<Buffer> {
    const { source, problem } = this;
    const code = problem.solutions.find(({ tag }) => tag === 'main');
    if (!code) throw source.fault(`test ${test.number} has no answer, and no solution has the tag main to make one`);
    const main = this.makerOf('main solution', code, languageIdOf(code) === 'cpp' ? problem.graders : [], true);
    const interactor = problem.interactor && this.makerOf('interactor', problem.interactor, problem.resources);
    const key = digest([
      main.key,
      interactor?.key ?? '',
      input.key,
      JSON.stringify([problem.inputFile, problem.outputFile]),
    ]);
    const make = async (): Promise<Buffer> => {
      const [bytes, solution, other] = await Promise.all([input.make(), main.helper(), interactor?.helper()]);
      const entry = await this.cached(key, `the answer to test ${test.number}`, async (draft) => {
        const dialogue = other && new TestlibInteractor(this.runner, other);
        const answer = dialogue
          ? requireAnswer(await dialogue.answerBy(solution, bytes))
          : await this.solve(solution, bytes);
        writeInto(draft, MADE, answer);
      });
      return readFileSync(join(entry, MADE));
    };
    return { key, make };
  }

  private solve(solution: Helper, input: Uint8Array): Promise<Uint8Array> {
    const { inputFile, outputFile } = this.problem;
    return this.runAmong(solution, inputFile === undefined ? [] : [[inputFile, input]], input, [], (folder, printed) =>
      outputFile !== undefined && existsSync(join(folder, outputFile))
        ? readLimited(join(folder, outputFile), MAX_FILE_BYTES)
        : printed,
    );
  }

  private wordsOf({ number }: PolygonTest, command: string): string[] {
    try {
      return split(command);
    } catch {
      throw this.source.fault(`the command of test ${number} has a quote that is not closed: ${command}`);
    }
  }

  /** Returns the cache's folder for the key. */
  private cached(key: string, task: string, fill: (draft: string) => Promise<void>): Promise<string> {
    return this.runs.get(key, () =>
      fillOnce(join(cacheFolder(), 'polygon-tests', key), fill).then(
        ({ folder }) => folder,
        (error: unknown) => {
          throw error instanceof HelperFault ? new HelperFault(`cannot make ${task}: ${error.message}`) : error;
        },
      ),
    );
  }

  /** Runs it in a new folder that holds these files, and lets `collect` see what it left there. */
  private runAmong<Result>(
    { title, build: usual, limits }: Helper,
    files: Files,
    input: Uint8Array,
    args: readonly string[],
    collect: (folder: string, printed: Uint8Array) => Result,
  ): Promise<Result> {
    return this.runner.withScratchFolder(async (folder) => {
      for (const [name, content] of files) writeInto(folder, name, content);
      const fresh = usual.fresh ?? usual;
      const enter = ['/bin/sh', '-c', 'cd "$0" && exec "$@"', folder];
      const build: Build = { ...fresh, command: (memoryMiB) => [...enter, ...fresh.command(memoryMiB)] };
      const run = await this.runner.run(build, limits, input, args, [folder]);
      const failure = failureOf(run, build, limits);
      if (failure) throw new HelperFault(describeFailure(title, failure));
      return collect(folder, run.output);
    });
  }

  /** With `links`, the source files among `besidePaths` are compiled and linked with the program. Otherwise it includes them. */
  private makerOf(role: string, code: PolygonProgram, besidePaths: readonly string[], links = false): Maker {
    const known = this.makers.get(code.path);
    if (known) return known;
    const { runner, source } = this;
    const language = languageIdOf(code);
    if (language === undefined)
      throw source.fault(`the ${role} ${code.path} cannot be run: ${unsupportedLanguage(code)}`);
    const name = posix.basename(code.path);
    const beside: Files = besidePaths.map((path) => [posix.basename(path), source.read(path)]);
    const files: Files = [...beside, [name, source.read(code.path)]];

    const build = (): Promise<Helper> => {
      const folder = runner.scratchFolder();
      for (const [path, content] of files) writeInto(folder, path, content);
      // A program that is built as a folder finds <testlib.h> and Python modules, but all C++ files in the folder are linked.
      const includesCode = !links && beside.some(([path]) => /\.(c|cc|cpp)$/.test(path));
      const isFolder = language === 'python' || (['c', 'cpp'].includes(language) && !includesCode);
      const where = isFolder ? { path: folder, entry: name } : { path: join(folder, name) };
      const program: Program = { name: code.path, language, prefersPypy: isPypy(code), ...where };
      return Helper.build(runner, role, program, this.limits);
    };
    const maker = { key: digest(files.flat()), beside, helper: () => this.helpers.get(code.path, build) };
    this.makers.set(code.path, maker);
    return maker;
  }
}
