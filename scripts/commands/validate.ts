import { join } from 'node:path';
import { isFolder, listFiles, readLimited } from '../../checker/files.js';
import { isInputFile } from '../../checker/judge/test-folder.js';
import { describeFault, subtasksUpTo, type Package } from '../../checker/package.js';
import { Refusal } from '../../checker/refusal.js';
import { defineCommand } from '../cli/command.js';
import { JSON_OPTION, PROBLEM, SUBTASK_OPTION } from '../cli/options.js';
import { replaceFile } from '../cli/write-files.js';
import { validationView, type FileValidation } from '../views/terminal/validation.js';

function inputsAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const inputs = listFiles(path).filter(isInputFile);
  if (inputs.length === 0) throw new Refusal(`${path} holds no input: expected files named NAME.in`);
  return inputs.map((file) => join(path, file));
}

async function validateFile(
  problem: Package,
  path: string,
  wanted: readonly string[],
  fix: boolean,
): Promise<FileValidation> {
  const validation = await problem.validate(readLimited(path, problem.maxInputBytes));
  const file = { path, valid: false, fixable: false, fixed: false };
  if (validation.kind === 'invalid')
    return { ...file, ...validation.fault, message: describeFault(validation.fault), subtasks: [] };

  const { subtasks } = validation;
  const fits = `fits ${subtasks.join(', ')}`;
  if (!subtasks.some((name) => wanted.includes(name)))
    return { ...file, message: `too large for ${wanted.at(-1)}: it ${fits}`, subtasks };
  if (validation.kind === 'valid') return { ...file, valid: true, message: fits, subtasks };
  const message = describeFault(validation.fault);
  if (!fix) return { ...file, ...validation.fault, fixable: true, message, subtasks };
  replaceFile(path, validation.clean);
  return { ...file, valid: true, fixed: true, message: `rewritten (${message}); ${fits}`, subtasks };
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .positional('paths', {
        type: 'string',
        array: true,
        demandOption: true,
        describe: 'Input files, or folders of NAME.in',
      })
      .options({
        fix: { type: 'boolean', describe: 'Rewrite files whose only fault is how they were saved' },
        ...SUBTASK_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 validate treblecross tests --fix', ''),

  async run(args, workspace) {
    const problem = await workspace.problem(args.problem);
    const wanted = subtasksUpTo(problem, args.subtask);
    const paths = args.paths.flatMap(inputsAt);
    const files: FileValidation[] = [];
    for (const path of paths) {
      workspace.onProgress({ activity: `Validating ${path}`, share: files.length / paths.length });
      files.push(await validateFile(problem, path, wanted, args.fix ?? false));
    }
    return { json: { files }, text: validationView(files), status: files.every((file) => file.valid) ? 0 : 1 };
  },
});
