import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { ifPossible } from './leftovers.js';
import { causeOf, Refusal } from './refusal.js';

export const DRAFT_PREFIX = '.grundy-draft-';

type Content = string | Uint8Array;

interface WriteOptions {
  /** For a new file. */
  readonly mode?: number;
  /** It is on disk when the call returns, so not even a power cut loses it. */
  readonly isDurable?: boolean;
}

/** The draft takes the mode of the file that it replaces, and its owner where we may give files away. */
function writeDraft(
  draft: string,
  content: Content,
  earlier: fs.Stats | undefined,
  { mode, isDurable }: WriteOptions,
): void {
  // Some disks report errors only at a flush, so flush before the old file is replaced.
  fs.writeFileSync(draft, content, { flag: 'wx', mode, flush: isDurable ?? earlier !== undefined });
  if (!earlier) return;
  fs.chmodSync(draft, earlier.mode);
  if (process.getuid?.() === 0) fs.chownSync(draft, earlier.uid, earlier.gid);
}

interface Draft {
  readonly path: string;
  readonly draft: string;
  readonly target: string;
  readonly isNew: boolean;
}

function writing(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw new Refusal(`cannot write ${path}: ${causeOf(error)}`);
  }
}

const missingFolders = (folder: string): string[] =>
  fs.existsSync(folder) ? [] : [...missingFolders(dirname(folder)), folder];

/**
 * Writes all the files whole, or throws a `Refusal` and leaves the place as it was: none is put in place until all are on the
 * disk. A link is followed, and stays a link. The usual libraries for this take a short write on a full disk for success.
 */
export function writeAllOrNone(
  files: Iterable<readonly [path: string, content: Content]>,
  options: WriteOptions = {},
): void {
  const drafts: Draft[] = [];
  const newFolders: string[] = [];
  const prepare = (path: string, content: Content): void => {
    const earlier = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must not be replaced by a file.
    if (earlier && !earlier.isFile()) return fs.writeFileSync(path, content);
    const target = earlier ? fs.realpathSync(path) : path;
    if (earlier) fs.accessSync(target, fs.constants.W_OK);
    newFolders.push(...missingFolders(dirname(target)));
    makeFolder(dirname(target));
    const draft = join(dirname(target), DRAFT_PREFIX + randomUUID());
    drafts.push({ path, draft, target, isNew: !earlier });
    writeDraft(draft, content, earlier, options);
  };
  let placed = 0;
  try {
    for (const [path, content] of files) writing(path, () => prepare(path, content));
    for (const { path, draft, target } of drafts)
      writing(path, () => {
        fs.renameSync(draft, target);
        placed++;
        if (options.isDurable) flushFolder(dirname(target));
      });
  } catch (error) {
    for (const { draft } of drafts.slice(placed)) ifPossible(() => fs.unlinkSync(draft));
    for (const { target, isNew } of drafts.slice(0, placed)) if (isNew) ifPossible(() => fs.unlinkSync(target));
    for (const folder of newFolders.reverse()) ifPossible(() => fs.rmdirSync(folder));
    throw error;
  }
}

export function writeWhole(path: string, content: Content, options: WriteOptions = {}): void {
  writeAllOrNone([[path, content]], options);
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
