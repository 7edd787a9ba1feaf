/** Makes a list that was drawn value by value meet its rules, and the conditions that fix one of its values. */
import type { Random } from '../../problem/random.js';
import type { Int } from '../../problem/shape/integers.js';
import {
  assign,
  forbidsRepeats,
  hasIndexInBounds,
  INDEX_REGISTER,
  rangeOf,
  rankOf,
} from '../../problem/shape/layout.js';
import type { Field, Registers, Scalar } from '../../problem/shape/layout.js';
import { reordered, repairedList } from '../../problem/shape/repair.js';
import { obstacleOf, type Obstacle } from '../../problem/shape/walk.js';

const isSameEverywhere = (field: Field): boolean => field.conditions.length === 0 && !hasIndexInBounds(field);

/** Any number of its range may stand at any place, so its rules can repair it afterwards. Other lists are drawn through sieves. */
export const isFreeList = (field: Field): boolean => field.item.kind === 'number' && isSameEverywhere(field);

function fitsAt(field: Field, scalar: Scalar, index: number, registers: Registers): boolean {
  const outerIndex = registers[INDEX_REGISTER]!;
  registers[INDEX_REGISTER] = index + 1;
  assign(field, scalar, registers);
  const rank = rankOf(field, scalar);
  const fits =
    rank >= field.low.evaluate(registers) &&
    rank <= field.high.evaluate(registers) &&
    field.conditions.every(({ sum, holds }) => sum !== undefined || holds(registers));
  registers[INDEX_REGISTER] = outerIndex;
  return fits;
}

/** Does nothing if the value does not fit. A list that has it already, and may not have it twice, gets a swap. */
function put(field: Field, list: Scalar[], index: number, value: Int, registers: Registers): void {
  const old = list[index];
  if (old === undefined || !fitsAt(field, value, index, registers)) return;
  const twin = forbidsRepeats(field) ? list.indexOf(value) : -1;
  if (twin >= 0 && !fitsAt(field, old, twin, registers)) return;
  if (twin >= 0) list[twin] = old;
  list[index] = value;
}

export function mendList(field: Field, drawn: Scalar[], registers: Registers, random: Random): Scalar[] | Obstacle {
  const repaired = isFreeList(field) ? repairedList(field, drawn, rangeOf(field, registers), random) : drawn;
  if (!Array.isArray(repaired)) return obstacleOf(field, repaired);
  // Values that have been added to a sum cannot be changed.
  for (const { position, value } of field.conditions.some(({ sum }) => sum) ? [] : field.pins)
    put(field, repaired, Number(position(registers)) - 1, value(registers), registers);
  const list = reordered(field, repaired);
  // A value may have been moved to where it does not fit.
  if (list === repaired || isSameEverywhere(field) || list.every((one, at) => fitsAt(field, one, at, registers)))
    return list;
  return obstacleOf(
    field,
    field.listRules.find((rule) => 'reorder' in rule)!,
  );
}
