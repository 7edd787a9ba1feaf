import { readLimited, tooLarge } from '../../../checker/common/files.js';
import { describeFault, type PackageInputs, type Package } from '../../../checker/judging/package.js';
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

/** The input in its clean form. `name` says where it came from. */
export async function requireValid(inputs: PackageInputs, name: string, given: Uint8Array): Promise<Uint8Array> {
  const validation = await inputs.validate(given);
  if (validation.kind === 'invalid') throw new Refusal(`${name}, ${describeFault(validation.fault)}`);
  return validation.kind === 'untidy' ? validation.clean : given;
}

export async function readValidInput({ inputs }: Package, path: string): Promise<Uint8Array> {
  return requireValid(inputs, path, readLimited(path, inputs.maxBytes));
}
