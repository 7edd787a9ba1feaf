/** The shrinking steps that follow from composed rows. A step may leave the bounds, and is then dropped by whoever reads it. */
import { smallerGraphs, type Graph, type Subgraph } from '../../graphs.js';
import { smallerHeaps } from '../../heaps.js';
import { blocksOf, smallerNumbers } from '../../shrinking.js';
import { countIn, type Values } from './case-text.js';
import { isName, type CaseField, type CaseRow } from './compose.js';
import type { Int } from '../integers.js';

type GraphRow = Extract<CaseRow, { kind: 'graph' }>;

const fieldsOf = (rows: readonly CaseRow[]): CaseField[] =>
  rows.flatMap((row) => (row.kind === 'line' ? row.fields : []));

/** Changes each field, and the list of turns of each `repeat`, at any depth. */
function changed(
  rows: readonly CaseRow[],
  values: Values,
  changeField: (field: CaseField, value: unknown) => unknown,
  changeTurns: (row: Extract<CaseRow, { kind: 'repeat' }>, turns: Values[]) => Values[] = (_, turns) => turns,
): Values {
  const copy = { ...values };
  for (const row of rows) {
    if (row.kind === 'repeat') {
      const turns = changeTurns(row, values[row.name] as Values[]);
      copy[row.name] = turns.map((turn) => changed(row.rows, turn, changeField, changeTurns));
    } else if (row.kind === 'line') {
      for (const field of row.fields)
        if (field.type !== 'count') copy[field.name] = changeField(field, values[field.name]);
    }
  }
  return copy;
}

/** Cuts the same places from all that the count counts. */
function* fewer(rows: readonly CaseRow[], values: Values, name: string): Generator<Values> {
  for (const [start, end] of blocksOf(countIn(rows, values, name) ?? 0)) {
    const cut = <Item>(items: Item[]): Item[] => items.toSpliced(start, end - start);
    yield changed(
      rows,
      values,
      ({ length }, value) => (isName(length, name) ? cut(value as unknown[]) : value),
      ({ count }, turns) => (isName(count, name) ? cut(turns) : turns),
    );
  }
}

/** A number up to the count of vertices is a vertex. It is renumbered with the graph, or leaves its list if it is gone. */
function withGraph(rows: readonly CaseRow[], values: Values, row: GraphRow, { graph, renumber }: Subgraph): Values {
  const adjusted = changed(rows, values, ({ item, type, length }, value) => {
    const isVertex = type === 'number' && item.kind === 'number' && item.high?.kind === 'name';
    if (!isVertex || !isName(row.vertices, (item.high as { name: string }).name)) return value;
    return length ? (value as number[]).map(renumber).filter((vertex) => vertex > 0) : renumber(value as number);
  });
  return { ...adjusted, [row.name]: graph };
}

function* shorter(rows: readonly CaseRow[], values: Values): Generator<Values> {
  const graphs = rows.filter((row) => row.kind === 'graph');
  for (const { name, type } of fieldsOf(rows)) {
    if (type === 'count' && !graphs.some(({ vertices, edges }) => isName(vertices, name) || isName(edges, name)))
      yield* fewer(rows, values, name);
  }
  for (const row of graphs)
    for (const smaller of smallerGraphs(values[row.name] as Graph)) yield withGraph(rows, values, row, smaller);
}

function* lower({ name, type, length }: CaseField, values: Values): Generator<Values> {
  if (type === 'count' || type === 'word') return;
  const typed = (number: bigint): Int => (type === 'bigint' ? number : Number(number));
  if (length) {
    for (const list of smallerHeaps((values[name] as Int[]).map(BigInt))) yield { ...values, [name]: list.map(typed) };
  } else for (const number of smallerNumbers(BigInt(values[name] as Int))) yield { ...values, [name]: typed(number) };
}

function* simplerTurns({ name, rows }: Extract<CaseRow, { kind: 'repeat' }>, values: Values): Generator<Values> {
  const turns = values[name] as Values[];
  // A balance between the turns often survives only if all of them shrink together.
  for (const bits of [32n, 16n, 8n, 4n, 2n, 1n]) {
    const lowBits = (value: unknown): unknown =>
      Array.isArray(value) ? value.map(lowBits) : typeof value === 'bigint' ? value % (1n << bits) : value;
    yield { ...values, [name]: turns.map((turn) => changed(rows, turn, (_, value) => lowBits(value))) };
  }
  for (const [place, turn] of turns.entries())
    for (const simpler of simplerValues(rows, turn)) yield { ...values, [name]: turns.with(place, simpler) };
}

/** Fewer things, then lower lists, then lower single numbers, which are often what the lists depend on. */
export function* simplerValues(rows: readonly CaseRow[], values: Values): Generator<Values> {
  yield* shorter(rows, values);
  const fields = fieldsOf(rows);
  for (const field of fields) if (field.length) yield* lower(field, values);
  for (const row of rows) if (row.kind === 'repeat') yield* simplerTurns(row, values);
  for (const field of fields) if (!field.length) yield* lower(field, values);
}
