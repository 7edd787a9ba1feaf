import { finalOutcome, type Rules } from '../problem/rules.js';
import { abridge } from '../problem/text.js';
import { mex } from './sums.js';

/** Work that stops to ask for the value of a part, where a recursion would call itself. */
type Evaluation<Position> = Generator<Position, number, number>;

const named = (key: string): string => `the position with the key "${abridge(String(key), 60)}"`;

/**
 * Grundy values from the rules alone. The function remembers them from one call to the next.
 * Requires: normal play with no points; every game ends; positions with equal keys have equal values.
 * Cost: the moves of all distinct parts that play can reach. Without `rules.parts`, each position is one part.
 * Checked against known values in tests/solutions/grundy-values.test.ts.
 */
export function grundyValues<Position, Move>(rules: Rules<Position, Move>): (position: Position) => number {
  if (rules.gain) throw new RangeError('a game for points has no Grundy values');
  const known = new Map<string, number>();

  function ofEnd(position: Position): number {
    if (finalOutcome(rules, position) === 'loss') return 0;
    throw new RangeError(
      `Grundy values exist only if a player who cannot move loses, but that player wins in ${named(rules.key(position))}`,
    );
  }

  function* ofSum(position: Position): Evaluation<Position> {
    let xor: number | undefined;
    for (const part of rules.parts?.(position) ?? [position]) xor = (xor ?? 0) ^ (yield part);
    return xor ?? ofEnd(position);
  }

  function* ofPart(part: Position): Evaluation<Position> {
    const options = new Set<number>();
    for (const move of rules.moves(part)) options.add(yield* ofSum(rules.play(part, move)));
    return options.size === 0 ? ofEnd(part) : mex(options);
  }

  return (position) => {
    const whole = ofSum(position);
    const stack: { key: string; evaluation: Evaluation<Position> }[] = [];
    const keysOnStack = new Set<string>();
    const resume = (value: number): IteratorResult<Position, number> => (stack.at(-1)?.evaluation ?? whole).next(value);

    for (let step = whole.next(); ;) {
      if (step.done) {
        const finished = stack.pop();
        if (!finished) return step.value;
        keysOnStack.delete(finished.key);
        known.set(finished.key, step.value);
        step = resume(step.value);
        continue;
      }
      const key = rules.key(step.value);
      const value = known.get(key);
      if (value !== undefined) {
        step = resume(value);
        continue;
      }
      if (keysOnStack.has(key))
        throw new RangeError(`Grundy values need a game that ends, but play can return to ${named(key)}`);
      const evaluation = ofPart(step.value);
      stack.push({ key, evaluation });
      keysOnStack.add(key);
      step = evaluation.next();
    }
  };
}
