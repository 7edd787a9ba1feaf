/**
 * Which files of a folder are still as we wrote them, so that we may replace or remove them. Every other file is the user's.
 *
 * A record holds the path and the hash of each file that we wrote. A mark in each file would not be enough: a user's copy or edit
 * has the mark too, and a spreadsheet or a test cannot carry one. The record is saved before a file is written, so wherever a run
 * is killed, the next one knows its own files.
 */
import { lstatSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unlessThrown } from '../../problem/unless-thrown.js';
import { readLimited } from './files.js';
import { causeOf, Refusal } from './refusal.js';
import { writeWhole } from './whole-file.js';

/** By the file's path in the folder. */
export type FileHashes = ReadonlyMap<string, string>;

/** How a record is stored. */
export interface RecordFormat {
  readonly maxFileBytes: number;
  hashOf(content: string | Uint8Array): string;
  /** A file that was being replaced comes twice, first with its earlier hash. */
  load(): Iterable<readonly [path: string, hash: string]>;
  /** `replacing` has the earlier hashes of the files that are about to be replaced. */
  save(files: FileHashes, replacing: FileHashes): void;
}

/** It hashes each file once, so it does not see what the user changes later. */
export class WrittenFiles {
  private readonly recorded = new Map<string, string>();
  private readonly onDisk = new Map<string, string>();

  constructor(
    readonly folder: string,
    private readonly format: RecordFormat,
  ) {
    for (const [path, hash] of format.load()) if (!this.isAsWritten(path)) this.recorded.set(path, hash);
  }

  /** What we last wrote. A file may be gone or changed since. */
  get hashes(): FileHashes {
    return this.recorded;
  }

  read(path: string): Buffer {
    return readLimited(join(this.folder, path), this.format.maxFileBytes);
  }

  /** Undefined if no plain file is there. */
  hashAt(path: string): string | undefined {
    if (!this.onDisk.has(path) && unlessThrown(Error, () => statSync(join(this.folder, path)))?.isFile())
      this.onDisk.set(path, this.format.hashOf(this.read(path)));
    return this.onDisk.get(path);
  }

  isAsWritten(path: string): boolean {
    return this.recorded.has(path) && this.recorded.get(path) === unlessThrown(Refusal, () => this.hashAt(path));
  }

  /** Something is there, if only a link to nothing, and it is not as we wrote it. */
  isUsers(path: string): boolean {
    return unlessThrown(Error, () => lstatSync(join(this.folder, path))) !== undefined && !this.isAsWritten(path);
  }

  /** Requires: none of the files is the user's, unless they have agreed to lose it. */
  write(files: ReadonlyMap<string, string | Uint8Array>): void {
    const after = new Map(this.recorded);
    for (const [path, content] of files) after.set(path, this.format.hashOf(content));
    const replacing = new Map([...this.recorded].filter(([path]) => files.has(path) && this.isAsWritten(path)));
    this.format.save(after, replacing);
    for (const [path, content] of files) {
      writeWhole(join(this.folder, path), content);
      for (const hashes of [this.recorded, this.onDisk]) hashes.set(path, after.get(path)!);
    }
    if (replacing.size > 0) this.format.save(after, new Map());
  }

  /** Requires: none of the files is the user's. They may be gone already. */
  remove(...paths: string[]): void {
    for (const path of paths) {
      try {
        rmSync(join(this.folder, path), { force: true });
      } catch (error) {
        throw new Refusal(`cannot remove the outdated ${join(this.folder, path)}: ${causeOf(error)}`);
      }
      // Where case does not matter, these are all one file.
      for (const known of this.onDisk.keys()) if (known.toLowerCase() === path.toLowerCase()) this.onDisk.delete(known);
    }
    this.forget(...paths);
  }

  /** From now on, whatever is there is the user's. */
  forget(...paths: string[]): void {
    const known = paths.filter((path) => this.recorded.delete(path));
    if (known.length > 0) this.format.save(this.recorded, new Map());
  }
}
