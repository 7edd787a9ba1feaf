import { batchProtocol } from '../protocol/batch.js';
import type { Package, Protocol } from '../package.js';

/** On the tests of these names, which have no answer, only a crash or a limit fails a solution. */
export function withUnchecked(problem: Package, names: readonly string[]): Package {
  const { protocol } = problem;
  const unchecked = new Set<string | undefined>(names);
  const alone = batchProtocol({ ...protocol, check: () => Promise.resolve({ verdict: 'AC' }) });
  const run: Protocol['run'] = (runner, build, data, limits) =>
    (unchecked.has(data.origin) ? alone : protocol).run(runner, build, data, limits);
  return { ...problem, protocol: { ...protocol, run } };
}
