import { statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isInside, MIB } from '../../common/files.js';
import { Refusal } from '../../common/refusal.js';
import { limitBehind } from './shell-limits.js';

const NO_SPACE = /no space left on device|quota exceeded/i;

/** An error from a write to an open file does not say where that file is. */
function isAboutTemporaryFolder({ path }: NodeJS.ErrnoException): boolean {
  if (path !== undefined) return isInside(tmpdir(), path);
  try {
    const { bavail, bsize } = statfsSync(tmpdir());
    return bavail * bsize < 256 * MIB;
  } catch {
    return false;
  }
}

/** An error's message, with the disk or the limit of the shell that is behind it. */
export function explainFault(error: Error): string {
  const { message } = error;
  const noSpace = NO_SPACE.exec(message)?.[0];
  if (noSpace && !(error instanceof Refusal) && isAboutTemporaryFolder(error))
    return `cannot write to ${tmpdir()}: ${noSpace.toLowerCase()}. Free some space, or set TMPDIR to use another place`;
  // A refusal names its own cause. But "file too large" and "too many open files" do not say that the shell set the limit.
  const mayLackCause = !(error instanceof Refusal) || /^cannot .*(file too large|too many open files)/.test(message);
  const limit = mayLackCause ? limitBehind(message) : undefined;
  return limit === undefined ? message : `${message}\nNote: ${limit}.`;
}
