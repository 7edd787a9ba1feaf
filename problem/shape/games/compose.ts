/** A game writes the shape of one case in TypeScript. Each line is an object, whose keys name its values in order. */
import type { Graph } from '../../graphs.js';
import { toInt } from '../integers.js';
import { constant, ShapeError, type Expression, type FieldSpec, type RowSpec, type ShapeSpec } from '../spec.js';

/** A number, or the name of an earlier one. */
export type Bound = number | bigint | string;

/** A field, with the type that its values have in a case. A count appears only in the text. */
export interface CaseField extends FieldSpec {
  readonly name: string;
  readonly label: string;
  readonly type: 'count' | 'number' | 'bigint' | 'word';
  /** What messages call a line that starts with it. */
  readonly lineLabel: string;
}

type Spec<Kind> = Extract<RowSpec, { kind: Kind }>;
export type CaseRow =
  | { readonly kind: 'line'; readonly fields: readonly CaseField[] }
  | (Omit<Spec<'repeat'>, 'rows'> & { readonly name: string; readonly rows: readonly CaseRow[] })
  | (Spec<'graph'> & { readonly name: string; readonly edges: Expression });

/** `value` is never set: it only carries the type. */
interface Typed<Value> {
  readonly value?: Value;
}

/** Something that shares a line with others. */
export interface Item<Value> extends Typed<Value> {
  field(name: string): CaseField;
}

/** Something that has lines of its own. */
export interface Section<Value> extends Typed<Value> {
  row(name: string): CaseRow;
}

export interface CaseShape<Value> extends ShapeSpec, Typed<Value> {
  readonly rows: readonly CaseRow[];
}

type Line = Readonly<Record<string, Item<unknown> | Section<unknown>>>;
type ValueOf<Part> = Part extends Typed<infer Value> ? Value : never;
type Merged<Lines> = Lines extends readonly [infer First, ...infer Rest] ? First & Merged<Rest> : unknown;
type Values<Parts> = {
  readonly [Name in keyof Parts as Parts[Name] extends Count ? never : Name]: ValueOf<Parts[Name]>;
};
export type Count = Item<{ readonly isCount: true }>;

const MAX_COUNT = 1_000_000;

const expression = (bound: Bound): Expression =>
  typeof bound === 'string' ? { kind: 'name', name: bound } : constant(toInt(BigInt(bound)));

function integer<Value>(type: CaseField['type'], label: string, min?: Bound, max?: Bound): Item<Value> {
  const [low, high] = [min, max].map((bound) => (bound === undefined ? undefined : expression(bound)));
  return { field: (name) => ({ name, label, lineLabel: label, type, item: { kind: 'number', low, high } }) };
}

/** `label` is what messages call it: "a heap". The bounds say what is a case at all, and the subtasks how large it may be. */
export const big = (label: string, min?: Bound, max?: Bound): Item<bigint> => integer('bigint', label, min, max);

export const int = (label: string, min: Bound, max: Bound = Number.MAX_SAFE_INTEGER): Item<number> =>
  integer('number', label, min, max);

/** How many there are of something. A case does not hold it, because it follows from what it counts. */
export const count = (label: string, min: number, max = MAX_COUNT): Count => integer('count', label, min, max);

export function oneOf<const Word extends string>(words: readonly Word[]): Item<Word> {
  const label = words.join(' or ');
  return { field: (name) => ({ name, label, lineLabel: label, type: 'word', item: { kind: 'choice', words } }) };
}

/** Values on one line. `length` is a number, or the name of a count. */
export function list<Value extends number | bigint | string>(
  length: Bound,
  item: Item<Value>,
  label?: string,
): Item<readonly Value[]> {
  return { field: (name) => ({ ...item.field(name), length: expression(length), lineLabel: label ?? `the ${name}` }) };
}

function rowOf(line: Line, label?: string): CaseRow {
  const parts = Object.entries(line);
  const fields = parts.map(([name, part]) => ('field' in part ? part.field(name) : undefined));
  if (fields.every((field) => field !== undefined))
    return { kind: 'line', fields: fields.map((field) => ({ ...field, lineLabel: label ?? field.lineLabel })) };
  const [name, section] = parts[fields.indexOf(undefined)]!;
  if (parts.length > 1) throw new ShapeError(`${name} has lines of its own, so give it an object of its own`);
  return (section as Section<unknown>).row(name);
}

/** The same lines, `times` times. `label` is what messages call them: "a board". */
export function repeat<const Lines extends readonly Line[]>(
  times: Bound,
  label: string,
  ...lines: Lines
): Section<readonly Values<Merged<Lines>>[]> {
  const inner = lines.map((line, place) => rowOf(line, place === 0 ? label : undefined));
  return { row: (name) => ({ kind: 'repeat', name, count: expression(times), rows: inner }) };
}

/** An edge a line, with no loop and no edge twice. `vertices` and `edges` are the names of counts. */
export function graph(vertices: string, edges: string, { isDirected = false } = {}): Section<Graph> {
  return {
    row: (name) => ({
      kind: 'graph',
      name,
      vertices: expression(vertices),
      edges: expression(edges),
      traits: { isSimple: true, isDirected, firstVertex: 1 },
      ends: ['from', 'to'],
      more: [],
      rows: [],
    }),
  };
}

export const isName = (bound: Expression | undefined, name: string): boolean =>
  bound?.kind === 'name' && bound.name === name;

/** Whether anything in these rows takes its length from the count. */
function isCounted(body: readonly CaseRow[], name: string): boolean {
  return body.some((row) => {
    if (row.kind === 'line') return row.fields.some(({ length }) => isName(length, name));
    if (row.kind === 'graph') return isName(row.vertices, name) || isName(row.edges, name);
    return isName(row.count, name) || isCounted(row.rows, name);
  });
}

/** A setter's game is bundled without a compiler, and nothing else would find these mistakes. */
function checkNames(body: readonly CaseRow[], outer: readonly string[]): void {
  const known = [...outer];
  const declare = (name: string, ...bounds: (Expression | undefined)[]): void => {
    for (const bound of bounds) {
      if (bound?.kind === 'name' && !known.includes(bound.name))
        throw new ShapeError(`${name} uses "${bound.name}", which is not the name of anything before it`);
    }
    if (known.includes(name)) throw new ShapeError(`the name ${name} is taken already: choose another`);
    known.push(name);
  };
  for (const row of body) {
    if (row.kind === 'graph') declare(row.name, row.vertices, row.edges);
    else if (row.kind === 'repeat') {
      declare(row.name, row.count);
      checkNames(row.rows, known);
    } else {
      for (const { name, type, item, length } of row.fields) {
        declare(name, length, ...(item.kind === 'number' ? [item.low, item.high] : []));
        if (type === 'count' && !isCounted(body, name))
          throw new ShapeError(`${name} is a count, but it is not the length of anything`);
      }
    }
  }
}

/** The lines of one case. Throws a `ShapeError`. */
export function rows<const Lines extends readonly Line[]>(...lines: Lines): CaseShape<Values<Merged<Lines>>> {
  const body = lines.map((line) => rowOf(line));
  checkNames(body, []);
  return { rows: body };
}
