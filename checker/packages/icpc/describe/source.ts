/** An ICPC package that is being described, and copies of its files. */
import { statSync } from 'node:fs';
import { posix } from 'node:path';
import type { FormatWishes } from '../../description/description.js';
import type { PackageFile } from '../../description/files.js';
import { fileWithConstants } from '../constants.js';
import type { PackageFiles } from '../read-package.js';
import { isOwnFile } from '../statement-files.js';

export interface IcpcSource extends PackageFiles {
  readonly wishes: FormatWishes;
  /** For the user, a sentence each. */
  readonly notes: Set<string>;
}

export function copyOf({ folder, metadata, wishes }: IcpcSource, name: string, path = name): PackageFile {
  const stats = statSync(folder.path(name), { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw folder.fault(name, `cannot be copied: it is ${stats ? 'not a file' : 'a link to nothing'}`);
  const isUnchanged = wishes.hasConstants || metadata.constants.size === 0;
  const content = isUnchanged ? { storedAt: folder.path(name) } : fileWithConstants(folder, metadata.constants, name);
  return { path, content, isExecutable: (stats.mode & 0o100) !== 0 || /\/(build|run)$/.test(name) };
}

/** A file, or all in a folder. Their paths start with `path` in place of `name`. */
export function copiesOf(source: IcpcSource, name: string, path = name): PackageFile[] {
  return source.folder
    .files(name)
    .filter((file) => !file.includes('/__pycache__/'))
    .map((file) => copyOf(source, file, posix.join(path, posix.relative(name, file))));
}

/** For what people read. A link that leads out of the package could publish any file of the machine. */
export function ownCopiesOf(source: IcpcSource, name: string, path = name): PackageFile[] {
  const { folder, notes } = source;
  return folder.files(name).flatMap((file) => {
    if (isOwnFile(folder, file)) return [copyOf(source, file, posix.join(path, posix.relative(name, file)))];
    notes.add(`${file} is left out: it is a link that does not lead to a file in the package.`);
    return [];
  });
}
