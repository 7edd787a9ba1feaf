/** Each condition and sum is put on the last field that it names, so that a value can be chosen to meet it. */
import { abridge } from '../../text.js';
import { isOnList } from '../formulas/on-lists.js';
import { resolve, resolveBound, resolveCondition, resolveNumber } from '../formulas/resolve.js';
import { isConstant, type Resolved, type Scope } from '../formulas/typed.js';
import { add, subtract, type Int } from '../integers.js';
import { assign, conditionsUnder, INDEX_REGISTER, isMany, sourceOf } from '../layout.js';
import type { Condition, Evaluate, Field, Part, Registers, Scalar } from '../layout.js';
import { conjuncts, namesIn, ShapeError, type Expression, type Restriction, type TextPlace } from '../spec.js';
import { narrow, readingsOf } from './narrowing.js';

/** The block that is being laid out. */
export interface Site {
  readonly scope: Scope;
  readonly parts: Part[];
  /** Those of the whole layout. */
  readonly registers: Registers;
}

/** The field that gets a formula's condition: the last that it names, if that is in this block and is taken value by value. */
function hostOf({ fields, lists, wholeLists }: Resolved<unknown>, { parts }: Site): Field | undefined {
  const last = [...fields]
    .filter(({ isVariable }) => !isVariable)
    .sort((one, other) => one.register - other.register)
    .at(-1);
  if (!last || !parts.includes(last) || (last.length && !lists.has(last)) || wholeLists.has(last)) return undefined;
  const hasChanged = conditionsUnder(parts.slice(parts.indexOf(last))).some(
    ({ variable }) => variable && fields.has(variable),
  );
  return hasChanged ? undefined : last;
}

/** The list over whose values a formula runs. */
export function listOf({ lists, earlier }: Resolved<unknown>, at?: TextPlace): Field | undefined {
  const [list, second] = new Set([...lists, ...[...earlier].filter(isMany)]);
  if (!second) return list;
  const example = `${second.name}[n]:${list!.name}[index]..100`;
  throw new ShapeError(
    `a condition can use only one list. To compare two lists value by value, use a bound: ${example}`,
    at,
  );
}

/** Stops at the first value for which `visit` gives false, and says whether it came to the end. */
function forEachOf(list: Field, registers: Registers, visit: Evaluate<boolean>): boolean {
  const outerIndex = registers[INDEX_REGISTER]!;
  const { previous } = sourceOf(list);
  const isDone = (registers[list.register + 1] as Scalar[]).every((scalar, before) => {
    registers[INDEX_REGISTER] = before + 1;
    if (previous !== undefined) registers[previous] = before === 0 ? NaN : registers[list.register]!;
    assign(list, scalar, registers);
    return visit(registers);
  });
  registers[INDEX_REGISTER] = outerIndex;
  return isDone;
}

/** A condition on a previous value says nothing of the first one. */
function unlessFirst({ earlier, evaluate }: Resolved<boolean>): Evaluate<boolean> {
  return [...earlier].reduce((inner: Evaluate<boolean>, field) => {
    const register = sourceOf(field).previous!;
    return (registers) => Number.isNaN(registers[register]) || inner(registers);
  }, evaluate);
}

/** A condition on each value of a column is checked inside its loop, as each value comes, if all else in it is known by then. */
function insideLoop(
  { fields, wholeLists, usesIndex }: Resolved<unknown>,
  list: Field | undefined,
  site: Site,
): Site | undefined {
  if (!list?.column || wholeLists.has(list) || !site.parts.includes(list.column.loop)) return undefined;
  const { of: source, loop } = list.column;
  const isKnown = (field: Field): boolean =>
    field === list || (field.register < list.register && !field.isVariable && field.column?.loop !== loop);
  if (![...fields].every(isKnown) || (usesIndex && (source.length || !loop.body.includes(source)))) return undefined;
  return {
    ...site,
    parts: [source],
    scope: { ...site.scope, names: new Map(site.scope.names).set(list.name!, source) },
  };
}

