import type { Field, Frame, Loop, Registers } from './layout.js';

/**
 * The turns of a loop that holds only integers with fixed bounds, kept as one array for each field. The largest inputs are
 * mostly such rows, and an array for each row would take longer to make than a C++ program takes to print them.
 */
export class Table {
  constructor(readonly columns: readonly Float64Array[]) {}

  get length(): number {
    return this.columns[0]!.length;
  }

  toTurns(): Frame[] {
    return Array.from({ length: this.length }, (_, row) => this.columns.map((column) => column[row]!));
  }
}

export interface TableField {
  readonly field: Field;
  readonly low: number;
  readonly high: number;
}

/** Shorter loops gain nothing. */
const MIN_ROWS = 16;

/** The fields of a loop that can be kept as a table, or nothing. */
export function tableFields({ body, isDistinct }: Loop, rows: number, registers: Registers): TableField[] | undefined {
  if (isDistinct || rows < MIN_ROWS) return undefined;
  const fields: TableField[] = [];
  for (const field of body) {
    if (field.kind !== 'field' || field.length || field.isCount || field.conditions.length > 0) return undefined;
    const isFixed = [field.low, field.high].every(
      ({ usesIndex, fields: used }) => !usesIndex && !body.some((part) => used.has(part as Field)),
    );
    if (!isFixed || field.item.kind !== 'number' || field.item.places > 0) return undefined;
    const [low, high] = [field.low.evaluate(registers), field.high.evaluate(registers)];
    if (!Number.isSafeInteger(low) || !Number.isSafeInteger(high)) return undefined;
    fields.push({ field, low: low as number, high: high as number });
  }
  return fields;
}

/** The turns of the loop at that place, each as a frame that may be edited. */
export function turnsAt(frame: Frame, place: number): Frame[] {
  const value = frame[place];
  return value instanceof Table ? (frame[place] = value.toTurns()) : (value as Frame[]);
}

/** The first two values of each turn. */
export function endsOf(edges: Table | readonly Frame[]): [ArrayLike<number>, ArrayLike<number>] {
  if (edges instanceof Table) return [edges.columns[0]!, edges.columns[1]!];
  return [edges.map((edge) => Number(edge[0])), edges.map((edge) => Number(edge[1]))];
}
