import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { isInside } from '../files.js';
import type { Program } from './program.js';

const CODE_TO_INCLUDE = /\.(h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|[mc]?[jt]s)$/i;

export const OUT_OF_REACH = 'in the sandbox, a solution may use only headers and modules in its own folder or below it';

/** Headers and imports are gathered outside the sandbox, so this is what keeps them from being a way to read any file. */
export function mayRead(program: Program, path: string): boolean {
  if (!program.isConfined) return true;
  const real = realpathSync(path);
  return CODE_TO_INCLUDE.test(real) && isInside(realpathSync(dirname(program.path)), real);
}
