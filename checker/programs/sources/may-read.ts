import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { isInside } from '../../common/files.js';
import { belongsTo, ownFolderOf } from '../sandbox/own-folder.js';
import type { Program } from '../program.js';

const CODE_TO_INCLUDE = /\.(h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|[mc]?[jt]s)$/i;
/** A problem's programs share code across its folders, such as `../testlib.h`, and may use installed packages. */
const CODE_FOR_HELPERS = /\.(c|cc|cpp|cxx|c\+\+|[jt]sx)$|\/node_modules\//i;

export const OUT_OF_REACH =
  'in the sandbox, a solution may use only headers and modules in its own folder or below it, and a helper only source code and the files of its own folder';

/** Headers and imports are gathered outside the sandbox, so this is what keeps them from being a way to read any file. */
export function mayRead(program: Program, path: string): boolean {
  if (!program.isConfined) return true;
  const real = realpathSync(path);
  if (!program.isHelper) return CODE_TO_INCLUDE.test(real) && isInside(realpathSync(dirname(program.path)), real);
  if (CODE_TO_INCLUDE.test(real) || CODE_FOR_HELPERS.test(real)) return true;
  const folder = ownFolderOf(program.path);
  return folder !== undefined && belongsTo(folder, real);
}
