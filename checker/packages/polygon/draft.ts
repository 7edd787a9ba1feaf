/** The files of the ICPC package, before they are written. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { digest } from '../../common/cache.js';
import { entryName, freeName } from '../icpc/writing.js';

type Content = string | Uint8Array;

/** A name that the ICPC format permits, and that a shell needs no quotes for. */
export const formatName = (name: string): string => entryName(name) || '_';

export function writeInto(folder: string, path: string, content: Content): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content, { mode: /\/(build|run)$/.test(path) ? 0o755 : 0o644 });
}

export class Draft {
  /** For a path of the ICPC package, the user's own name for it. */
  readonly origins = new Map<string, string>();
  private readonly files = new Map<string, Content>();

  add(path: string, content: Content): void {
    this.files.set(path, content);
  }

  /** Adds a file of the user's to a folder, under its own name if it can, and returns the name that it got. */
  copy(folder: string, origin: string, content: Uint8Array): string {
    const name = freeName(formatName(posix.basename(origin)), (one) => {
      const held = this.files.get(`${folder}/${one}`);
      return held !== undefined && !Buffer.from(held).equals(content);
    });
    this.add(`${folder}/${name}`, content);
    this.origins.set(`${folder}/${name}`, origin);
    return name;
  }

  digest(): string {
    return digest([...this.files].flat());
  }

  writeTo(folder: string): void {
    for (const [path, content] of this.files) writeInto(folder, path, content);
  }
}
