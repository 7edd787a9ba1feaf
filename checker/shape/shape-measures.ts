/** The bounds of a shape, and how near an input comes to them. Decimals and rules over several fields are not measured. */
import { Random } from '../../problem/random.js';
import { ReadError } from '../../problem/reader.js';
import { spansOf, totalsOf } from '../../problem/shape/cells.js';
import type { DrawSettings } from '../../problem/shape/draw-fields.js';
import { isFinite, type Int } from '../../problem/shape/integers.js';
import { assign, highestRank, lowestRank, partsUnder, scalarOfRank } from '../../problem/shape/layout.js';
import type { Field, Frame, Layout, Registers } from '../../problem/shape/layout.js';
import type { Shape } from '../../problem/shape/shape.js';
import { ShapeError } from '../../problem/shape/spec.js';
import type { Bound, End, Measures, Survey } from '../package.js';
import type { ShapeFile } from './shape-file.js';

const SEEDS = 3;
const SMALL = { size: 8, hasFewestCases: true };
const LONGEST_WORD = 1e7;

const isWhole = (value: Int): boolean => typeof value === 'bigint' || Number.isInteger(value);

/** "n", "the length of s". A name that several fields have is told apart by its line. */
export function labelOf({ fields }: Layout, field: Field): string {
  const isShared = fields.some((other) => other !== field && other.label === field.label);
  const name = isShared && field.at ? `${field.label} (line ${field.at.line} of the shape)` : field.label;
  return field.item.kind === 'word' ? `the length of ${name}` : name;
}

/** A vertex, or a length that a count gives, is as large as that count makes it. */
function isMeasured({ item, low, high, pointsInto }: Field): boolean {
  if (item.kind === 'choice' || low === high || pointsInto || high.usesIndex) return false;
  return item.kind === 'word' || item.places === 0;
}

function setRank(field: Field, rank: Int, registers: Registers): void {
  const scalar =
    field.item.kind === 'word'
      ? ' '.repeat(Math.max(0, Math.min(Number(rank), LONGEST_WORD)))
      : scalarOfRank(field, rank);
  assign(field, scalar, registers);
  registers[field.register + 1] = [scalar];
}

/** A bound that depends on earlier fields is taken with each of those at the same end of its own range. */
function fieldBounds(layout: Layout): Bound[] {
  const [lowest, highest] = [[...layout.registers], [...layout.registers]];
  return layout.fields.flatMap((field): Bound[] => {
    const { item } = field;
    const high = highestRank(field, highest);
    const low = field.low.usesIndex ? NaN : lowestRank(field, lowest);
    if (!isFinite(high)) return [];
    setRank(field, high, highest);
    setRank(field, isFinite(low) ? low : high, lowest);
    if (!isMeasured(field) || !isWhole(high)) return [];
    const min = isWhole(low) ? BigInt(low) : undefined;
    const isValue = item.kind === 'number' && !field.isCount;
    return [{ label: labelOf(layout, field), min, max: BigInt(high), isTotal: false, isValue }];
  });
}

/** The register of each sum over the file, by its label. */
function sumsOf({ block }: Layout): Map<string, number> {
  const rules = partsUnder(block).flatMap((part) =>
    part.kind === 'field' ? part.rules : part.kind === 'check' ? [part.rule] : [],
  );
  const labelFor = (source: string): string => `the sum of ${source.replace(/^sum\s*|\s*(<=|≤).*$/gs, '')}`;
  return new Map(rules.flatMap(({ sum, source }) => (sum ? [[labelFor(source), sum.register] as const] : [])));
}

function sumBounds(layout: Layout): Bound[] {
  return [...sumsOf(layout)].flatMap(([label, register]) => {
    const max = layout.registers[register + 1] as Int;
    return isWhole(max) ? [{ label, max: BigInt(max), isTotal: true }] : [];
  });
}

function frameOf(shape: Shape, text: string): Frame | undefined {
  try {
    return shape.read(text);
  } catch (error) {
    if (error instanceof ReadError) return undefined;
    throw error;
  }
}

function survey(file: ShapeFile, input: Uint8Array): Survey {
  const text = new TextDecoder().decode(input);
  const spans: Record<string, Survey['spans'][string]> = {};
  // A subtask may limit a sum that the whole does not.
  for (const shape of new Set([file.whole, ...file.subtasks.map((subtask) => subtask.shape)])) {
    const { layout } = shape;
    const sums = [...sumsOf(layout)].filter(([label]) => !Object.hasOwn(spans, label));
    const frame = shape === file.whole || sums.length > 0 ? frameOf(shape, text) : undefined;
    if (!frame) continue;
    for (const [field, { least, most }] of spansOf(layout, frame, isMeasured))
      spans[labelOf(layout, field)] = { least: BigInt(least), most: BigInt(most) };
    const totals = sums.length > 0 ? totalsOf(layout, frame) : [];
    for (const [label, register] of sums) {
      const total = totals[register] as Int;
      if (isWhole(total)) spans[label] = { least: BigInt(total), most: BigInt(total) };
    }
  }
  return { spans, cases: [] };
}

/** A test of the largest count is best large in every way. Any other bound is best shown by a small input. */
function settingsFor({ layout, largestSize }: Shape, { label, isValue }: Bound, end: End): DrawSettings[] {
  const full = { size: largestSize, isFull: true, hasFewestCases: true };
  const field = layout.fields.find((one) => labelOf(layout, one) === label);
  if (!field) return [full, { ...full, hasFewestCases: false, hasMostCases: true }, { ...full, hasFewestCases: false }];
  const edge = { field, end: end === 'most' ? 'max' : 'min' } as const;
  if (end === 'least')
    return [
      { ...SMALL, edge },
      { ...SMALL, structure: 'smallest' },
      { size: 0, structure: 'smallest' },
    ];
  const large = [{ ...full, structure: 'random', edge }];
  const small = [
    { ...SMALL, edge },
    { ...SMALL, structure: 'largest' },
    { size: 1, edge },
  ];
  return isValue ? [...small, ...large] : [...large, ...small];
}

function* inputsNear(shape: Shape, bound: Bound, end: End): Generator<Uint8Array> {
  for (const settings of settingsFor(shape, bound, end)) {
    for (let seed = 0; seed < (settings.isFull ? 1 : SEEDS); seed++) {
      try {
        yield shape.write(shape.draw(new Random(seed, 'bound'), settings));
      } catch (error) {
        if (!(error instanceof ShapeError)) throw error;
        break;
      }
    }
  }
}

export function shapeMeasures(file: ShapeFile, limitedBy = 'the shape'): Measures {
  return {
    limitedBy,
    bounds(subtask) {
      const { layout } = file.within(subtask);
      return Promise.resolve([...fieldBounds(layout), ...sumBounds(layout)]);
    },
    survey: ({ input }) => Promise.resolve(survey(file, input)),
    inputsNear: (subtask, bound, end) => inputsNear(file.within(subtask), bound, end),
  };
}
