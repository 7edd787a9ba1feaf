import { CACHE_DAMAGED } from '../../programs/build/snapshot.js';
import { checksumOf } from '../../common/cache/seal.js';
import type { Package, Test, TestData } from '../package.js';
import { causeOf, Refusal } from '../../common/refusal.js';

const checksumsOf = ({ input, answer }: TestData): string => [input, answer].map(checksumOf).join();

function pinned(test: Test): Test {
  const read = (): TestData => {
    try {
      return test.load();
    } catch (error) {
      throw new Refusal(`cannot read the test ${test.name} (${causeOf(error)}): ${CACHE_DAMAGED}`);
    }
  };
  const checksums = checksumsOf(read());
  return {
    ...test,
    load() {
      const data = read();
      if (checksumsOf(data) !== checksums) throw new Refusal(`the test ${test.name} is damaged: ${CACHE_DAMAGED}`);
      return data;
    },
  };
}

/** For a package whose tests lie in the cache. A test that is no longer as it was listed throws a `Refusal` when it is loaded. */
export function withPinnedTests(problem: Package): Package {
  const list: Package['tests']['list'] = async (subtasks) => (await problem.tests.list(subtasks)).map(pinned);
  return { ...problem, tests: { ...problem.tests, list } };
}
