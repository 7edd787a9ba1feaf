import { isqrt, maxOf } from '../../problem/arithmetic.js';
import { isRed, type Colouring } from '../../problem/chromatic-nim/colouring.js';

/** Counts among the levels from 1 to `level`, each in constant time. */
export interface LevelCounts {
  readonly red: (level: bigint) => bigint;
  /** The red levels that found no green one waiting: the largest lead that red has had over green. */
  readonly selfPaired: (level: bigint) => bigint;
}

const redNeverLeads = (): bigint => 0n;

function periodicCounts(word: string): LevelCounts {
  const period = BigInt(word.length);
  const [reds, bestLeads] = [[0n], [0n]];
  for (const [index, letter] of [...word].entries()) {
    const red = reds[index]! + (letter === 'R' ? 1n : 0n);
    reds.push(red);
    bestLeads.push(maxOf([bestLeads[index]!, 2n * red - BigInt(index + 1)]));
  }
  const leadPerPeriod = 2n * reds.at(-1)! - period;
  return {
    red: (level) => (level / period) * reds.at(-1)! + reds[Number(level % period)]!,
    selfPaired(level) {
      const periods = level / period;
      const inLastPart = periods * leadPerPeriod + bestLeads[Number(level % period)]!;
      if (periods === 0n) return inLastPart;
      // Of the whole periods, the first or the last holds the largest lead.
      return maxOf([inLastPart, bestLeads.at(-1)!, (periods - 1n) * leadPerPeriod + bestLeads.at(-1)!]);
    },
  };
}

export function levelCounts(colouring: Colouring): LevelCounts {
  switch (colouring.kind) {
    case 'EVIL':
      // Of 2k and 2k + 1 just one has an even number of ones, and for k = 0 that one is not a level.
      return {
        red: (level) =>
          level === 0n ? 0n : (level - 1n) / 2n + (level % 2n === 0n && isRed(colouring, level) ? 1n : 0n),
        selfPaired: redNeverLeads,
      };
    case 'BEATTY':
      return { red: (level) => isqrt(((level + 1n) ** 2n - 1n) / colouring.radicand), selfPaired: redNeverLeads };
    case 'PERIODIC':
      return periodicCounts(colouring.word);
  }
}
