/**
 * Where the answer is one of a few words, nearly all drawn inputs may have the same one, and a wrong solution that prints it
 * passes them all. So inputs are tried until each answer has tests of its own, small and large.
 */
import { NUMBER } from '../../judging/compare/tokens.js';
import type { Runner } from '../../programs/runner.js';

const SMALL_SIZES = [4, 6, 8, 11, 15, 20, 40, 100, 5, 7, 9, 300];
const SMALL = { leastRounds: 3, mostRounds: 25, tests: 8 };
/** Sizes just below the limit, since an answer often depends on whether a count is even. */
const BELOW_LARGEST = [0, 1, 2, 3];
const LARGE = { mostRounds: 6, tests: 2 };
const MOST_KINDS = 4;
const ANY_NUMBER = 'number';

/** The first word of an answer. All numbers are of one kind, except those that often stand for "impossible". */
export function kindOf(answer: Uint8Array): string {
  const word = /\S+/.exec(new TextDecoder().decode(answer.subarray(0, 100)))?.[0] ?? '';
  return NUMBER.test(word) && !['0', '-1'].includes(word) ? ANY_NUMBER : word;
}

export interface SizedDraw {
  readonly index: number;
  readonly size: number;
}

export interface EachAnswer {
  readonly trials: readonly (SizedDraw & { readonly kind: string })[];
  /** The answers that only small inputs had. */
  readonly neverLarge: readonly string[];
}

/** Gives a hash of the trial's input with its answer, or nothing if it lacks either. */
export type TryOne = (trial: SizedDraw) => Promise<{ input: string; answer: Uint8Array } | undefined>;

const NONE: EachAnswer = { trials: [], neverLarge: [] };

/** Spread from the smallest to the largest. */
function someOf(trials: readonly SizedDraw[], most: number): SizedDraw[] {
  const bySize = trials.toSorted((one, other) => one.size - other.size);
  const count = Math.min(most, bySize.length);
  const step = (bySize.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, place) => bySize[Math.round(place * step)]!);
}

export async function trialsOfEachAnswer(runner: Runner, largestSize: number, tryOne: TryOne): Promise<EachAnswer> {
  const seen = new Set<string>();
  let index = 0;
  const tryRound = async (sizes: readonly number[], byKind: Map<string, SizedDraw[]>): Promise<void> => {
    const trials = sizes.map((size) => ({ index: index++, size }));
    for (const [place, tried] of (await runner.schedule.map(trials, tryOne)).entries()) {
      if (!tried || seen.has(tried.input)) continue;
      seen.add(tried.input);
      const kind = kindOf(tried.answer);
      byKind.set(kind, [...(byKind.get(kind) ?? []), trials[place]!]);
    }
  };

  const [small, large] = [new Map<string, SizedDraw[]>(), new Map<string, SizedDraw[]>()];
  for (let round = 1; round <= SMALL.mostRounds; round++) {
    await tryRound(SMALL_SIZES, small);
    if (small.size > MOST_KINDS) return NONE;
    if (round < SMALL.leastRounds) continue;
    if (small.size === 1 && (small.has(ANY_NUMBER) || small.has(''))) return NONE;
    if (small.size > 1 && [...small.values()].every(({ length }) => length >= 2 * SMALL.tests)) break;
  }
  if (small.size < 2) return NONE;

  // A count that is 0 only for tiny inputs is not a weakness of the tests.
  const words = largestSize > Math.max(...SMALL_SIZES) && !small.has(ANY_NUMBER) ? [...small.keys()] : [];
  const isShort = (kind: string): boolean => (large.get(kind)?.length ?? 0) < LARGE.tests;
  const largeSizes = BELOW_LARGEST.map((less) => largestSize - less);
  for (let round = 0; round < LARGE.mostRounds && words.some(isShort); round++) await tryRound(largeSizes, large);
  const chosen = (byKind: Map<string, SizedDraw[]>, most: number): EachAnswer['trials'] =>
    [...byKind].flatMap(([kind, trials]) => someOf(trials, most).map((trial) => ({ ...trial, kind })));
  return {
    trials: [...chosen(small, SMALL.tests), ...chosen(large, LARGE.tests)],
    neverLarge: words.filter((kind) => !large.has(kind)),
  };
}
