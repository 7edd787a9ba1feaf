/** Output-only tasks: what the inputs are called for solvers, and which of their files is the output for a test. */
import { listInWords } from '../../../problem/text.js';
import { asBuffer, MIB } from '../../common/files.js';
import { causeOf } from '../../common/refusal.js';
import { noOutputFile, type Attachment, type Judgement, type Protocol, type TestData } from '../../judging/package.js';
import type { Build } from '../../programs/build/builder.js';
import { isOutputs } from '../../programs/languages/outputs.js';
import type { RunResult } from '../../programs/run/process.js';
import { withoutBom } from './answer-files.js';
import type { PackageFolder } from './folder.js';
import { outputKeyOf, outputsIn, type OutputFile } from './output-files.js';
import { testsWith, type StoredTest } from './test-data.js';

const NO_RUN = { stop: 'none', exit: { code: 0 }, cpuMs: null, wallMs: 0, memoryKiB: null } as const;

/** Numbered tests get the names that CMS gives them. */
const namesFor = (stem: string): { input: string; output: string } =>
  /^\d+$/.test(stem)
    ? { input: `input_${stem}.txt`, output: `output_${stem}.txt` }
    : { input: `${stem}.in`, output: `${stem}.out` };

export class OutputOnly {
  /** By the name of each secret test. It has its group in front only if two inputs would share it. */
  private readonly stems: ReadonlyMap<string, string>;
  private readonly opened = new WeakMap<Build, Promise<OutputFile[][]>>();

  constructor(
    private readonly folder: PackageFolder,
    private readonly tests: readonly StoredTest[],
  ) {
    const secret = tests.filter(({ name }) => name.startsWith('secret/'));
    const keyFor = ({ name }: StoredTest): unknown => outputKeyOf(`${name}.out`);
    const isAmbiguous = (test: StoredTest): boolean => {
      const alike = secret.filter((other) => keyFor(other) === keyFor(test));
      return alike.length > 1 && testsWith(alike, test.load().input).length < alike.length;
    };
    const needsGroups = secret.some(isAmbiguous);
    this.stems = new Map(
      secret.map(({ name }) => [
        name,
        name
          .split('/')
          .slice(needsGroups ? 1 : -1)
          .join('-'),
      ]),
    );
  }

  get inputs(): Attachment[] {
    const tests = new Map([...this.stems].map(([test, stem]) => [namesFor(stem).input, test]));
    return [...tests].flatMap(([name, test]) => {
      const path = this.folder.realPath(`data/${test}.in`);
      return path === undefined ? [] : { name, path };
    });
  }

  get outputOfTest(): Map<string, string> {
    return new Map([...this.stems].map(([test, stem]) => [test, namesFor(stem).output]));
  }

  get outputs(): string[] {
    return [...new Set(this.outputOfTest.values())];
  }

  /** A program is still run in the usual way. */
  protocol(usual: Protocol): Protocol {
    return {
      ...usual,
      run: async (runner, build, data, limits) => {
        if (!isOutputs(build.program)) return usual.run(runner, build, data, limits);
        const output = await this.outputFor(build, data, limits.outputMiB);
        const isFound = Buffer.isBuffer(output);
        const run: RunResult = { ...NO_RUN, output: isFound ? output : Buffer.alloc(0), stderr: Buffer.alloc(0) };
        return { message: '', ...(isFound ? await usual.check(data, output) : output), run };
      },
    };
  }

  private unusedAmong(files: readonly OutputFile[]): string {
    const keys = new Set([undefined, ...this.outputs.map(outputKeyOf)]);
    const unused = files
      .map(({ path }) => path)
      .filter((path) => !keys.has(outputKeyOf(path)) && !/\binput/.test(path));
    return unused.length > 0 ? `. No test is named like ${listInWords(unused, 3)}` : '';
  }

  private async outputFor(build: Build, { origin, input }: TestData, mostMiB: number): Promise<Buffer | Judgement> {
    const test = origin ?? testsWith(this.tests, input).at(-1)?.name;
    if (test === undefined)
      return { verdict: 'JE', message: "output files can be judged only on the task's own inputs" };
    const stem = this.stems.get(test);
    if (stem === undefined) return { verdict: 'AC', message: 'a sample needs no output' };
    if (!this.opened.has(build)) this.opened.set(build, Promise.all(build.sources.files.map(outputsIn)));
    const wanted = namesFor(stem).output;
    let [all, files]: [OutputFile[], OutputFile[]] = [[], []];
    try {
      all = (await this.opened.get(build)!).flat();
      files = all.filter(({ path }) => outputKeyOf(path) === outputKeyOf(wanted));
      if (files.length === 1 && files[0]!.bytes <= mostMiB * MIB) return asBuffer(withoutBom(await files[0]!.read()));
    } catch (error) {
      // It is all in memory, so the machine cannot be at fault.
      return { verdict: 'WA', message: `the zip cannot be read: ${causeOf(error)}` };
    }
    const names = listInWords(
      files.map(({ path }) => path),
      3,
    );
    if (files.length === 1) return { verdict: 'OLE', message: `${names} is larger than the limit of ${mostMiB} MiB` };
    const message =
      files.length === 0
        ? noOutputFile(wanted) + this.unusedAmong(all)
        : `${names} are for the same input: keep only one`;
    return { verdict: 'WA', message };
  }
}
