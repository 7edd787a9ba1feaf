import { readLimited, tooLarge } from '../../../checker/common/files.js';
import { describeFault, type Package } from '../../../checker/judging/package.js';
import { Refusal } from '../../../checker/common/refusal.js';
import type { Workspace } from '../../workspace/workspace.js';

const STANDARD_INPUT = 'standard input';

/** yargs turns a lone "-" into an empty string. */
export function inputName(path: string | undefined): string {
  return path === undefined || path === '' || path === '-' ? STANDARD_INPUT : path;
}

export async function readFileOrStdin(
  workspace: Workspace,
  path: string | undefined,
  maxBytes: number,
): Promise<Buffer> {
  if (inputName(path) === path) return readLimited(path, maxBytes);
  if (process.stdin.isTTY) workspace.note('Reading standard input: end it with Ctrl-D.');
  workspace.signal.addEventListener('abort', () => process.stdin.destroy());
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge(STANDARD_INPUT, maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** An input file in clean form. */
export async function readValidInput(problem: Package, path: string): Promise<Uint8Array> {
  const saved = readLimited(path, problem.inputs.maxBytes);
  const validation = await problem.inputs.validate(saved);
  if (validation.kind === 'invalid') throw new Refusal(`${path}, ${describeFault(validation.fault)}`);
  return validation.kind === 'untidy' ? validation.clean : saved;
}
