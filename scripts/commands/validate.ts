import { resolve } from 'node:path';
import { readLimited } from '../../checker/common/files.js';
import { inputFilesAt } from '../../checker/judging/test-files/find-tests.js';
import { describeFault, subtasksUpTo, type Package } from '../../checker/judging/package.js';
import { Refusal } from '../../checker/common/refusal.js';
import { writeWhole } from '../../checker/common/whole-file.js';
import { defineCommand } from './common/command.js';
import { openProblem, SHAPE_OPTIONS } from '../workspace/open-problem.js';
import { HELPER_OPTIONS, PROBLEM, SUBTASK_OPTION } from '../options.js';
import { validationView, type FileValidation } from '../views/terminal/validation.js';

interface Input {
  readonly path: string;
  read(): Uint8Array;
  /** Absent if the input is not one of the user's files. */
  readonly rewrite?: (clean: Uint8Array) => void;
}

async function ownInputs(problem: Package): Promise<Input[]> {
  const tests = await problem.tests.list(subtasksUpTo(problem));
  return tests.map((test) => ({ path: test.name, read: () => test.load().input }));
}

function inputsAt(problem: Package, place: string): Input[] {
  return inputFilesAt(place).map((path) => ({
    path,
    read: () => readLimited(path, problem.inputs.maxBytes),
    rewrite: (clean) => writeWhole(path, clean),
  }));
}

async function validateFile(
  problem: Package,
  input: Input,
  wanted: readonly string[],
  fix: boolean,
): Promise<FileValidation> {
  const { path, rewrite } = input;
  const validation = await problem.inputs.validate(input.read());
  const file = { path, valid: false, fixable: false, fixed: false };
  if (validation.kind === 'invalid')
    return { ...file, ...validation.fault, message: describeFault(validation.fault), subtasks: [] };

  const { subtasks } = validation;
  const fits = `fits ${subtasks.join(', ')}`;
  if (!subtasks.some((name) => wanted.includes(name)))
    return { ...file, message: `too large for ${wanted.at(-1)}: it ${fits}`, subtasks };
  if (validation.kind === 'valid') return { ...file, valid: true, message: fits, subtasks };
  const message = describeFault(validation.fault);
  if (!fix || !rewrite) return { ...file, ...validation.fault, fixable: rewrite !== undefined, message, subtasks };
  rewrite(validation.clean);
  return { ...file, valid: true, fixed: true, message: `rewritten (${message}); ${fits}`, subtasks };
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .positional('paths', {
        type: 'string',
        array: true,
        describe: "Input files, or folders of tests (default: the problem's own tests)",
      })
      .options({
        fix: { type: 'boolean', describe: 'Rewrite files whose only fault is how they were saved' },
        ...SHAPE_OPTIONS,
        ...SUBTASK_OPTION,
        ...HELPER_OPTIONS,
      })
      .example('$0 validate treblecross tests --fix', ''),

  async run(args, workspace) {
    const { problem } = await openProblem(workspace, args.problem, args);
    if (problem.manifest.lacksTests && !args.paths?.length)
      throw new Refusal(`name the files or folders to check: validate ${args.problem} tests/`);
    workspace.noteOmissions(problem);
    if (!problem.inputs.hasValidator)
      throw new Refusal(`${problem.manifest.id} has no input validator that can be run here`);
    const wanted = subtasksUpTo(problem, args.subtask);
    const inputs: Input[] = [];
    for (const place of args.paths?.length ? args.paths : [args.problem])
      inputs.push(...(resolve(place) === resolve(args.problem) ? await ownInputs(problem) : inputsAt(problem, place)));
    const files: FileValidation[] = [];
    for (const input of inputs) {
      workspace.onProgress({ activity: `Validating ${input.path}`, share: files.length / inputs.length });
      files.push(await validateFile(problem, input, wanted, args.fix ?? false));
    }
    return {
      json: { files, notes: problem.manifest.notes },
      text: validationView(files),
      status: files.every((file) => file.valid) ? 0 : 1,
    };
  },
});
