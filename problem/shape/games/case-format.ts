/** A game's `CaseFormat`, from the layout of one case. A `.shape` file and a shape in TypeScript both come here. */
import type { CaseFormat } from '../../problem.js';
import type { Reader } from '../../reader.js';
import { measure, visitCells } from '../cells.js';
import type { Frame, Layout } from '../layout.js';
import { readFrame } from '../read.js';
import { LOWERING, SHORTENING } from '../shrinking/simplify.js';
import { writeBlock } from '../write.js';
import type { NamedValues, NameMapping } from './named-values.js';

/**
 * A plain reason is reported at the last token of the case. With `at`, it is reported at that value: `['heaps', 2]`. The
 * number counts all the values of that name in the case, from 0.
 */
export type Flaw<Value> =
  string | { readonly reason: string; readonly at: readonly [name: keyof Value & string, place?: number] };

export interface FormatOptions<Value, Position> extends Partial<Pick<CaseFormat<Position>, 'noun' | 'show' | 'draw'>> {
  /** What the shape cannot say. */
  readonly whyInvalid?: (value: Value) => Flaw<Value> | undefined;
  /** Steps that know the game's mathematics. They are tried before those of the shape. */
  readonly shrink?: (position: Position) => Iterable<Position>;
}

/** For a game whose positions differ from the shape's values. */
export interface Conversion<Value, Position> {
  toPosition(value: Value): Position;
  toValue(position: NoInfer<Position>): Value;
}

/** In a longer case the ends of edges are not lowered. It would take most of the time, and only number the vertices anew. */
const LONGEST_REWIRED = 60;

/** The tokens are counted again here, so that reading a valid case need not keep their places. */
function failAt(input: Reader, { block }: Layout, frame: Frame, flaw: Exclude<Flaw<NamedValues>, string>): never {
  const [name, place] = flaw.at;
  const names: (string | undefined)[] = [];
  visitCells(block, frame, (field) => names.push(field.name));
  const own = [...names.keys()].filter((token) => names[token] === name);
  const blamed = own[place ?? -1] ?? own.at(-1) ?? names.length - 1;
  for (let token = 0; token <= blamed && !input.atEnd(); token++) input.word(name);
  return input.fail(flaw.reason);
}

function* simplerFrames(layout: Layout, frame: Frame): Generator<Frame> {
  const isLong = measure(layout, frame).length > LONGEST_REWIRED;
  const editable = { ...layout, fields: layout.fields.filter(({ isEnd }) => !(isLong && isEnd)) };
  for (const edits of [...SHORTENING, ...LOWERING]) {
    for (const edit of edits(editable, frame)) {
      const edited = edit();
      if (edited) yield edited;
    }
  }
}

export function caseFormatOf<Value, Position>(
  layout: Layout,
  mapping: NameMapping,
  options: Conversion<Value, Position> & FormatOptions<Value, Position>,
): CaseFormat<Position> {
  const { noun = 'position', show, draw, whyInvalid, shrink } = options;
  const frameOf = (position: Position): Frame => mapping.frameOf(options.toValue(position) as NamedValues);
  return {
    noun,
    show,
    draw,
    read(input) {
      const start = input.mark();
      const frame = readFrame(layout, input);
      const value = mapping.valuesOf(frame) as Value;
      const flaw = whyInvalid?.(value);
      if (flaw === undefined) return options.toPosition(value);
      if (typeof flaw === 'string') return input.fail(flaw);
      input.reset(start);
      return failAt(input, layout, frame, flaw);
    },
    write: (position) => writeBlock(layout.block, frameOf(position)).slice(0, -1),
    *shrink(position) {
      yield* shrink?.(position) ?? [];
      for (const frame of simplerFrames(layout, frameOf(position))) {
        const value = mapping.valuesOf(frame) as Value;
        if (whyInvalid?.(value) === undefined) yield options.toPosition(value);
      }
    },
  };
}