function place(condition: Condition, host: Field | undefined, { parts }: Site): void {
  if (host) host.conditions.push(condition);
  else parts.push({ kind: 'check', condition });
}

function couple({ fields }: Resolved<unknown>, host: Field | undefined): void {
  for (const field of fields) if (field !== host) field.isCoupled = true;
}

/** A count or a total cannot be seen at a glance, so a message gives it. */
function foundIn(condition: Expression, scope: Scope): Evaluate<string> | undefined {
  const [tally] = readingsOf(condition).flatMap(([left]) =>
    left.kind === 'call' && isOnList(left) && left.source ? [left] : [],
  );
  if (!tally) return undefined;
  const { evaluate } = resolve(tally, scope);
  return (registers) =>
    `${tally.source} is ${Number.isNaN(evaluate(registers)) ? 'not there' : abridge(String(evaluate(registers)), 40)}`;
}

/** In `require a != index`, it is the place in the list. */
export function scopeOf(condition: Expression, { scope, registers }: Site): Scope {
  const namesList = namesIn(condition).some((name) => scope.names.has(name) && isMany(scope.names.get(name)!));
  return { ...scope, registers, hasIndex: scope.hasIndex || namesList };
}

/**
 * One that is `implied` follows from the rest of the shape, and is left out where it could not steer a value.
 * One that is `built` is met whatever the earlier values are, so they need leave no room for it.
 */
export function addCondition(condition: Expression, site: Site, kind?: 'implied' | 'built'): void {
  const { at, source = 'a condition' } = condition;
  const scope = scopeOf(condition, site);
  const formula = resolveCondition(condition, scope);
  const [host, list] = [hostOf(formula, site), listOf(formula, at)];
  const inside = formula.fields.has(list!) && insideLoop(formula, list, site);
  if (inside) return addCondition(condition, inside, kind);
  const isImplied = kind === 'implied';
  if (isImplied && isConstant(formula) && !formula.evaluate([]))
    throw new ShapeError(`no input can meet this: ${source}`, at);
  if (isImplied && !host) return;
  const each = unlessFirst(formula);
  const holds: Evaluate<boolean> = list && list !== host ? (registers) => forEachOf(list, registers, each) : each;
  place({ source, at, formula, holds, isImplied, found: list ? undefined : foundIn(condition, scope) }, host, site);
  const givenBefore = host?.givenLength;
  if (host && (!list || list === host)) narrow(host, condition, holds, scope);
  // A word takes any length that it is given.
  if (!kind && host?.givenLength === givenBefore) couple(formula, host);
}

export function addImplied(
  conditions: readonly Expression[],
  source: string,
  at: TextPlace | undefined,
  site: Site,
): void {
  for (const condition of conditions.flatMap(conjuncts)) addCondition({ ...condition, source, at }, site, 'implied');
}

/** The sum's running total is in `register`, and what it may reach in the next one. */
export function addSum(
  { term: expression, bound, isStrict, source, at }: Restriction & { kind: 'sum' },
  register: number,
  site: Site,
): void {
  const formula = resolveNumber(expression, site.scope);
  const [host, list] = [hostOf(formula, site), listOf(formula, at)];
  const { evaluate, places } = formula;
  const limit = resolveBound(bound, { names: new Map(), hasIndex: false });
  // Half a unit of the last place, since a sum of decimals is not exact.
  const margin = places + limit.places === 0 ? 1 : 0.5 / 10 ** Math.max(places, limit.places);
  site.registers[register + 1] = subtract(limit.evaluate([]), isStrict ? margin : 0);
  const overList: Evaluate = (registers) => {
    let total: Int = 0;
    forEachOf(list!, registers, () => (total = add(total, evaluate(registers))) !== undefined);
    return total;
  };
  const term = list && list !== host ? overList : evaluate;
  const holds = (registers: Registers): boolean =>
    add(registers[register] as Int, term(registers)) <= (registers[register + 1] as Int);
  place({ source, at, formula, holds, sum: { register, term } }, host, site);
  couple(formula, host);
}
