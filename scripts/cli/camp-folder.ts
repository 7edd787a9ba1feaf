import { existsSync, lstatSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { digest } from '../../checker/cache.js';
import { STORE_FOLDER } from '../../checker/camp/result-store.js';
import { isInside } from '../../checker/files.js';
import { causeOf, Refusal } from '../../checker/refusal.js';
import { writeWhole } from '../../checker/whole-file.js';
import { FILES } from '../views/camp.js';
import { isUsersFile, requireReplaceable } from './write-pages.js';

const RECORD_FILE = '.written.json';
const RECORD = z.object({
  formatVersion: z.literal(1),
  files: z.array(z.object({ path: z.string(), digest: z.string() })),
});
type Written = z.infer<typeof RECORD>['files'][number];

/**
 * The folder of a camp's results. It keeps a list of what it writes. A mark in each file would not be enough: a coach's
 * copy of a page has the mark too, and a spreadsheet cannot carry one.
 */
export class CampFolder {
  private readonly written: readonly Written[];

  constructor(private readonly out: string) {
    this.written = this.readRecord() ?? this.writtenWithoutRecord();
  }

  /** Called before the work, to refuse early. */
  requireReplaceable(paths: readonly string[]): void {
    const doubtful = paths.filter((path) => existsSync(join(this.out, path)) && !this.isAsWritten(path));
    const changed = doubtful.find((path) => path.endsWith('.csv') && this.written.some((one) => one.path === path));
    if (changed !== undefined)
      throw new Refusal(
        `${join(this.out, changed)} has been changed since camp wrote it. Move it elsewhere to keep it, or add --force to replace it`,
      );
    requireReplaceable(doubtful.map((path) => join(this.out, path)));
  }

  /** Writes the files, and removes those of earlier runs that are not among them. Returns the paths of the removed. */
  write(files: ReadonlyMap<string, string>): string[] {
    const present = [...files].map(([path, content]) => ({ path, digest: digest([content]) }));
    // Both versions are on record meanwhile, so that after a kill the next run knows each file.
    this.record([...this.written, ...present]);
    for (const [path, content] of files) writeWhole(join(this.out, path), content);
    const earlier = [...new Set(this.written.map(({ path }) => path))];
    const stale = earlier.filter((path) => !files.has(path) && this.isAsWritten(path) && !this.isLink(path));
    for (const path of stale) this.remove(join(this.out, path));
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
    return lstatSync(join(this.out, path)).isSymbolicLink();
  }

  private isAsWritten(path: string): boolean {
    const known = this.written.filter((one) => one.path === path).map((one) => one.digest);
    return known.length > 0 && known.includes(digest([this.textOf(path)]));
  }

  /** Empty if it cannot be read. */
  private textOf(path: string): string {
    try {
      return readFileSync(join(this.out, path), 'utf8');
    } catch {
      return '';
    }
  }

  private record(files: readonly Written[]): void {
    writeWhole(join(this.out, RECORD_FILE), JSON.stringify({ formatVersion: 1, files }));
  }

  private readRecord(): Written[] | undefined {
    try {
      const { files } = RECORD.parse(JSON.parse(this.textOf(RECORD_FILE)));
      return files.filter(({ path }) => isInside(resolve(this.out), resolve(join(this.out, path))));
    } catch {
      return undefined;
    }
  }

  /** Release 0.1.0 kept no record. Its scoreboard links to its pages, and its spreadsheet lies beside its stored results. */
  private writtenWithoutRecord(): Written[] {
    if (![STORE_FOLDER, FILES.scoreboard].every((name) => existsSync(join(this.out, name)))) return [];
    const linked = this.textOf(FILES.scoreboard).match(/(?<=href=")students\/[\w-]+\.html(?=")/g) ?? [];
    return [FILES.scores, ...linked.filter((path) => !isUsersFile(join(this.out, path)))]
      .filter((path) => this.textOf(path) !== '')
      .map((path) => ({ path, digest: digest([this.textOf(path)]) }));
  }
}
