/** The files of one folder of a description, gathered from all over a Polygon package. */
import { posix } from 'node:path';
import type { ExportedFile } from '../description/files.js';
import { entryName, freeName } from '../description/names.js';

export class DraftFolder {
  private readonly byName = new Map<string, ExportedFile>();

  get files(): ExportedFile[] {
    return [...this.byName.values()];
  }

  add(file: ExportedFile): void {
    this.byName.set(file.path, file);
  }

  /** Adds a file of the user's, under its own name if it can. */
  copy(origin: string, content: Uint8Array): ExportedFile {
    const path = freeName(entryName(posix.basename(origin)), (name) => {
      const held = this.byName.get(name);
      return held !== undefined && !Buffer.from(held.content).equals(content);
    });
    const file = { path, content, origin };
    this.add(file);
    return file;
  }
}
