/** Each condition and sum is put on the last field that it names, so that a value can be chosen to meet it. */
import { namesIn, resolveBound, resolveCondition, resolveNumber, type Resolved, type Scope } from './formulas.js';
import { add, subtract, type Int } from './integers.js';
import {
  assign,
  INDEX_REGISTER,
  type Evaluate,
  type Field,
  type Part,
  type Registers,
  type Condition,
  type Scalar,
} from './layout.js';
import { ShapeError, type Expression, type TextPlace, type Restriction } from './spec.js';

type Sum = Extract<Restriction, { kind: 'sum' }>;

/** The block that is being laid out. */
export interface Site {
  readonly scope: Scope;
  readonly parts: Part[];
}

const MIRRORED: Readonly<Record<string, string>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '==': '==' };

export function conjuncts(condition: Expression): Expression[] {
  return condition.kind === 'call' && condition.operator === 'and' ? condition.args.flatMap(conjuncts) : [condition];
}

/** The field that gets a formula's condition: the last that it names, if that is in this block and is taken value by value. */
function hostOf({ fields, lists, wholeLists }: Resolved<unknown>, { parts }: Site): Field | undefined {
  const last = [...fields].sort((one, other) => one.register - other.register).at(-1);
  return last && parts.includes(last) && (!last.length || lists.has(last)) && !wholeLists.has(last) ? last : undefined;
}

/** The list, other than the host, over whose values a formula runs. */
function otherListOf({ lists }: Resolved<unknown>, host: Field | undefined, at?: TextPlace): Field | undefined {
  const [list, second] = lists;
  if (second) {
    const example = `${second.name}[n]:${list!.name}[index]..100`;
    throw new ShapeError(
      `a condition can use only one list. To compare two lists value by value, use a bound: ${example}`,
      at,
    );
  }
  return list === host ? undefined : list;
}

function overList<Result>(list: Field, evaluate: Evaluate<Result>): Evaluate<Result[]> {
  return (registers) => {
    const outerIndex = registers[INDEX_REGISTER]!;
    const results = (registers[list.register + 1] as Scalar[]).map((scalar, before) => {
      registers[INDEX_REGISTER] = before + 1;
      assign(list, scalar, registers);
      return evaluate(registers);
    });
    registers[INDEX_REGISTER] = outerIndex;
    return results;
  };
}

function isRankOf(field: Field, side: Expression): boolean {
  if (field.item.kind === 'word')
    return side.kind === 'call' && side.operator === 'len' && isNamed(field, side.args[0]!);
  return field.item.kind === 'number' && field.item.places === 0 && isNamed(field, side);
}

const isNamed = (field: Field, side: Expression): boolean => side.kind === 'name' && side.name === field.name;

function narrow(host: Field, condition: Expression, scope: Scope): void {
  if (condition.kind !== 'call' || !(condition.operator in MIRRORED)) return;
  const side = condition.args.findIndex((arg) => isRankOf(host, arg));
  if (side < 0) return;
  const { evaluate, fields, lists, places } = resolveNumber(condition.args[1 - side]!, scope);
  if (fields.has(host) || lists.size > 0 || places > 0) return;
  const operator = side === 0 ? condition.operator : MIRRORED[condition.operator]!;
  const { lows, highs } = host.narrowing;
  if (operator === '<') highs.push((registers) => subtract(evaluate(registers), 1));
  if (operator === '>') lows.push((registers) => add(evaluate(registers), 1));
  if (operator === '<=' || operator === '==') highs.push(evaluate);
  if (operator === '>=' || operator === '==') lows.push(evaluate);
}

/** Finds conditions such as `a[n] == 0`, which a list of random values would almost never meet. */
function pin(condition: Expression, scope: Scope, { parts }: Site): void {
  if (condition.kind !== 'call' || condition.operator !== '==') return;
  for (const [side, element] of condition.args.entries()) {
    if (element.kind !== 'call' || element.operator !== 'element') continue;
    const list = scope.names.get(namesIn(element)[0]!)!;
    if (!parts.includes(list) || list.item.kind !== 'number' || list.item.places > 0) continue;
    const [position, value] = [element.args[1]!, condition.args[1 - side]!].map((one) => resolveNumber(one, scope));
    const isKnownBefore = ({ fields, lists, places }: Resolved): boolean =>
      places === 0 && lists.size === 0 && [...fields].every(({ register }) => register < list.register);
    if (isKnownBefore(position!) && isKnownBefore(value!))
      list.pins.push({ position: position!.evaluate, value: value!.evaluate });
  }
}

