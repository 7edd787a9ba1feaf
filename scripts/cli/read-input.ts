import { readLimited, tooLarge } from '../../checker/files.js';
import type { Workspace } from './workspace.js';

export const STANDARD_INPUT = 'standard input';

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
