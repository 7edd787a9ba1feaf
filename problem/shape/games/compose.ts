/** A game writes the shape of one case in TypeScript. Each line is an object, whose keys name its values in order. */
import { toInt } from '../integers.js';
import { constant, type Expression, type FieldSpec, type RowSpec, type ShapeSpec } from '../spec.js';
import type { Holding } from './named-values.js';

/** A number, or the name of an earlier one. */
export type Bound = number | bigint | string;

export interface CaseField extends FieldSpec {
  readonly name: string;
  readonly holding: Holding;
}

type Spec<Kind> = Extract<RowSpec, { kind: Kind }>;
export type CaseRow =
  | { readonly kind: 'line'; readonly fields: readonly CaseField[] }
  | (Omit<Spec<'repeat'>, 'rows'> & { readonly rows: readonly CaseRow[] })
  | Spec<'graph'>;

/** `value` is never set: it only carries the type. */
interface Typed<Value> {
  readonly value?: Value;
}

/** Something that shares a line with others. */
export interface LineItem<Value> extends Typed<Value> {
  readonly field: Omit<CaseField, 'name'>;
}

/** Lines that repeat. As in a `.shape` file, each name inside holds a list, with a value for each turn. */
class Section<Value> implements Typed<Value> {
  declare readonly value?: Value;

  constructor(readonly row: CaseRow) {}
}

export interface CaseShape<Value> extends ShapeSpec, Typed<Value> {
  readonly rows: readonly CaseRow[];
}

export type CountItem = LineItem<{ readonly isCount: true }>;
type Line = Readonly<Record<string, LineItem<unknown>>> | Section<unknown>;
type ValueOf<Part> = Part extends Typed<infer Value> ? Value : never;
type LineValues<Items> =
  Items extends Section<infer Value>
    ? Value
    : { readonly [Name in keyof Items as Items[Name] extends CountItem ? never : Name]: ValueOf<Items[Name]> };
type Merged<Lines> = Lines extends readonly [infer First, ...infer Rest] ? LineValues<First> & Merged<Rest> : unknown;
type Values<Lines> = { readonly [Name in keyof Merged<Lines>]: Merged<Lines>[Name] };
type Columns<Turn> = { readonly [Name in keyof Turn]: readonly Turn[Name][] };

const MAX_COUNT = 1_000_000;

const expression = (bound: Bound): Expression =>
  typeof bound === 'string' ? { kind: 'name', name: bound } : constant(toInt(BigInt(bound)));

function integer<Value>(holding: Holding, label: string, min?: Bound, max?: Bound): LineItem<Value> {
  const [low, high] = [min, max].map((bound) => (bound === undefined ? undefined : expression(bound)));
  return { field: { label, holding, item: { kind: 'number', low, high } } };
}

/** `label` is what messages call it: "a heap". The bounds say what is a case at all, and the subtasks how large it may be. */
export const big = (label: string, min?: Bound, max?: Bound): LineItem<bigint> => integer('bigint', label, min, max);

export const int = (label: string, min: Bound, max: Bound = Number.MAX_SAFE_INTEGER): LineItem<number> =>
  integer('plain', label, min, max);

/** How many there are of something. A case does not hold it, because it follows from what it counts. */
export const count = (label: string, min: number, max = MAX_COUNT): CountItem => integer('count', label, min, max);

export function oneOf<const Word extends string>(words: readonly Word[]): LineItem<Word> {
  return { field: { label: words.join(' or '), holding: 'plain', item: { kind: 'choice', words } } };
}

/** Values on one line. `length` is a number, or the name of a count. `label` is what messages call all of them. */
export function list<Value extends number | bigint | string>(
  length: Bound,
  item: LineItem<Value>,
  label?: string,
): LineItem<readonly Value[]> {
  return { field: { ...item.field, length: expression(length), lineLabel: label } };
}

function rowOf(line: Line, lineLabel?: string): CaseRow {
  if (line instanceof Section) return line.row;
  const fields = Object.entries(line).map(([name, { field }], place) => ({
    ...field,
    name,
    lineLabel: (place === 0 ? lineLabel : undefined) ?? field.lineLabel ?? (field.length && `the ${name}`),
  }));
  return { kind: 'line', fields };
}

/** The same line, `times` times. `label` is what messages call it: "a board". */
export function repeat<const Items extends Line>(
  times: Bound,
  label: string,
  line: Items,
): Section<Columns<LineValues<Items>>> {
  return new Section({ kind: 'repeat', count: expression(times), rows: [rowOf(line, label)] });
}

/** An edge a line, with no loop and no edge twice. `vertices` is the name of an `int`, and `edges` that of a count. */
export function graph(
  vertices: string,
  edges: string,
  { isDirected = false } = {},
): Section<Columns<{ from: number; to: number }>> {
  return new Section({
    kind: 'graph',
    vertices: expression(vertices),
    edges: expression(edges),
    rules: ['simple'],
    isDirected,
    firstVertex: 1,
    ends: ['from', 'to'],
    endLabels: { label: 'a vertex', lineLabel: 'an edge' },
    more: [],
    rows: [],
  });
}

/** The lines of one case. */
export function rows<const Lines extends readonly Line[]>(...lines: Lines): CaseShape<Values<Lines>> {
  return { rows: lines.map((line) => rowOf(line)) };
}

export function holdingsIn(shape: CaseShape<unknown>): (name: string) => Holding {
  const fieldsIn = (row: CaseRow): readonly CaseField[] =>
    row.kind === 'line' ? row.fields : row.kind === 'repeat' ? row.rows.flatMap(fieldsIn) : [];
  return (wanted) => shape.rows.flatMap(fieldsIn).find(({ name }) => name === wanted)?.holding ?? 'plain';
}
