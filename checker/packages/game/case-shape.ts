/** A game's composed rows say what a case is, and its subtasks how large it may be. To draw one, the rows need bounds. */
import type { CaseField, CaseRow } from '../../../problem/shape/games/compose.js';
import { least, toInt, type Int } from '../../../problem/shape/integers.js';
import { Shape } from '../../../problem/shape/shape.js';
import { constant, type Expression } from '../../../problem/shape/spec.js';

export interface Caps {
  readonly count: number;
  /** For a graph: its edges for each vertex. */
  readonly density: number;
  readonly value: bigint;
}

export const hasGraph = (rows: readonly CaseRow[]): boolean => rows.some(({ kind }) => kind === 'graph');

const isName = (count: Expression | undefined, name: string): boolean => count?.kind === 'name' && count.name === name;

function capped(rows: readonly CaseRow[], caps: Caps): CaseRow[] {
  const graphs = rows.filter((row) => row.kind === 'graph');
  const capOf = ({ holding, name }: CaseField): Int => {
    if (graphs.some(({ edges }) => isName(edges, name))) return Math.floor(caps.count * caps.density);
    return holding === 'count' || graphs.some(({ vertices }) => isName(vertices, name))
      ? caps.count
      : toInt(caps.value);
  };
  const cappedField = (field: CaseField): CaseField => {
    const { item } = field;
    if (item.kind !== 'number' || (item.high && item.high.kind !== 'number')) return field;
    const high = constant(least(capOf(field), item.high?.value ?? capOf(field)));
    return { ...field, item: { ...item, low: item.low ?? constant(0), high } };
  };
  return rows.map((row) => {
    if (row.kind === 'line') return { ...row, fields: row.fields.map(cappedField) };
    return row.kind === 'repeat' ? { ...row, rows: capped(row.rows, caps) } : row;
  });
}

/** Throws a `ShapeError` if a cap is below a lower bound. */
export const caseShape = (rows: readonly CaseRow[], caps: Caps): Shape => new Shape({ rows: capped(rows, caps) });
