/** A first set of tests for a shape. */
import { Random } from '../../problem/random.js';
import { spansOf } from '../../problem/shape/cells.js';
import { hasFixedLength, type Field, type Frame } from '../../problem/shape/layout.js';
import { rangesOf } from '../../problem/shape/ranges.js';
import type { Shape } from '../../problem/shape/shape.js';
import { ShapeError } from '../../problem/shape/spec.js';
import { unlessThrown } from '../../problem/unless-thrown.js';
import { drawInput } from './draw.js';
import type { DrawSettings } from './draw-settings.js';
import { usualStructureNames } from './structures/fitting.js';

const SMALL_SIZE = 8;
const MIDDLE_SIZES = [100, 1000];
const LARGEST = { size: Infinity, isFull: true, hasFewestCases: true };

export interface PlannedInput {
  readonly name: string;
  readonly kind: 'edge' | 'small' | 'large';
  readonly settings: DrawSettings;
}

const isLength = (field: Field): boolean => (field.item.kind === 'word' ? !hasFixedLength(field) : field.isCount);

/** Whether the input has the field at its upper bound. */
function reaches({ layout }: Shape, frame: Frame | undefined, field: Field): boolean {
  const most = frame && spansOf(layout, frame, (other) => other === field).get(field)?.most;
  return most !== undefined && most >= (rangesOf(layout).get(field)?.max ?? most);
}

/** Under `h * w <= 10^4`, w reaches its bound only beside a smaller h than usual. */
function sizeBeside(shape: Shape, field: Field, settings: DrawSettings): number {
  if (!isLength(field) || field.conditions.every(({ isImplied, sum }) => isImplied === true || sum)) return SMALL_SIZE;
  const drawn = (size: number): Frame | undefined =>
    unlessThrown(ShapeError, () => drawInput(shape, new Random(0), { ...settings, size }));
  return [SMALL_SIZE, 4, 2, 1].find((size) => reaches(shape, drawn(size), field)) ?? SMALL_SIZE;
}

/** The values of lists and rows need no tests of their own: the structures `smallest` and `largest` put them at their bounds. */
function edges(shape: Shape): PlannedInput[] {
  const { fields, block, cases } = shape.layout;
  const standsAlone = (field: Field): boolean =>
    field.item.kind === 'number' && !field.length && [...block, ...(cases?.body ?? [])].includes(field);
  const bounded = fields.filter((field) => field.name !== undefined && (isLength(field) || standsAlone(field)));
  return bounded.flatMap((field, place) => {
    const namesakes = bounded.slice(0, place).filter(({ name }) => name === field.name).length;
    return (['min', 'max'] as const).map((end): PlannedInput => {
      const settings = {
        size: SMALL_SIZE,
        isFull: true,
        hasFewestCases: end === 'max',
        structure: 'random',
        edge: { field, end },
      };
      return {
        name: `${field.name}${namesakes > 0 ? `-${namesakes + 1}` : ''}-${end}`,
        kind: end === 'max' && isLength(field) ? 'large' : 'edge',
        settings: end === 'max' ? { ...settings, size: sizeBeside(shape, field, settings) } : settings,
      };
    });
  });
}

/** Under a limit such as `h * w <= 10^6`, the first count takes nearly all the room. At this size they share it evenly. */
function evenSize(shape: Shape): number | undefined {
  const lengths = shape.layout.fields.filter((field) => isLength(field) && !field.countsCases);
  if (!shape.layout.fields.some((field) => field.isCoupled && isLength(field))) return undefined;
  const largest = drawInput(shape, new Random(0), LARGEST);
  return lengths.every((field) => reaches(shape, largest, field))
    ? undefined
    : Math.floor(Math.sqrt(shape.measure(largest).length));
}

/** The smallest input, each bound, and each structure at a small size and at the limits. Throws a `ShapeError`. */
export function plannedInputs(shape: Shape): PlannedInput[] {
  const eachStructure = (ending: string, kind: PlannedInput['kind'], settings: DrawSettings): PlannedInput[] =>
    usualStructureNames(shape).map((structure) => ({
      name: `${structure}-${ending}`,
      kind,
      settings: { ...settings, structure },
    }));
  const even = evenSize(shape);
  return [
    { name: 'smallest', kind: 'edge', settings: { size: 0, structure: 'smallest', hasFewestCases: true } },
    ...edges(shape),
    ...eachStructure('small', 'small', { size: SMALL_SIZE, isFull: true }),
    ...MIDDLE_SIZES.filter((size) => size < shape.largestSize).map((size) => ({
      name: `size-${size}`,
      kind: 'small' as const,
      settings: { size, isFull: true, structure: 'random' },
    })),
    ...eachStructure('max', 'large', LARGEST),
    ...(even === undefined ? [] : eachStructure('even', 'large', { ...LARGEST, size: even })),
    ...(shape.layout.fields.some(({ countsCases }) => countsCases) || shape.layout.cases?.mostTurns
      ? [{ name: 'most-cases', kind: 'large' as const, settings: { size: Infinity, isFull: true, hasMostCases: true } }]
      : []),
  ];
}
