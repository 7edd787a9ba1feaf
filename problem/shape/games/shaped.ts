/** A game's `CaseFormat`, from a shape that is written in TypeScript. */
import type { CaseFormat } from '../../problem.js';
import { layOut } from '../laying-out/lay-out.js';
import { caseFormatOf, type Conversion, type FormatOptions } from './case-format.js';
import { holdingsIn, type CaseShape } from './compose.js';
import { NameMapping, type NamedValues } from './named-values.js';

export interface ShapedFormat<Value, Position = Value>
  extends CaseFormat<Position>, Conversion<Value, Position>, Pick<FormatOptions<Value, Position>, 'whyInvalid'> {
  readonly shape: CaseShape<Value>;
}

/** Throws a `ShapeError`. Requires: the options have both halves of the conversion, or neither. */
export function shaped<Value extends NamedValues, Position = Value>(
  shape: CaseShape<Value>,
  options: Partial<Conversion<Value, Position>> & FormatOptions<NoInfer<Value>, NoInfer<Position>> = {},
): NoInfer<ShapedFormat<Value, Position>> {
  const same = (value: unknown): never => value as never;
  const { toPosition = same, toValue = same } = options;
  const whole = { ...options, toPosition, toValue };
  const layout = layOut(shape);
  return {
    ...whole,
    shape,
    ...caseFormatOf<Value, Position>(layout, new NameMapping(layout, holdingsIn(shape)), whole),
  };
}
