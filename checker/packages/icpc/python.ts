/** Which Python runs a package's solutions. The format's tools all use PyPy. */
import { languageOf } from '../../programs/languages/languages.js';
import type { Program } from '../../programs/program.js';
import { hasPypy } from '../../programs/languages/pypy.js';
import type { PackageFolder } from './folder.js';

/** `path` is its place in the package, for one of the package's own submissions. */
export function withPython({ pypySubmissions }: PackageFolder, program: Program, path = ''): Program {
  return (pypySubmissions?.has(path) ?? true) ? { ...program, prefersPypy: true } : program;
}

/** A sentence, if some of these cannot run with the Python that they prefer. */
export function pythonNotes(programs: readonly Program[]): string[] {
  const wantsPypy = programs.some((program) => program.prefersPypy && languageOf(program).id === 'python');
  return wantsPypy && !hasPypy()
    ? [
        'Other judges run Python solutions with PyPy, but pypy3 is not installed here. They may be much slower without it.',
      ]
    : [];
}