function place(condition: Condition, { fields }: Resolved<unknown>, host: Field | undefined, { parts }: Site): void {
  if (host) host.conditions.push(condition);
  else parts.push({ kind: 'check', condition });
  for (const field of fields) if (field !== host && !condition.isImplied) field.isCoupled = true;
}

export function addCondition(whole: Expression, site: Site, isImplied = false): void {
  for (const condition of conjuncts(whole)) {
    const at = condition.at ?? whole.at;
    // In `require a != index`, it is the place in the list.
    const isOnList = namesIn(condition).some((name) => site.scope.names.get(name)?.length);
    const scope = { ...site.scope, hasIndex: site.scope.hasIndex || isOnList };
    const resolved = resolveCondition(condition, scope);
    const host = hostOf(resolved, site);
    if (isImplied && !host) continue;
    const list = otherListOf(resolved, host, at);
    const each = list && overList(list, resolved.evaluate);
    const holds: Evaluate<boolean> = each ? (registers) => each(registers).every(Boolean) : resolved.evaluate;
    place({ source: condition.source ?? whole.source ?? 'a condition', at, holds, isImplied }, resolved, host, site);
    if (host) narrow(host, condition, scope);
    else pin(condition, scope, site);
  }
}

function addSum({ term: expression, source, at }: Sum, register: number, site: Site): void {
  const resolved = resolveNumber(expression, site.scope);
  const host = hostOf(resolved, site);
  const list = otherListOf(resolved, host, at);
  const each = list && overList(list, resolved.evaluate);
  const term: Evaluate = each ? (registers) => each(registers).reduce(add, 0) : resolved.evaluate;
  const holds = (registers: Registers): boolean =>
    add(registers[register] as Int, term(registers)) <= (registers[register + 1] as Int);
  place({ source, at, holds, sum: { register, term } }, resolved, host, site);
}

interface Pending {
  readonly expression: Expression;
  readonly addTo: (site: Site) => void;
  isPlaced: boolean;
}

/** What holds throughout a file. Each such condition is added wherever the last of its names is declared. */
export class Restrictions {
  private readonly pending: Pending[];

  /** Adds the registers of the sums to `registers`. */
  constructor(restrictions: readonly Restriction[], registers: Registers) {
    this.pending = restrictions.flatMap((restriction): Pending[] => {
      if (restriction.kind === 'condition')
        return conjuncts(restriction.condition).map((expression) => ({
          expression,
          addTo: (site) => addCondition(expression, site),
          isPlaced: false,
        }));
      if (namesIn(restriction.bound).length > 0)
        throw new ShapeError(
          'the bound of a sum must be a fixed number. For one list, write: require total(a) <= n',
          restriction.bound.at,
        );
      const register = registers.length;
      registers.push(0, resolveBound(restriction.bound, { names: new Map(), hasIndex: false }).evaluate([]));
      return [{ expression: restriction.term, addTo: (site) => addSum(restriction, register, site), isPlaced: false }];
    });
  }

  addAfter(name: string, site: Site): void {
    for (const one of this.pending) {
      const names = namesIn(one.expression);
      if (!names.includes(name) || !names.every((other) => site.scope.names.has(other))) continue;
      one.addTo(site);
      one.isPlaced = true;
    }
  }

  requireAllPlaced(known: readonly string[]): void {
    for (const { expression } of this.pending.filter(({ isPlaced }) => !isPlaced)) {
      const names = namesIn(expression);
      const name = names.find((one) => !known.includes(one));
      if (name !== undefined)
        throw new ShapeError(`"${name}" is not the name of anything in this shape`, expression.at, { name, known });
      const why =
        names.length === 0
          ? 'it does not use any name from the input'
          : `${names.join(' and ')} are never known at the same point of the input`;
      throw new ShapeError(`this has no effect, because ${why}`, expression.at);
    }
  }
}

/** Called once a value has been taken for good. */
export function addToSums(conditions: readonly Condition[], registers: Registers): void {
  for (const { sum } of conditions)
    if (sum) registers[sum.register] = add(registers[sum.register] as Int, sum.term(registers));
}
