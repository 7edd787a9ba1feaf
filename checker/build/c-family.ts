/** How the compilers of C and C++ are called. */
import { CAN_PROBE_STACK, shellLimits } from '../run/shell-limits.js';
import type { Language } from './languages.js';
import { BINARY } from './program.js';

/** The older standards are for code from older judges, which calls `gets` or names a variable `size`. */
export function compileWithStandards(language: 'c' | 'c++', others: string[]): Language['compile'] {
  return ({ path, linksStatically, newestStandard }, { main, units }, sanitize) => {
    const linking = linksStatically ? ['-static'] : [];
    const mode = sanitize
      ? ['-O1', '-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all']
      : ['-O2', ...linking];
    // Where the shell limits the stack, this tells a full stack from a bad pointer.
    const probes = CAN_PROBE_STACK && shellLimits().stack < Infinity ? ['-fstack-clash-protection'] : [];
    const inputs = units ? ['-I.', ...units] : [main];
    const rest = [...mode, ...probes, '-DONLINE_JUDGE', '-pthread', '-o', BINARY, '-x', language, ...inputs, '-lm'];
    const standards = new Set(newestStandard === undefined ? others : [newestStandard, ...others]);
    // Only the errors under the first standard are shown.
    return [...standards].map((standard, index) => [
      path,
      `-std=${standard}`,
      ...rest,
      ...(index > 0 ? ['-Wfatal-errors'] : []),
    ]);
  };
}

/**
 * Code for a standard in between fails under the newest for what was removed, and under the oldest for what was not there yet.
 * Those are different errors, unless the code itself asks for the standard.
 */
export const underOldestStandard: Language['secondOpinion'] = (attempts, { files }) => {
  const asksForStandard = files.some(({ content }) => /__cplusplus|__cpp_/.test(Buffer.from(content).toString()));
  return attempts.length > 2 && !asksForStandard ? [...attempts.at(-1)!, '-fsyntax-only'] : undefined;
};
