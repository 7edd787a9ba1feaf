/** Has a field's rules mend its values. Drawing and shrinking both do so. */
import type { Random } from '../random.js';
import type { Int } from './integers.js';
import { keysOf, scalarOfKey, wordOf, type Field, type Scalar } from './layout.js';
import type { FreeRange, RuleAt } from './rule.js';

export function repairedWord(field: Field, text: string, lengths: FreeRange): string | undefined {
  let word: string | undefined = text;
  for (const rule of field.wordRules) if (word !== undefined) word = rule.repair(wordOf(field, word), lengths);
  return word;
}

/** The list, or the rule that found no way. Requires: it is a list of numbers. */
export function repairedList(
  field: Field,
  list: Scalar[],
  range: FreeRange,
  random?: Random,
): Scalar[] | RuleAt<'list'> {
  for (const rule of field.listRules) {
    if (!rule.repair) continue;
    const keys = rule.repair(keysOf(field, list) as Int[], range, random);
    if (!keys) return rule;
    list = keys.map((key) => scalarOfKey(field, key));
  }
  return list;
}

export function reordered(field: Field, list: Scalar[]): Scalar[] {
  for (const rule of field.listRules)
    list = rule.reorder?.(keysOf(field, list)).map((key) => scalarOfKey(field, key)) ?? list;
  return list;
}
