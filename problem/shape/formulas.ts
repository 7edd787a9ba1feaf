/** Turns expressions into functions of the registers, and finds the mistakes in them. */
import * as ints from './integers.js';
import type { Int } from './integers.js';
import {
  INDEX_REGISTER,
  valueOf,
  type Evaluate,
  type Field,
  type Formula,
  type Linear,
  type Scalar,
} from './layout.js';
import { isPrime } from './primes.js';
import { ShapeError, type Arithmetic, type Comparison, type Expression } from './spec.js';

export interface Scope {
  readonly names: ReadonlyMap<string, Field>;
  readonly hasIndex: boolean;
}

type Type = 'number' | 'text' | 'condition';
type Value = Scalar | boolean;

export interface Resolved<Result = Int> extends Formula<Result> {
  /** The most decimal places of anything in it. */
  readonly places: number;
  /** The lists that it names as if they were one value. */
  readonly lists: ReadonlySet<Field>;
  /** The lists that must be complete before it has a value, as in `total(a)` or `a[1]`. */
  readonly wholeLists: ReadonlySet<Field>;
}

type Typed = Resolved<Value> & { readonly type: Type };
type Call = Extract<Expression, { kind: 'call' }>;

const ARITHMETIC: Readonly<Record<Arithmetic, (one: Int, other: Int) => Int>> = {
  '+': ints.add,
  '-': ints.subtract,
  '*': ints.multiply,
  '/': ints.divide,
  '%': ints.modulo,
  '^': ints.power,
  min: ints.least,
  max: ints.greatest,
  abs: ints.absolute,
};
const COMPARISONS: Readonly<Record<Comparison, (one: Value, other: Value) => boolean>> = {
  '<': (one, other) => one < other,
  '<=': (one, other) => one <= other,
  '>': (one, other) => one > other,
  '>=': (one, other) => one >= other,
  '==': (one, other) => one === other,
  '!=': (one, other) => one !== other,
};
const WANTED: Readonly<Record<Type, string>> = {
  number: 'a number',
  text: 'a word in quotes',
  condition: 'a condition, such as n <= 10',
};
const NOTHING = {
  fields: new Set<Field>(),
  lists: new Set<Field>(),
  wholeLists: new Set<Field>(),
  usesIndex: false,
  places: 0,
};

export const isConstant = ({ fields, usesIndex }: Formula<unknown>): boolean => fields.size === 0 && !usesIndex;
export const constantFormula = (value: Int): Resolved => ({ ...NOTHING, evaluate: () => value });

function typeOf({ item }: Field): Type {
  return item.kind === 'number' || (item.kind === 'choice' && item.isNumeric) ? 'number' : 'text';
}

function fieldNamed(expression: Expression & { kind: 'name' }, { names }: Scope): Field {
  const field = names.get(expression.name);
  if (field) return field;
  const unknown = { name: expression.name, known: [...names.keys()] };
  throw new ShapeError(
    `"${expression.name}" is not known here: a name can be used only after its field, and inside the same braces`,
    expression.at,
    unknown,
  );
}

function resolveName(field: Field): Typed {
  const { register, item, length } = field;
  return {
    type: typeOf(field),
    evaluate: (registers) => registers[register] as Scalar,
    fields: new Set([field]),
    lists: new Set(length ? [field] : []),
    wholeLists: new Set(),
    usesIndex: false,
    places: item.kind === 'number' ? item.places : 0,
    linear: length ? undefined : { field, factor: 1, offset: 0 },
  };
}

function joined(type: Type, args: readonly Typed[], evaluate: Evaluate<Value>): Typed {
  const result = {
    type,
    evaluate,
    fields: new Set(args.flatMap(({ fields }) => [...fields])),
    lists: new Set(args.flatMap(({ lists }) => [...lists])),
    wholeLists: new Set(args.flatMap(({ wholeLists }) => [...wholeLists])),
    usesIndex: args.some(({ usesIndex }) => usesIndex),
    places: Math.max(...args.map(({ places }) => places)),
  };
  if (!isConstant(result)) return result;
  const value = evaluate([]);
  return { ...result, evaluate: () => value };
}

function linearOf(operator: Arithmetic, one: Typed, other: Typed): Linear | undefined {
  const [{ linear }, fixed] = isConstant(other) ? [one, other] : [other, one];
  if (!linear || !isConstant(fixed)) return undefined;
  const amount = Number(fixed.evaluate([]));
  if (operator === '*') return { ...linear, factor: linear.factor * amount, offset: linear.offset * amount };
  if (operator === '+') return { ...linear, offset: linear.offset + amount };
  if (operator !== '-') return undefined;
  return fixed === other
    ? { ...linear, offset: linear.offset - amount }
    : { ...linear, factor: -linear.factor, offset: amount - linear.offset };
}

function resolveOnList({ operator, args: [first, place], at }: Call, scope: Scope): Typed {
  const field = first?.kind === 'name' ? fieldNamed(first, scope) : undefined;
  if (!field?.length || (operator !== 'element' && typeOf(field) !== 'number'))
    throw new ShapeError(
      operator === 'element'
        ? 'only a list can have an index, as in a[i]'
        : `${operator}(a) needs a to be the name of a list of numbers`,
      at,
    );
  const whole = { ...resolveName(field), lists: new Set<Field>(), wholeLists: new Set([field]) };
  const list: Evaluate<Scalar[]> = (registers) => registers[field.register + 1] as Scalar[];
  if (operator === 'element') {
    const from = resolveAs('number', place!, scope);
    const evaluate = from.evaluate as Evaluate;
    return joined(whole.type, [whole, from], (registers) =>
      valueOf(field.item, list(registers)[Number(evaluate(registers)) - 1] ?? NaN),
    );
  }
  const combine = operator === 'total' ? ints.add : ARITHMETIC[operator as Arithmetic];
  const known = new WeakMap<Scalar[], Int>();
  return joined('number', [whole], (registers) => {
    const all = list(registers);
    if (all.length === 0) return 0;
    if (!known.has(all)) known.set(all, all.map((scalar) => valueOf(field.item, scalar) as Int).reduce(combine));
    return known.get(all)!;
  });
}

