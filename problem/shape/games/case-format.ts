/** A game's `CaseFormat`, from the shape of one case. */
import type { CaseFormat } from '../../problem.js';
import { simplerValues } from './case-steps.js';
import { readRows, writeRows, type Path, type Values } from './case-text.js';
import type { CaseShape } from './compose.js';

/** A plain reason is reported at the last token of the case. With `at`, it is reported at that value: `['heaps', 2]`. */
export type Flaw<Value> = string | { readonly reason: string; readonly at: readonly [keyof Value & string, ...Path] };

interface Options<Value, Position> extends Partial<Pick<CaseFormat<Position>, 'noun' | 'show' | 'draw'>> {
  /** What the shape cannot say. */
  readonly whyInvalid?: (value: Value) => Flaw<Value> | undefined;
  /** Steps that know the game's mathematics. They are tried before those of the shape. */
  readonly shrink?: (position: Position) => Iterable<Position>;
}

/** For a game whose positions differ from the shape's values. */
interface Mapping<Value, Position> {
  /** Shrinking also calls it on values that are out of bounds, or that `whyInvalid` would refuse. */
  toPosition(value: Value): Position;
  toValue(position: NoInfer<Position>): Value;
}

export interface ShapedFormat<Value, Position = Value>
  extends CaseFormat<Position>, Mapping<Value, Position>, Pick<Options<Value, Position>, 'whyInvalid'> {
  readonly shape: CaseShape<Value>;
}

/** Requires: the options have both halves of the mapping, or neither. */
export function shaped<Value extends Values, Position = Value>(
  shape: CaseShape<Value>,
  options: Partial<Mapping<Value, Position>> & Options<NoInfer<Value>, NoInfer<Position>> = {},
): NoInfer<ShapedFormat<Value, Position>> {
  const same = (value: unknown): never => value as never;
  const { noun = 'position', toPosition = same, toValue = same, whyInvalid, shrink } = options;
  return {
    ...options,
    noun,
    shape,
    toPosition,
    toValue,
    read(input) {
      const start = input.mark();
      const value = readRows(shape.rows, input) as Value;
      const flaw = whyInvalid?.(value);
      if (flaw === undefined) return toPosition(value);
      if (typeof flaw === 'string') return input.fail(flaw);
      // Reading again finds the place, so that a valid case need not keep the place of every token.
      input.reset(start);
      readRows(shape.rows, input, flaw);
      return input.fail(flaw.reason);
    },
    write: (position) => writeRows(shape.rows, toValue(position)).slice(0, -1),
    *shrink(position) {
      yield* shrink?.(position) ?? [];
      for (const value of simplerValues(shape.rows, toValue(position))) yield toPosition(value as Value);
    },
  };
}
