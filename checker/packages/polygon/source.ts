/** The files of a Polygon package, which are only ever read. */
import { existsSync, realpathSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { readSourceText } from '../../programs/sources/source-text.js';
import { isFile, isInside, readLimited } from '../../common/files.js';
import { MAX_FILE_BYTES } from '../description/files.js';
import { POLYGON_MANIFEST } from '../description/names.js';
import { Refusal } from '../../common/refusal.js';

export class PolygonSource {
  readonly notes = new Set<string>();
  private readonly root: string;

  constructor(
    root: string,
    /** As the user named it. */
    readonly place: string,
  ) {
    this.root = realpathSync.native(root);
  }

  has(name: string): boolean {
    return isFile(this.path(name));
  }

  read(name: string): Buffer {
    return this.use(name, (path) => readLimited(path, MAX_FILE_BYTES));
  }

  text(name: string): string {
    return this.use(name, readSourceText).replace(/\r\n?/g, '\n');
  }

  /** A fault in problem.xml. */
  fault(reason: string): Refusal {
    return new Refusal(`${join(this.place, POLYGON_MANIFEST)}: ${reason}`);
  }

  private use<Content>(name: string, read: (path: string) => Content): Content {
    if (!this.has(name)) throw this.fault(`the package needs ${name}, but that file is missing`);
    try {
      return read(this.path(name));
    } catch (error) {
      // The files of a zip lie in a scratch folder, which means nothing to the user.
      throw error instanceof Refusal ? new Refusal(error.message.replace(this.root, () => this.place)) : error;
    }
  }

  private path(name: string): string {
    const path = resolve(this.root, name);
    const isAbsolute = posix.isAbsolute(name) || /^[a-z]:\//i.test(name);
    if (isAbsolute || !isInside(this.root, existsSync(path) ? realpathSync.native(path) : path))
      throw this.fault(`the path ${name} leads out of the package`);
    return path;
  }
}
