import type { Random } from '../random.js';
import { add, type Int } from './integers.js';

/** In a narrower range, the quick way is even enough. */
const NARROW = 2 ** 20;

/** Both ends included. */
export function uniform(random: Random, low: Int, high: Int): Int {
  if (typeof low === 'number' && typeof high === 'number' && high - low < NARROW)
    return low + random.below(high - low + 1);
  if (typeof low === 'number' && typeof high === 'number' && high - low <= Number.MAX_SAFE_INTEGER)
    return random.int(low, high);
  return add(random.bigint(low, high), 0);
}
