/**
 * Where the answer is one of a few words, nearly all drawn inputs may have the same one, and a wrong solution that prints it
 * passes them all. So inputs are tried until each answer has tests of its own.
 */
import { NUMBER } from '../compare/tokens.js';
import type { Runner } from '../run/runner.js';

/** Tried in turn. A rare answer is found more often in a small input, and says more in a larger one. */
const TRIAL_SIZES = [4, 6, 8, 11, 15, 20, 40, 100, 5, 7, 9, 300];
const ROUNDS = { least: 3, most: 25 };
const MOST_KINDS = 4;
const TESTS_A_KIND = 8;
const ANY_NUMBER = 'number';

/** The first word of an answer. All numbers are of one kind, except those that often stand for "impossible". */
export function kindOf(answer: Uint8Array): string {
  const word = /\S+/.exec(new TextDecoder().decode(answer.subarray(0, 100)))?.[0] ?? '';
  return NUMBER.test(word) && !['0', '-1'].includes(word) ? ANY_NUMBER : word;
}

export interface Trial {
  readonly index: number;
  readonly kind: string;
}

export const sizeOfTrial = (index: number): number => TRIAL_SIZES[index % TRIAL_SIZES.length]!;

/** Spread over the sizes that were found, from the smallest to the largest. */
function someOf(trials: readonly Trial[]): Trial[] {
  const bySize = trials.toSorted((one, other) => sizeOfTrial(one.index) - sizeOfTrial(other.index));
  const count = Math.min(TESTS_A_KIND, bySize.length);
  return Array.from(
    { length: count },
    (_, place) => bySize[Math.round((place * (bySize.length - 1)) / Math.max(1, count - 1))]!,
  );
}

/** `tryOne` gives a hash of that trial's input with its answer, or nothing if it lacks either. */
export async function trialsOfEachAnswer(
  runner: Runner,
  tryOne: (index: number) => Promise<{ input: string; answer: Uint8Array } | undefined>,
): Promise<Trial[]> {
  const byKind = new Map<string, Trial[]>();
  const seen = new Set<string>();
  for (let round = 1; round <= ROUNDS.most; round++) {
    const indices = TRIAL_SIZES.map((_, place) => (round - 1) * TRIAL_SIZES.length + place);
    for (const [place, tried] of (await runner.schedule.map(indices, tryOne)).entries()) {
      if (!tried || seen.size === seen.add(tried.input).size) continue;
      const kind = kindOf(tried.answer);
      byKind.set(kind, [...(byKind.get(kind) ?? []), { index: indices[place]!, kind }]);
    }
    if (byKind.size > MOST_KINDS) return [];
    if (round < ROUNDS.least) continue;
    if (byKind.size === 1 && (byKind.has(ANY_NUMBER) || byKind.has(''))) return [];
    if (byKind.size > 1 && [...byKind.values()].every(({ length }) => length >= 2 * TESTS_A_KIND)) break;
  }
  return byKind.size > 1 ? [...byKind.values()].flatMap(someOf) : [];
}
