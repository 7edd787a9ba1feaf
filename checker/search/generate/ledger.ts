/** The record of which files of a package `generate` wrote. It may change or remove those, and no others. */
import { readdirSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { z } from 'zod';
import { digest } from '../../common/cache.js';
import { readLimited } from '../../common/files.js';
import { MAX_FILE_BYTES, type PackageFolder } from '../../packages/icpc/folder.js';
import { readYaml } from '../../packages/icpc/yaml.js';
import { ifPossible } from '../../common/leftovers.js';
import { DRAFT_PREFIX, writeWhole } from '../../common/whole-file.js';

/** Hidden, since the format tells other tools to skip such names. */
export const LEDGER = 'generators/.generated.json';
const FORMAT_VERSION = 1;
const OWN_PATH = /^(data|input_validators)(\/\w[\w.-]*)+$/;
const STORED = z.object({
  formatVersion: z.literal(
    String(FORMAT_VERSION),
    `expected ${FORMAT_VERSION}: a newer grundy may have written this file`,
  ),
  files: z.record(z.string().regex(OWN_PATH), z.string()),
  /** The hash that a file had before, while it is being replaced. After a kill it may have either. */
  replacing: z.record(z.string().regex(OWN_PATH), z.string()).optional(),
});

export const hashOf = (content: string | Uint8Array): string =>
  digest([typeof content === 'string' ? Buffer.from(content) : content]);

export class Ledger {
  readonly written = new Set<string>();
  readonly removed: string[] = [];
  /** By path, the hash of what was written. A file that has been edited since is the setter's. */
  private readonly recorded: Map<string, string>;
  private readonly onDisk = new Map<string, string>();
  private readonly wanted = new Set<string>();

  constructor(private readonly folder: PackageFolder) {
    const stored = folder.has(LEDGER) ? readYaml(folder, LEDGER, STORED) : undefined;
    this.recorded = new Map(Object.entries(stored?.files ?? {}));
    for (const [path, hash] of Object.entries(stored?.replacing ?? {}))
      if (this.hashAt(path) === hash) this.recorded.set(path, hash);
    this.removeDrafts();
  }

  read(path: string): Buffer {
    return readLimited(this.folder.path(path), MAX_FILE_BYTES);
  }

  hashAt(path: string): string | undefined {
    if (!this.onDisk.has(path) && statSync(this.folder.path(path), { throwIfNoEntry: false })?.isFile())
      this.onDisk.set(path, hashOf(this.read(path)));
    return this.onDisk.get(path);
  }

  /** The file is there, and is not as we wrote it. */
  isSetters(path: string): boolean {
    return this.folder.has(path) && (!this.recorded.has(path) || this.recorded.get(path) !== this.hashAt(path));
  }

  /** A file that we wrote with this content. */
  find(hash: string): string | undefined {
    return [...this.recorded].find(([path, recorded]) => recorded === hash && this.hashAt(path) === hash)?.[0];
  }

  /** The files that we wrote under this name in another case. */
  twinsOf(path: string): string[] {
    const isTwin = (other: string): boolean => other !== path && other.toLowerCase() === path.toLowerCase();
    return [...this.recorded.keys()].filter((other) => isTwin(other) && !this.isSetters(other));
  }

  keep(path: string): void {
    this.wanted.add(path);
  }

  /** Gives false, and writes nothing, if a file of the setter's with other content is in the way. */
  put(path: string, content: string | Uint8Array): boolean {
    const hash = hashOf(content);
    this.keep(path);
    if (this.hashAt(path) === hash) return true;
    if (this.isSetters(path)) return false;
    const earlier = this.hashAt(path);
    // The record comes first, so that there is no moment at which our file would count as the setter's.
    this.save({ [path]: hash }, earlier === undefined ? undefined : { [path]: earlier });
    writeWhole(this.folder.path(path), content);
    this.onDisk.set(path, hash);
    this.recorded.set(path, hash);
    this.written.add(path);
    if (earlier !== undefined) this.save();
    return true;
  }

  /** Requires: the file is not the setter's. */
  remove(path: string): void {
    if (this.folder.has(path)) {
      rmSync(this.folder.path(path));
      this.removed.push(path);
      const parent = dirname(this.folder.path(path));
      if (posix.dirname(path).startsWith('data/secret/') && readdirSync(parent).length === 0) rmdirSync(parent);
    }
    for (const known of this.onDisk.keys()) if (known.toLowerCase() === path.toLowerCase()) this.onDisk.delete(known);
    if (this.recorded.delete(path)) this.save();
  }

  /** What we wrote earlier and that this run has not asked for. */
  unwanted(): string[] {
    return [...this.recorded.keys()].filter((path) => !this.wanted.has(path) && !this.isSetters(path));
  }

  /** A run that was killed may have left half a file, which would keep its folder from being removed. */
  private removeDrafts(): void {
    for (const folder of new Set([LEDGER, ...this.recorded.keys()].map((path) => dirname(this.folder.path(path)))))
      ifPossible(() => {
        for (const name of readdirSync(folder)) if (name.startsWith(DRAFT_PREFIX)) rmSync(join(folder, name));
      });
  }

  private save(coming: Record<string, string> = {}, replacing?: Record<string, string>): void {
    const all = Object.entries({ ...Object.fromEntries(this.recorded), ...coming });
    const files = Object.fromEntries(all.sort(([one], [other]) => (one < other ? -1 : 1)));
    const stored = { formatVersion: FORMAT_VERSION, files, replacing };
    writeWhole(this.folder.path(LEDGER), `${JSON.stringify(stored, null, 2)}\n`);
  }
}
