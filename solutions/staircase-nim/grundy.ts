import type { Result } from '../../problem/result.js';
import type { Staircase } from '../../problem/staircase-nim/index.js';

export const oddSteps = ({ a }: Staircase): number[] => a.filter((_, place) => place % 2 === 0);

const grundyValue = (staircase: Staircase): number => oddSteps(staircase).reduce((xor, coins) => xor ^ coins, 0);

/** Cost: O(n). Checked against the rules' search in tests/catalogue/games.test.ts. */
export const solve = (staircase: Staircase): Result => (grundyValue(staircase) === 0 ? 'loss' : 'win');
