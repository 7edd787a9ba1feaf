/** A shape's conditions, sums and variables as Python statements. */
import { listOf } from '../../../../problem/shape/laying-out/conditions.js';
import type { Condition, Field, Registers } from '../../../../problem/shape/layout.js';
import { pythonInteger, pythonString } from '../../../common/python-source.js';
import { BEFORE, EACH, previousOf, textOf, typedOf, type Place } from './formulas.js';

/** `host` is the field that it is put on. `registers` are those of the layout. */
export function conditionLine(
  condition: Condition,
  host: Field | undefined,
  place: Place,
  registers: Readonly<Registers>,
): string {
  const { formula, sum, variable } = condition;
  if (variable) return `${place.variableOf(variable)} = ${textOf(formula, place)}`;
  const typed = typedOf(formula);
  const list = listOf(typed);
  const text = textOf(formula, list ? { ...place, index: 'place' } : place);
  const each =
    list &&
    `for ${typed.usesIndex ? `place, ${BEFORE}, ${EACH} in ${place.variableOf(list)}.with_places()` : `${EACH} in ${place.variableOf(list)}`}`;
  const source = pythonString(condition.source);
  if (!sum) {
    const holds = [...[...typed.earlier].map((field) => `${previousOf(field)} is NO_NUMBER`), text].join(' or ');
    return `read.require(${each ? `all(${holds} ${each})` : holds}, ${source})`;
  }
  const most = registers[sum.register + 1] as number | bigint;
  const limit = `${typeof most === 'bigint' ? pythonInteger(most) : most}, ${source}`;
  // While a list is being read, the sum must hold after each of its values.
  if (each && list === host) return `read.add_each(${sum.register}, [${text} ${each}], ${limit})`;
  return `read.add(${sum.register}, ${each ? `Values(${text} ${each}).total` : text}, ${limit})`;
}
