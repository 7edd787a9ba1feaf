/** Finds the conditions that random values would almost never meet, such as `total(a) == n`, and has the values made to meet them. */
import { listInWords } from '../../text.js';
import { resolve } from '../formulas/resolve.js';
import type { Scope } from '../formulas/typed.js';
import { isInteger, isMany, sourceOf, type Evaluate, type Field, type Scalar } from '../layout.js';
import { call, constant, namesIn, ShapeError, type Call, type Expression } from '../spec.js';
import { TALLIES } from '../tallies/registry.js';
import type { Tally } from '../tallies/tally.js';
import { addCondition, addImplied, scopeOf, type Site } from './conditions.js';
import { headFor } from './heading.js';
import { isCall, readingsOf, type Compared } from './narrowing.js';
import { boundsOf, product, sizeOf } from './sizes.js';

/** Whether the tally is about the ranks of the field: its numbers, its choices, or the letters of its words. */
function isOnRanks(field: Field, { operator, args }: Call, comparison: string): boolean {
  const { item, length } = sourceOf(field);
  if (operator !== 'element') return operator === 'count' || (item.kind === 'number' && args.length === 1);
  const indexes = Number(field.column !== undefined) + Number(length !== undefined) + Number(item.kind === 'word');
  return args.length === 1 + indexes && indexes <= 2 && (item.kind === 'number' || comparison === '==');
}

/** What the earlier values must leave room for. */
function needsOf(tally: Tally, field: Field, [, comparison, bound]: Compared, scope: Scope): Expression[] {
  const own = boundsOf(field, scope);
  const size = field.item.kind === 'word' ? product(sizeOf(field, scope), own) : sizeOf(field, scope);
  const { low, high } = (size && tally.reach?.(size, isInteger(field) ? own : undefined)) ?? {};
  return [
    ...(low && comparison[0] !== '>' ? [call(comparison === '<' ? '<' : '<=', low, bound)] : []),
    ...(high && comparison[0] !== '<' ? [call(comparison === '>' ? '>' : '>=', high, bound)] : []),
  ];
}

/** Returns whether this reading of the condition is a demand. */
function addDemand(reading: Compared, condition: Expression, site: Site, guard?: Expression): boolean {
  const [left, comparison, bound] = reading;
  if (!isCall(left, 'total', 'count', 'element', 'min', 'max') || left.args[0]!.kind !== 'name') return false;
  const field = site.scope.names.get(left.args[0]!.name)!;
  const loop = field.column?.loop;
  if (!isOnRanks(field, left, comparison) || !site.parts.includes(loop ?? field) || sourceOf(field).isEnd) return false;
  const given = [bound, ...left.args.slice(1), ...(guard ? [guard] : [])].map((one) =>
    resolve(one, scopeOf(condition, site)),
  );
  const isKnown = (other: Field): boolean => other.register < field.register && (!loop || other.column?.loop !== loop);
  const places = field.item.kind === 'number' ? field.item.places : 0;
  if (
    !given.every(
      (one) => one.lists.size + one.earlier.size === 0 && one.places <= places && [...one.fields].every(isKnown),
    )
  )
    return false;
  const tally = TALLIES[left.operator as keyof typeof TALLIES];
  const [wanted, ...args] = given.map(({ evaluate }) => evaluate as Evaluate<Scalar>);
  const unless = guard && (args.pop() as Evaluate<unknown> as Evaluate<boolean>);
  field.demands.push({ tally, comparison, bound: wanted!, args, unless, written: guard ? undefined : bound });
  if (!guard)
    addImplied(needsOf(tally, field, reading, site.scope), condition.source ?? 'a condition', condition.at, site);
  return true;
}

/** `c == c[1]` and `min(c) == max(c)` both say that each value equals the one before. */
function sameAsPrevious([left, comparison, right]: Compared, scope: Scope): Expression[] {
  const [name, other, ...more] = [left, right].flatMap(namesIn);
  const list = scope.names.get(name!);
  if (comparison !== '==' || name !== other || more.length > 0 || !list || !isMany(list)) return [];
  const isSame =
    (left.kind === 'name' && isCall(right, 'element') && right.args.length === 2) ||
    (isCall(left, 'min') && isCall(right, 'max') && left.args.length + right.args.length === 2);
  const own: Expression = { kind: 'name', name: name! };
  list.hasEqualValues ||= isSame;
  return isSame ? [call('==', own, call('previous', own))] : [];
}

/** Equal values can only have a total that their number divides. */
function divisibleTotals(list: Field, scope: Scope): Expression[] {
  const size = list.hasEqualValues && isInteger(list) && sizeOf(list, scope)?.low;
  return list.demands.flatMap(({ tally, comparison, written }) =>
    size && written && tally === TALLIES.total && comparison === '=='
      ? [call('==', call('%', written, call('max', constant(1), size)), constant(0))]
      : [],
  );
}

/** Slips that would otherwise end in a long search for an input. */
function refuseIfNever([left, comparison, right]: Compared, { names }: Scope): void {
  const [counted, letter] = isCall(left, 'count') ? left.args : [];
  const word = counted?.kind === 'name' ? names.get(counted.name)!.item : undefined;
  const isWanted = right.kind === 'number' && comparison[0] !== '<' && (right.value > 0 || comparison === '>');
  if (
    isWanted &&
    word?.kind === 'word' &&
    letter?.kind === 'text' &&
    ![...letter.value].every((one) => word.letters.includes(one))
  )
    throw new ShapeError(
      `${namesIn(left)[0]} never has "${letter.value}". Add it to the characters of that word`,
      letter.at,
    );
  if (comparison !== '==') return;
  if (isCall(left, 'element') && left.args.some((arg) => arg.kind === 'number' && arg.value === 0))
    throw new ShapeError('places count from 1, so nothing is at place 0', left.at);
  const item = left.kind === 'name' ? names.get(left.name)!.item : undefined;
  if (item?.kind === 'choice' && right.kind === 'text' && !item.words.includes(right.value))
    throw new ShapeError(
      `${namesIn(left)[0]} is never "${right.value}". It is ${listInWords(item.words, undefined, 'or')}`,
      right.at,
    );
}

/** Adds a condition, together with all that helps to meet it. */
export function addDemanding(condition: Expression, site: Site): void {
  // Its mistakes are found first, so that all below may take its names as known.
  resolve(condition, scopeOf(condition, site));
  const readings = readingsOf(condition);
  for (const reading of readings) refuseIfNever(reading, site.scope);
  const sides = isCall(condition, 'or') ? condition.args : [];
  // `abs(total(a)) <= 5` makes two demands.
  const built = [
    ...readings.filter((reading) => addDemand(reading, condition, site)),
    ...sides.flatMap((side, place) =>
      readingsOf(side).filter((reading) => addDemand(reading, condition, site, sides[1 - place])),
    ),
  ];
  for (const reading of readings) headFor(reading, condition, site);
  addCondition(condition, site, built.length > 0 ? 'built' : undefined);
  addImplied(
    [
      ...readings.flatMap((reading) => sameAsPrevious(reading, site.scope)),
      ...[...new Set(namesIn(condition))].flatMap((name) => divisibleTotals(site.scope.names.get(name)!, site.scope)),
    ],
    condition.source ?? 'a condition',
    condition.at,
    site,
  );
}
