/** Which loops are kept as a `Table`. */
import type { Field, Loop, Registers } from './layout.js';

export interface TableField {
  readonly field: Field;
  readonly low: number;
  readonly high: number;
}

/** Shorter loops gain nothing. */
const MIN_ROWS = 16;

/** The fields of a loop that can be kept as a table, or nothing. They may have conditions. */
export function tableFields({ body, hasMemory }: Loop, rows: number, registers: Registers): TableField[] | undefined {
  if (rows < MIN_ROWS || hasMemory) return undefined;
  const fields: TableField[] = [];
  for (const field of body) {
    if (field.kind !== 'field' || field.length || field.isCount) return undefined;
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
