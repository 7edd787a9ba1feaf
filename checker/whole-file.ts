import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, Refusal } from './refusal.js';

export const DRAFT_PREFIX = '.grundy-draft-';

interface WriteOptions {
  /** For a new file. */
  readonly mode?: number;
  /** It is on disk when the call returns, so not even a power cut loses it. */
  readonly isDurable?: boolean;
}

/** The draft takes the mode of the file that it replaces, and its owner where we may give files away. */
function writeDraft(
  draft: string,
  content: string | Uint8Array,
  earlier: fs.Stats | undefined,
  { mode, isDurable }: WriteOptions,
): void {
  // Some disks report errors only at a flush, so flush before the old file is replaced.
  fs.writeFileSync(draft, content, { flag: 'wx', mode, flush: isDurable ?? earlier !== undefined });
  if (!earlier) return;
  fs.chmodSync(draft, earlier.mode);
  if (process.getuid?.() === 0) fs.chownSync(draft, earlier.uid, earlier.gid);
}

/**
 * Writes a file whole, or throws a `Refusal` and leaves the place as it was. A link is followed, and stays a link.
 * The usual libraries for this take a short write on a full disk for success.
 */
export function writeWhole(path: string, content: string | Uint8Array, options: WriteOptions = {}): void {
  let draft: string | undefined;
  try {
    const earlier = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must not be replaced by a file.
    if (earlier && !earlier.isFile()) return fs.writeFileSync(path, content);
    const target = earlier ? fs.realpathSync(path) : path;
    if (earlier) fs.accessSync(target, fs.constants.W_OK);
    else makeFolder(dirname(target));
    draft = join(dirname(target), DRAFT_PREFIX + randomUUID());
    writeDraft(draft, content, earlier, options);
    fs.renameSync(draft, target);
    if (options.isDurable) flushFolder(dirname(target));
  } catch (error) {
    if (draft !== undefined && fs.existsSync(draft)) fs.rmSync(draft);
    throw new Refusal(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** Puts the folder's list of names on disk. */
export function flushFolder(folder: string): void {
  const descriptor = fs.openSync(folder, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** With the folders above it. Node's own `recursive` reports a read-only or full disk as "no such file or directory". */
export function makeFolder(folder: string, mode?: number): void {
  if (fs.existsSync(folder)) return;
  makeFolder(dirname(folder), mode);
  try {
    fs.mkdirSync(folder, { mode });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}
