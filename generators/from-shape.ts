/** A game's generators, from the shape of its input. */
import { largest } from '../problem/limits.js';
import { Random } from '../problem/random.js';
import type { CaseSubtask } from '../problem/shape/games/case-limits.js';
import type { DrawSettings } from './shape/draw-settings.js';
import type { GameInput } from '../problem/shape/games/game-input.js';
import { toInt } from '../problem/shape/integers.js';
import type { Field } from '../problem/shape/layout.js';
import { drawInput } from './shape/draw.js';
import { everyInput } from './shape/enumerate.js';
import { plannedInputs } from './shape/planned.js';
import { Shape } from '../problem/shape/shape.js';
import { call, constant, ShapeError, type Expression } from '../problem/shape/spec.js';
import { unlessThrown } from '../problem/unless-thrown.js';
import type { Family, Generators } from './generators.js';
import { usualStructureNames } from './shape/structures/fitting.js';

/** The other counts of a case, such as the edges of a graph, go up to one of these multiples of its size. */
const CROWDING = [0.5, 1, 1, 2, 4];
/** In the list of all small cases: how far the counts go where they are not the size, and how many values a number takes. */
const LISTED = { count: 3, values: 3 };

const isLength = ({ isCount, item }: Field): boolean => isCount || item.kind === 'word';
/** The field is one value in the whole case: not a list, and not inside a repeat. */
const isSingleIn = ({ layout }: Shape, field: Field): boolean => !field.length && layout.block.includes(field);

/** A family for each structure of the shape, its edge cases, and its small cases. `families` adds more, or replaces those of the same name. */
export function shapeGenerators<Position>(
  { shapes, size: measure, subtasks }: GameInput<Position>,
  families: Readonly<Record<string, Family<Position>>> = {},
): Generators<Position> {
  const { spec, sizeName, positionOf } = shapes;
  const named = (name: string): CaseSubtask => shapes.subtasks.find((subtask) => subtask.name === name)!;
  const sizeIn = ({ layout }: Shape): Field => layout.fields.find(({ name }) => name === sizeName)!;
  const last = shapes.subtasks.at(-1)!;
  const drawn = (shape: Shape, random: Random, settings: DrawSettings): Position =>
    positionOf(shape, drawInput(shape, random, settings));

  function sized(subtask: CaseSubtask, operator: '<=' | '==', size: number): Shape {
    const name: Expression = { kind: 'name', name: sizeName };
    const rank = sizeIn(last.shape).item.kind === 'word' ? call('len', name) : name;
    const condition = call(operator, rank, constant(toInt(BigInt(size))));
    return new Shape(spec, { ...subtask, restrictions: [...subtask.restrictions, { kind: 'condition', condition }] });
  }

  function drawAt(subtask: CaseSubtask, structure: string, size: number, random: Random, isEven = false): Position {
    const shape = sized(subtask, '<=', size);
    const field = sizeIn(shape);
    const isSingle = isSingleIn(shape, field);
    const edge = isSingle ? ({ field, end: 'max' } as const) : undefined;
    if (isEven)
      return drawn(shape, random, {
        size: isLength(field) ? size : LISTED.count,
        maxValue: size,
        isFull: true,
        structure,
        edge,
      });
    const crowding = isSingle ? random.pick(CROWDING) : 1;
    const anyCount = shape.hasCounts ? random.anyScale(1, shape.largestSize) : size;
    return drawn(shape, random, {
      size: isLength(field) ? Math.ceil(size * crowding) : anyCount,
      isFull: true,
      structure,
      edge,
    });
  }

  const familyOf =
    (structure: string, isEven?: boolean): Family<Position> =>
    (random, size, { name }) =>
      unlessThrown(ShapeError, () => drawAt(named(name), structure, size, random, isEven)) ??
      drawn(named(name).shape, random, { size, isFull: true, structure });

  const smallest = drawn(last.shape, new Random(0), { size: 0, maxValue: 0, structure: 'smallest' });
  return {
    minSize: Math.max(0, Number(measure.of(smallest))),
    families: {
      ...Object.fromEntries(usualStructureNames(last.shape).map((one) => [one, familyOf(one)])),
      // Nothing in it is larger than its size, so that `gap` sees the time grow step by step.
      growing: familyOf('random', true),
      ...families,
    },
    hard: { family: 'growing', maxSize: largest(subtasks.at(-1)!, measure) },
    edgeCases({ name }) {
      const { shape } = named(name);
      const edges = plannedInputs(shape).filter(({ settings }) => settings.edge);
      return Object.fromEntries(
        edges.map((edge) => [
          edge.name,
          unlessThrown(ShapeError, () => [drawn(shape, new Random(0, edge.name), edge.settings)]) ?? [],
        ]),
      );
    },
    *enumerate(size) {
      const field = sizeIn(last.shape);
      const isSingle = isSingleIn(last.shape, field);
      const shape = sized(last, isSingle ? '==' : '<=', size);
      const [counts, values] = isLength(field)
        ? [size, LISTED.values]
        : [LISTED.count, isSingle ? LISTED.values : 2 * size + 1];
      for (const frame of everyInput(shape, counts, values)) {
        const position = positionOf(shape, frame);
        if (Number(measure.of(position)) === size) yield position;
      }
    },
    enumerationScope: 'whose other numbers are small',
  };
}
