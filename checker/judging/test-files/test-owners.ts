/** Some editors keep the samples of a whole contest in one folder, and name each after its source: A_input0.txt for A.py. */
import { parse } from 'node:path';

export interface TestShare {
  /** The names of the tests that the solution is judged on. */
  readonly tests: readonly string[];
  /** The sources that the other tests are named after. */
  readonly others: readonly string[];
  /** Its tests are named after several sources, so they may be for several problems. */
  readonly isMixed: boolean;
}

const stemOf = (path: string): string => parse(path).name.toLowerCase();

/** `a_1` and `a1` are named after `a`, but `ans` is not. A bare number is a test's own number, so `1` is not named after 1.py. */
function isNamedAfter(name: string, stem: string): boolean {
  if (!name.startsWith(stem)) return false;
  if (name === stem) return !/^\d+$/.test(stem);
  return (/\d$/.test(stem) ? /^[^\p{L}\d]/u : /^\P{L}/u).test(name.slice(stem.length));
}

/**
 * For each solution, the tests that are named after it, and those that are named after no source. A solution with no test of
 * its own, such as a brute force, gets those of the other solutions, or else all.
 * `tests` are names with `/` between their parts, and `sources` are the paths of the programs around them.
 */
export function shareTests(
  tests: readonly string[],
  solutions: readonly string[],
  sources: readonly string[],
): TestShare[] {
  const longestFirst = [...solutions, ...sources].toSorted((one, other) => stemOf(other).length - stemOf(one).length);
  const owners = tests.map((test) => {
    const parts = test.toLowerCase().split('/');
    return longestFirst.find((source) => parts.some((part) => isNamedAfter(part, stemOf(source))));
  });
  const stems = [...new Set(owners.flatMap((owner) => (owner === undefined ? [] : stemOf(owner))))];
  // A_fast.py is a second solution of A, if it has no tests under its whole name.
  const ownStems = solutions.map(
    (solution) =>
      stems.filter((stem) => isNamedAfter(stemOf(solution), stem)).sort((one, other) => other.length - one.length)[0],
  );
  const named = ownStems.filter((stem) => stem !== undefined);
  return ownStems.map((own) => {
    const wanted = own === undefined ? (named.length > 0 ? named : stems) : [own];
    const isOthers = (owner?: string): owner is string => owner !== undefined && !wanted.includes(stemOf(owner));
    return {
      tests: tests.filter((_, index) => !isOthers(owners[index])),
      others: [...new Set(owners.filter(isOthers))],
      isMixed: wanted.length > 1,
    };
  });
}
