/** A game's `enumerate`, from the shape of its cases. */
import type { ShapedFormat } from '../problem/shape/games/shaped.js';
import { holdingsIn, type CaseField, type CaseShape } from '../problem/shape/games/compose.js';
import { NameMapping } from '../problem/shape/games/named-values.js';
import { everyFrame, type Windows } from './shape/enumerate.js';
import { layOut } from '../problem/shape/laying-out/lay-out.js';
import type { Scalar } from '../problem/shape/layout.js';
import { ShapeError } from '../problem/shape/spec.js';

/** The highest value, or the lowest and the highest. `size` marks the value that is a case's size. For a list, that is its largest item. */
export type Window = number | readonly [low: number, high: number] | 'size';

function fieldsInOrder({ rows }: CaseShape<unknown>, names: readonly string[]): CaseField[] {
  const fields = rows.flatMap((row) => {
    if (row.kind !== 'line') throw new ShapeError(`everyCase cannot list a ${row.kind}, which has lines of its own`);
    return row.fields;
  });
  const named = names.map((name) => {
    const field = fields.find((one) => one.name === name);
    if (!field) throw new ShapeError(`everyCase has a window for "${name}", which is not a name in the shape`);
    return field;
  });
  return [...new Set([...named, ...fields])];
}

function windowsAt(size: number, windows: Readonly<Record<string, Window>>): Windows {
  return {
    letters: 0,
    turns: 0,
    ranks({ name }, own, earlier, length) {
      const window = windows[name!] ?? own;
      if (window === 'size') return [earlier.length < length - 1 || earlier.includes(size) ? own[0] : size, size];
      return typeof window === 'number' ? [own[0], window] : window;
    },
  };
}

/**
 * Every valid case of a size, within the windows. They are nested loops, the first outermost. The values that have no window
 * come last, and take their whole range. Requires: the shape has only plain lines.
 */
export function everyCase<Value, Position>(
  format: ShapedFormat<Value, Position>,
  windows: Readonly<Record<string, Window>>,
): (size: number) => Iterable<Position> {
  const fields = fieldsInOrder(format.shape, Object.keys(windows));
  for (const { name, item } of fields) {
    const window = windows[name];
    if (item.kind === 'number' && typeof window !== 'object' && !(item.low && (item.high || window !== undefined)))
      throw new ShapeError(`everyCase needs a window for ${name}, such as [0, 3], because its values have no bound`);
  }
  const layout = layOut({ rows: [{ kind: 'line', fields }] });
  const mapping = new NameMapping(layout, holdingsIn(format.shape));
  const sized = fields.findIndex(({ name, length }) => length && windows[name] === 'size');
  return function* (size) {
    for (const frame of everyFrame(layout, windowsAt(size, windows))) {
      if (size > 0 && (frame[sized] as Scalar[] | undefined)?.length === 0) continue;
      const value = mapping.valuesOf(frame) as Value;
      if (format.whyInvalid?.(value) === undefined) yield format.toPosition(value);
    }
  };
}
