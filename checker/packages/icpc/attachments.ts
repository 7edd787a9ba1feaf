/** The files that a package gives to solvers, besides its statement and samples. */
import { isInside } from '../../common/files.js';
import type { Attachment } from '../../judging/package.js';
import type { PackageFolder } from './folder.js';
import { isOwnFile } from './statement-files.js';

const FOLDER = 'attachments';
/** A link to a sample or to a testing tool is common. A link into these would give the problem away. */
const SECRET_FOLDERS = ['data/secret', 'submissions', 'solution'];

export function attachmentsOf(folder: PackageFolder): Attachment[] {
  if (!folder.hasFolder(FOLDER)) return [];
  const secrets = SECRET_FOLDERS.flatMap((name) => folder.realPath(name) ?? []);
  return folder.files(FOLDER).flatMap((file) => {
    const path = isOwnFile(folder, file) ? folder.realPath(file) : undefined;
    if (path !== undefined && !secrets.some((secret) => isInside(secret, path)))
      return [{ name: file.slice(FOLDER.length + 1), path }];
    const why = path === undefined ? 'it does not lead to a file in the package' : 'it is a link to a secret file';
    folder.notes.add(`${file} is not given to solvers: ${why}.`);
    return [];
  });
}
