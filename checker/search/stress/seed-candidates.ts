import { digest } from '../../common/cache.js';
import type { Candidate, Page } from '../../judging/package.js';
import type { Generator } from './generator.js';

const SEEDS_A_PAGE = 8;

/** For when only the generator can make valid inputs. The only way to shrink is to try its shorter inputs for other seeds. */
export function openSeeds(generator: Generator, seeds: readonly number[], input: Uint8Array): Candidate {
  let isSpent = false;
  const page = async (from: number): Promise<Page> => {
    if (isSpent) return { candidates: [] };
    const inputs = await generator.inputs(seeds.slice(from, from + SEEDS_A_PAGE));
    const candidates = [...inputs.entries()]
      .filter(([, other]) => other.length < input.length)
      .map(([index, other]) => ({ ...openSeeds(generator, seeds.slice(from + index + 1), other), place: 0 }));
    isSpent = from + SEEDS_A_PAGE >= seeds.length;
    return { candidates, next: isSpent ? undefined : from + SEEDS_A_PAGE };
  };
  return { key: digest([input]), load: () => Promise.resolve({ input }), steps: () => [{ page }] };
}
