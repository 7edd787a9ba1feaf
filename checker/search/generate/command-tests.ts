/** Runs the commands of the setter's list. */
import { Helper, sayingWhere } from '../../judging/judge/helper.js';
import { MIB } from '../../common/files.js';
import { MAX_FILE_BYTES } from '../../packages/icpc/folder.js';
import { withConstants } from '../../packages/icpc/constants.js';
import { preparationLimits } from '../../packages/icpc/input-validators.js';
import { lazily, validatorAt } from '../../packages/icpc/programs.js';
import { describeFault } from '../../judging/package.js';
import { COMMAND_LIST, type ListedCommand } from './command-list.js';
import type { InputCheck } from './input-check.js';
import type { Job } from './job.js';
import { testName, type WantedTest } from './wanted-test.js';

const READY_INPUT = /\.(in|txt)$/i;

interface Source {
  readonly key: string;
  output(args: readonly string[]): Promise<Uint8Array>;
}

async function sourceAt({ runner, files, ledger, faults }: Job, path: string): Promise<Source> {
  const { folder, metadata } = files;
  if (READY_INPUT.test(path))
    return { key: ledger.hashAt(path) ?? '', output: () => Promise.resolve(ledger.read(path)) };
  const program = await validatorAt(runner, folder, metadata, path);
  if ('why' in program) throw folder.fault(path, `cannot be run, because ${program.why}`);
  const limits = { ...preparationLimits(metadata), outputMiB: MAX_FILE_BYTES / MIB };
  const build = lazily(() => Helper.build(runner, 'generator', program, limits));
  let isTriedTwice = false;
  return {
    key: await runner.fingerprint({ ...program, isConfined: false }),
    async output(args) {
      const helper = await build();
      const { output } = await helper.run(new Uint8Array(), args);
      if (isTriedTwice) return output;
      isTriedTwice = true;
      const again = await runner.run(helper.build.fresh ?? helper.build, limits, new Uint8Array(), args);
      if (Buffer.compare(output, again.output) === 0) return output;
      faults.push(
        `${path} printed two different inputs for the same arguments, so its tests cannot be made again. Seed its random numbers from its arguments.`,
      );
      return output;
    },
  };
}

export async function commandTests(
  job: Job,
  commands: readonly ListedCommand[],
  check: InputCheck,
): Promise<WantedTest[]> {
  const sources = new Map<string, Source>();
  for (const path of new Set(commands.map(({ source }) => source))) sources.set(path, await sourceAt(job, path));
  return commands.map(({ line, text, name, source: path, args: typed }) => {
    const source = sources.get(path)!;
    const args = typed.map((arg) => withConstants(arg, job.files.metadata.constants));
    const where = `${COMMAND_LIST}, line ${line} (${text})`;
    return {
      name: testName('own', name),
      key: [source.key, args, check.key],
      async make() {
        const output = await sayingWhere(`${where}: `, source.output(args));
        const validation = await check.validate(output);
        if (validation.kind === 'valid') return output;
        if (validation.kind === 'untidy') {
          job.notes.add(`The inputs from ${path} had stray spaces or line ends, and were tidied.`);
          return validation.clean;
        }
        job.faults.push(
          `${where} gives an input that is not valid, so it was left out: ${describeFault(validation.fault)}`,
        );
        return undefined;
      },
    };
  });
}