function whyNotFinite(operator: Arithmetic, right: Int): string {
  if (operator === '/' || operator === '%') return 'it divides by 0';
  return operator === '^' && right < 0 ? 'its exponent is negative' : 'it has more than 100,000 digits';
}

function resolveArithmetic(expression: Call, scope: Scope): Typed {
  const operator = expression.operator as Arithmetic;
  const args = expression.args.map((arg) => resolveAs('number', arg, scope));
  const result = (operator === 'abs' ? [args[0]!, args[0]!] : args).reduce((one, other) => {
    const isDecimalDivision = operator === '/' && one.places + other.places > 0;
    const combine = isDecimalDivision
      ? (top: Int, bottom: Int): Int => Number(top) / Number(bottom)
      : ARITHMETIC[operator];
    const [left, right] = [one.evaluate as Evaluate, other.evaluate as Evaluate];
    return {
      ...joined('number', [one, other], (registers) => combine(left(registers), right(registers))),
      linear: linearOf(operator, one, other),
    };
  });
  if (isConstant(result) && !ints.isFinite(result.evaluate([]) as Int)) {
    const why = whyNotFinite(operator, args.at(-1)!.evaluate([]) as Int);
    throw new ShapeError(`this cannot be worked out: ${why}`, expression.at);
  }
  return result;
}

function resolveCall(expression: Call, scope: Scope): Typed {
  const { operator, args, at } = expression;
  if (['len', 'total', 'abs', 'prime'].includes(operator) && args.length !== 1)
    throw new ShapeError(`${operator} takes exactly one argument`, at);
  if (
    operator === 'total' ||
    operator === 'element' ||
    ((operator === 'min' || operator === 'max') && args.length === 1)
  )
    return resolveOnList(expression, scope);
  if (operator in ARITHMETIC) return resolveArithmetic(expression, scope);
  if (operator === 'prime') {
    const number = resolveAs('number', args[0]!, scope);
    return joined('condition', [number], (registers) => isPrime(number.evaluate(registers) as Int));
  }
  if (operator === 'len') {
    const word = resolve(args[0]!, scope);
    if (word.type !== 'text') throw new ShapeError('len takes the name of a word, and gives its length', at);
    return joined('number', [word], (registers) => (word.evaluate(registers) as string).length);
  }
  const first = operator in COMPARISONS ? resolve(args[0]!, scope) : resolveAs('condition', args[0]!, scope);
  const left = first.evaluate;
  if (operator === 'not') return joined('condition', [first], (registers) => !left(registers));
  const second = resolveAs(first.type, args[1]!, scope);
  const right = second.evaluate;
  const both = [first, second];
  if (operator === 'and') return joined('condition', both, (registers) => left(registers) && right(registers));
  if (operator === 'or') return joined('condition', both, (registers) => left(registers) || right(registers));
  const compare = COMPARISONS[operator as Comparison];
  return joined('condition', both, (registers) => compare(left(registers), right(registers)));
}

function resolve(expression: Expression, scope: Scope): Typed {
  switch (expression.kind) {
    case 'number':
      return { ...constantFormula(expression.value), type: 'number', places: expression.places ?? 0 };
    case 'text':
      return { ...NOTHING, type: 'text', evaluate: () => expression.value };
    case 'name':
      return resolveName(fieldNamed(expression, scope));
    case 'index':
      if (!scope.hasIndex)
        throw new ShapeError('index has a meaning only in the bounds of a list, or inside a repeat', expression.at);
      return { ...NOTHING, type: 'number', usesIndex: true, evaluate: (registers) => registers[INDEX_REGISTER] as Int };
    case 'call':
      return resolveCall(expression, scope);
  }
}

function resolveAs(type: Type, expression: Expression, scope: Scope): Typed {
  const typed = resolve(expression, scope);
  if (typed.type === type) return typed;
  const isWord = expression.kind === 'name' && typed.type === 'text';
  const hint =
    isWord && type === 'number' ? `: ${expression.name} is a word, and len(${expression.name}) is its length` : '';
  throw new ShapeError(`expected ${WANTED[type]}${hint}`, expression.at);
}

export const resolveNumber = (expression: Expression, scope: Scope): Resolved =>
  resolveAs('number', expression, scope) as Resolved;

export const resolveCondition = (expression: Expression, scope: Scope): Resolved<boolean> =>
  resolveAs('condition', expression, scope) as Resolved<boolean>;

/** For a bound, which must be one number. */
export function resolveBound(expression: Expression, scope: Scope): Resolved {
  const resolved = resolveNumber(expression, scope);
  for (const { name } of resolved.lists)
    throw new ShapeError(
      `${name} is a list: write ${name}[index], max(${name}), min(${name}) or total(${name})`,
      expression.at,
    );
  return resolved;
}

export function resolveCount(expression: Expression, scope: Scope): Resolved {
  const resolved = resolveBound(expression, scope);
  if (resolved.places > 0) throw new ShapeError('a count or a length must be a whole number', expression.at);
  if (isConstant(resolved) && resolved.evaluate([]) < 0)
    throw new ShapeError('a count or a length cannot be negative', expression.at);
  return resolved;
}

export function namesIn(expression: Expression): string[] {
  return expression.kind === 'name'
    ? [expression.name]
    : expression.kind === 'call'
      ? expression.args.flatMap(namesIn)
      : [];
}
