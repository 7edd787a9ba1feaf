/** The pages and spreadsheets that `camp` or `serve` wrote into a folder. */
import { lstatSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { digest } from '../../common/cache.js';
import { asBuffer, isInside, MIB } from '../../common/files.js';
import { writeWhole } from '../../common/whole-file.js';
import { WrittenFiles } from '../../common/written-files.js';
import { readIfSound, storedText } from '../stored.js';

const RECORD_FILE = '.written.json';
const RECORD = z.object({
  formatVersion: z.literal(1),
  files: z.array(z.object({ path: z.string(), digest: z.string() })),
});

const hashOf = (content: string | Uint8Array): string =>
  digest([typeof content === 'string' ? content : asBuffer(content).toString()]);

export class ResultsFolder extends WrittenFiles {
  /** `unrecorded` gives the paths of our files in a folder that has no record. */
  constructor(folder: string, unrecorded: () => string[] = () => []) {
    const recordPath = join(folder, RECORD_FILE);
    super(folder, {
      maxFileBytes: 256 * MIB,
      hashOf,
      load: () =>
        readIfSound(recordPath, RECORD)
          ?.files.filter(({ path }) => isInside(resolve(folder), resolve(join(folder, path))))
          .map(({ path, digest }) => [path, digest]) ??
        unrecorded().map((path) => [path, hashOf(readFileSync(join(folder, path)))]),
      save(files, replacing) {
        const all = [...replacing, ...files].map(([path, digest]) => ({ path, digest }));
        writeWhole(recordPath, storedText({ files: all }));
      },
    });
  }

  /** Whether we last wrote the file with this text. It may be gone or changed since. */
  wrote(path: string, text: string): boolean {
    return this.hashes.get(path) === hashOf(text);
  }

  /**
   * Writes the files, and removes our earlier ones that are not among them. Returns the paths of the removed.
   * The record goes on holding the paths in `remembered`.
   */
  replaceAll(files: ReadonlyMap<string, string>, remembered: readonly string[] = []): string[] {
    this.write(files);
    const outdated = [...this.hashes.keys()].filter((path) => !files.has(path) && !remembered.includes(path));
    const ours = outdated.filter((path) => this.isAsWritten(path) && lstatSync(join(this.folder, path)).isFile());
    this.remove(...ours);
    this.forget(...outdated);
    return ours;
  }
}
