/** What a condition tells about the values of the field that it is put on, so that a value can be chosen to meet it at once. */
import { resolveNumber } from '../formulas/resolve.js';
import type { Resolved, Scope } from '../formulas/typed.js';
import { add, modulo, subtract, type Int } from '../integers.js';
import { isInteger, isMany, type Evaluate, type Field, type Snap } from '../layout.js';
import { primeNear } from '../primes.js';
import {
  call,
  conjuncts,
  constant,
  namesIn,
  type Call,
  type Comparison,
  type Expression,
  type RowSpec,
} from '../spec.js';
import { markCounts } from './roles.js';

/** `left comparison right` */
export type Compared = readonly [left: Expression, comparison: Comparison, right: Expression];

const MIRRORED: Readonly<Record<string, Comparison>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '==': '==' };

export const isCall = (expression: Expression, ...operators: Call['operator'][]): expression is Call =>
  expression.kind === 'call' && operators.includes(expression.operator);

/** Each way to read a comparison with one of its terms alone on the left. From `r - l <= 5` come `r <= 5 + l` and `l >= r - 5`. */
export function readingsOf(condition: Expression): Compared[] {
  if (condition.kind !== 'call' || !(condition.operator in MIRRORED)) return [];
  const [[one, other], comparison] = [condition.args as [Expression, Expression], condition.operator as Comparison];
  return [...isolating(one, comparison, other), ...isolating(other, MIRRORED[comparison]!, one)];
}

function isolating(left: Expression, comparison: Comparison, right: Expression): Compared[] {
  if (!isCall(left, '+', '-', 'abs')) return [[left, comparison, right]];
  const [one, other] = left.args as [Expression, Expression];
  if (left.operator === '+')
    return [
      ...isolating(one, comparison, call('-', right, other)),
      ...isolating(other, comparison, call('-', right, one)),
    ];
  if (left.operator === '-')
    return [
      ...isolating(one, comparison, call('+', right, other)),
      ...isolating(other, MIRRORED[comparison]!, call('-', one, right)),
    ];
  if (comparison.startsWith('>')) return [];
  const below = comparison === '<' ? '<' : '<=';
  return [...isolating(one, below, right), ...isolating(one, MIRRORED[below]!, call('-', constant(0), right))];
}

function isRankOf(host: Field, side: Expression, scope: Scope): boolean {
  const named = (expression: Expression): boolean =>
    expression.kind === 'name' && scope.names.get(expression.name) === host;
  if (host.item.kind === 'word') return isCall(side, 'len') && named(side.args[0]!);
  return host.implicit
    ? isCall(side, 'len') && resolveNumber(side, scope).fields.has(host)
    : isInteger(host) && named(side);
}

/** Nothing unless it is a whole number that is known before the host's value is. */
function knownBefore(host: Field, expression: Expression, scope: Scope): Resolved | undefined {
  const resolved = resolveNumber(expression, scope);
  return resolved.fields.has(host) || resolved.lists.size > 0 || resolved.places > 0 ? undefined : resolved;
}

function withRemainder(divisor: Evaluate, remainder: Evaluate): Snap {
  return (rank, low, _, registers) => {
    const below = subtract(rank, modulo(subtract(rank, remainder(registers)), divisor(registers)));
    return below < low ? add(below, divisor(registers)) : below;
  };
}

/** `isMet` spares a search of the list. */
function oneOf(list: Field, isMet: Evaluate<boolean>, host: Field): Snap {
  return (rank, _low, _high, registers) => {
    const values = registers[list.register + 1] as Int[];
    registers[host.register] = rank;
    return isMet(registers) ? rank : (values[Number(modulo(rank, values.length))] ?? rank);
  };
}

/** As in `s[x] == "1"`. Few places may fit, so all that do are found once for each list. */
function fittingPlace(list: Field, isMet: Evaluate<boolean>, host: Field): Snap {
  let known: { of: unknown; places: number[] } | undefined;
  return (rank, low, high, registers) => {
    const fits = (place: Int): boolean => ((registers[host.register] = place), isMet(registers));
    if (fits(rank)) return rank;
    const of = registers[list.register + Number(isMany(list))] as string | Int[];
    if (known?.of !== of)
      known = { of, places: Array.from(of as ArrayLike<unknown>, (_, before) => before + 1).filter(fits) };
    return (
      known.places[
        Math.floor((Number(subtract(rank, low)) / Number(add(subtract(high, low), 1))) * known.places.length)
      ] ?? rank
    );
  };
}

/** The bound that a `require index <= 50` gives to a loop with no count. */
export function mostTurnsOf({ rows }: { rows: readonly RowSpec[] }, scope: Scope): Evaluate | undefined {
  const readings = rows.flatMap((row) => (row.kind === 'require' ? conjuncts(row.condition).flatMap(readingsOf) : []));
  for (const [left, comparison, right] of readings) {
    if (left.kind !== 'index' || comparison[0] !== '<' || !namesIn(right).every((name) => scope.names.has(name)))
      continue;
    const { evaluate, usesIndex, lists, places } = resolveNumber(right, { ...scope, hasIndex: true, registers: [] });
    if (!usesIndex && lists.size + places === 0)
      return (registers) => subtract(evaluate(registers), Number(comparison === '<'));
  }
  return undefined;
}

export function narrow(host: Field, condition: Expression, holds: Evaluate<boolean>, scope: Scope): void {
  const { narrowing, snaps, follows } = host;
  if (isCall(condition, 'prime') && isRankOf(host, condition.args[0]!, scope)) snaps.push(primeNear);
  for (const [left, comparison, right] of readingsOf(condition)) {
    if (isCall(left, '%') && comparison === '==' && isRankOf(host, left.args[0]!, scope)) {
      const [divisor, remainder] = [left.args[1]!, right].map((one) => knownBefore(host, one, scope));
      if (divisor && remainder) snaps.push(withRemainder(divisor.evaluate, remainder.evaluate));
    }
    // In `count(a, x) >= 1`, x must be one of the values of a.
    if (isCall(left, 'count') && comparison[0] !== '<' && isRankOf(host, left.args[1]!, scope)) {
      const list = scope.names.get((left.args[0] as { name: string }).name)!;
      const isNone = comparison !== '>' && right.kind === 'number' && right.value === 0;
      if (list !== host && isMany(list) && isInteger(list) && isInteger(host) && !isNone)
        snaps.push(oneOf(list, holds, host));
    }
    if (
      isCall(left, 'element') &&
      left.args.length === 2 &&
      isRankOf(host, left.args[1]!, scope) &&
      namesIn(right).length === 0
    )
      snaps.push(fittingPlace(scope.names.get(namesIn(left)[0]!)!, holds, host));
    const bound = isRankOf(host, left, scope) && knownBefore(host, right, scope);
    if (!bound) continue;
    const { evaluate, earlier, fields } = bound;
    if (comparison === '==' && host.item.kind === 'word') markCounts((host.givenLength = bound));
    if (comparison === '<') narrowing.highs.push((registers) => subtract(evaluate(registers), 1));
    if (comparison === '>') narrowing.lows.push((registers) => add(evaluate(registers), 1));
    if (comparison === '<=' || comparison === '==') narrowing.highs.push(evaluate);
    if (comparison === '>=' || comparison === '==') narrowing.lows.push(evaluate);
    if (earlier.size === 0 && ![...fields].some(({ isVariable, follows: own }) => isVariable === true || own.has(1)))
      continue;
    if (comparison[0] !== '<') follows.add(1);
    if (comparison[0] !== '>') follows.add(-1);
  }
}
