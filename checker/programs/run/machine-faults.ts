/** Faults of the machine, which are never a solution's verdict. Those from the limits of the shell are in shell-limits.ts. */
import { statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isInside, MIB } from '../../common/files.js';
import { Refusal } from '../../common/refusal.js';
import type { RunResult } from './process.js';
import { limitBehind } from './shell-limits.js';

/** The largest file that a compiler may write. */
export const MAX_FILE_MIB = 256;

/** The fault of the machine that ended a run, if there was one. */
export function machineFaultOf({ stop, wallMs }: RunResult): string | undefined {
  if (stop === 'busy')
    return `the machine is too busy: the program waited for a free core for most of ${Math.round(wallMs / 1000)} s`;
  return stop === 'machine-memory' ? 'the machine ran out of memory, and ended the program' : undefined;
}

/** The words in which an error says that a disk is full. */
export const fullDiskIn = (error: string): string | undefined =>
  /no space left on device|(disk )?quota exceeded/i.exec(error)?.[0].toLowerCase();

export function isShortOfSpace(folder: string): boolean {
  try {
    const { bavail, bsize, files, ffree } = statfsSync(folder);
    return bavail * bsize < MAX_FILE_MIB * MIB || (files > 0 && ffree < 100);
  } catch {
    return false;
  }
}

export const TMPDIR_ADVICE = 'Free some space, or set TMPDIR to use another place';

/** An error from a write to an open file does not say where that file is. */
const isAboutTemporaryFolder = ({ path }: NodeJS.ErrnoException): boolean =>
  path === undefined ? isShortOfSpace(tmpdir()) : isInside(tmpdir(), path);

/** An error's message, with the disk or the limit of the shell that is behind it. */
export function explainFault(error: Error): string {
  const { message } = error;
  const noSpace = fullDiskIn(message);
  if (noSpace && !(error instanceof Refusal) && isAboutTemporaryFolder(error))
    return `cannot write to ${tmpdir()}: ${noSpace}. ${TMPDIR_ADVICE}`;
  // A refusal names its own cause. But "file too large" and "too many open files" do not say that the shell set the limit.
  const mayLackCause = !(error instanceof Refusal) || /^cannot .*(file too large|too many open files)/.test(message);
  const limit = mayLackCause ? limitBehind(message) : undefined;
  return limit === undefined ? message : `${message}\nNote: ${limit}.`;
}
