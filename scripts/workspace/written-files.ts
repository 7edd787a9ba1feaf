import { lstatSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { digest } from '../../checker/common/cache.js';
import { isInside } from '../../checker/common/files.js';
import { causeOf, Refusal } from '../../checker/common/refusal.js';
import { writeWhole } from '../../checker/common/whole-file.js';

const RECORD_FILE = '.written.json';
const RECORD = z.object({
  formatVersion: z.literal(1),
  files: z.array(z.object({ path: z.string(), digest: z.string() })),
});
type Written = z.infer<typeof RECORD>['files'][number];
type Files = ReadonlyMap<string, string>;

/** Empty if it cannot be read. */
export function textOrNothing(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

const entriesOf = (files: Files): Written[] => [...files].map(([path, text]) => ({ path, digest: digest([text]) }));

/**
 * The files that we wrote into a folder of results, by their paths in it. A mark in each file would not be enough: a coach's
 * copy of a page has the mark too, and a spreadsheet cannot carry one.
 */
export class WrittenFiles {
  private written: readonly Written[];

  /** `unrecorded` gives the files that are ours in a folder that has no record. */
  constructor(
    private readonly folder: string,
    unrecorded: () => Files = () => new Map(),
  ) {
    this.written = this.readRecord() ?? entriesOf(unrecorded());
  }

  /** Whether we last wrote the file with this text, or with any. It may be gone or changed since. */
  has(path: string, text?: string): boolean {
    return this.written.some((one) => one.path === path && (text === undefined || one.digest === digest([text])));
  }

  isAsWritten(path: string): boolean {
    return this.has(path, textOrNothing(join(this.folder, path)));
  }

  /**
   * Writes the files, and removes our earlier ones that are not among them. Returns the paths of the removed.
   * The record goes on holding the paths in `remembered`.
   */
  write(files: Files, remembered: readonly string[] = []): string[] {
    const present = [...entriesOf(files), ...this.written.filter(({ path }) => remembered.includes(path))];
    // Both versions are on record meanwhile, so that after a kill the next run knows each file.
    this.record([...this.written, ...entriesOf(files)]);
    for (const [path, content] of files) writeWhole(join(this.folder, path), content);
    const earlier = [...new Set(this.written.map(({ path }) => path))];
    const stale = earlier.filter((path) => !files.has(path) && this.isAsWritten(path) && !this.isLink(path));
    for (const path of stale) this.remove(join(this.folder, path));
    this.record(present);
    return stale;
  }

  private remove(path: string): void {
    try {
      rmSync(path);
    } catch (error) {
      throw new Refusal(`cannot remove the outdated ${path}: ${causeOf(error)}`);
    }
  }

  private isLink(path: string): boolean {
    return lstatSync(join(this.folder, path)).isSymbolicLink();
  }

  private record(files: readonly Written[]): void {
    writeWhole(join(this.folder, RECORD_FILE), JSON.stringify({ formatVersion: 1, files }));
    this.written = files;
  }

  private readRecord(): Written[] | undefined {
    try {
      const { files } = RECORD.parse(JSON.parse(textOrNothing(join(this.folder, RECORD_FILE))));
      return files.filter(({ path }) => isInside(resolve(this.folder), resolve(join(this.folder, path))));
    } catch {
      return undefined;
    }
  }
}
