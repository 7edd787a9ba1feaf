/** An ICPC package on its way into another format. */
import { statSync } from 'node:fs';
import { fileWithConstants } from '../../icpc/constants.js';
import { MAX_FILE_BYTES } from '../../icpc/folder.js';
import type { PackageFiles } from '../../icpc/read-package.js';
import { isOwnFile } from '../../icpc/statement-files.js';
import { readLimited } from '../../../common/files.js';
import type { Limits } from '../../../judging/package.js';
import { Refusal } from '../../../common/refusal.js';
import type { ExportedFile } from '../contents.js';
import type { FormatName } from '../formats.js';

export interface Conversion extends PackageFiles {
  readonly target: FormatName;
  /** The package is in the target's format already, so its settings and expectations are copied as they are. */
  readonly isSameFormat: boolean;
  /** Of the export. */
  readonly isScored: boolean;
  readonly limits: Limits;
  /** What the format cannot keep, a sentence each. */
  readonly notes: Set<string>;
}

export const cannotKeep = ({ folder, target }: Pick<Conversion, 'folder' | 'target'>, what: string): Refusal =>
  new Refusal(`${folder.place} cannot be exported as ${target}: ${what}`);

/** Only 2025-09 has constants, so the other formats get their values. */
export function copyOf({ folder, metadata, target }: Conversion, name: string, path = name): ExportedFile {
  const stats = statSync(folder.path(name), { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw folder.fault(name, `cannot be copied: it is ${stats ? 'not a file' : 'a link to nothing'}`);
  const content =
    target === '2025-09'
      ? readLimited(folder.path(name), MAX_FILE_BYTES)
      : fileWithConstants(folder, metadata.constants, name);
  return { path, content, isExecutable: (stats.mode & 0o100) !== 0 || /\/(build|run)$/.test(name) };
}

/** A file, or all in a folder. */
export function copiesOf(conversion: Conversion, name: string, path = name): ExportedFile[] {
  return conversion.folder
    .files(name)
    .filter((file) => !file.includes('/__pycache__/'))
    .map((file) => copyOf(conversion, file, path + file.slice(name.length)));
}

/** For what people read. A link that leads out of the package could publish any file of the machine. */
export function ownCopiesOf(conversion: Conversion, name: string, path = name): ExportedFile[] {
  const { folder, notes } = conversion;
  return folder.files(name).flatMap((file) => {
    if (isOwnFile(folder, file)) return [copyOf(conversion, file, path + file.slice(name.length))];
    notes.add(`${file} is left out: it is a link that does not lead to a file in the package.`);
    return [];
  });
}

export const textOf = (content: ExportedFile['content']): string => Buffer.from(content).toString();
