/** The formats' tools warn of two equal tests, unless one is a link to the other. */
import { createHash } from 'node:crypto';
import type { TestData } from '../../judging/package.js';
import type { Contents, Group } from './contents.js';

export const keyOf = ({ input }: TestData): string => createHash('sha256').update(input).digest('hex');

/**
 * Without points, a test that repeats a sample or an earlier test changes no verdict, so it is removed. With points it
 * stays, because failing it loses its own subtask. No group is left empty.
 */
export function withoutRepeats(contents: Contents): Contents {
  if (contents.isScored) return contents;
  const seen = new Set(contents.samples.map(keyOf));
  const groups = contents.groups.map((group): Group => {
    const tests = group.tests.filter((test) => seen.size < seen.add(keyOf(test)).size);
    return tests.length === 0 || tests.length === group.tests.length ? group : { ...group, tests, hasLostTests: true };
  });
  return { ...contents, groups };
}
