/** Turns expressions into functions of the registers, and finds the mistakes in them. */
import * as ints from '../integers.js';
import type { Int } from '../integers.js';
import { INDEX_REGISTER, isMany, type Evaluate, type Linear } from '../layout.js';
import { isPrime } from '../primes.js';
import { ShapeError, type Arithmetic, type Call, type Comparison, type Expression } from '../spec.js';
import { isOnList, resolveLength, resolveOnList } from './on-lists.js';
import { constantFormula, fieldNamed, isConstant, joined, NOTHING, resolveName, typeOf } from './typed.js';
import type { Resolved, Scope, Type, Typed, Value } from './typed.js';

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
  gcd: ints.gcd,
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
  if (['len', 'total', 'abs', 'prime', 'previous'].includes(operator) && args.length !== 1)
    throw new ShapeError(`${operator} takes exactly one argument`, at);
  if (isOnList(expression)) return resolveOnList(expression, scope, (type, arg) => resolveAs(type, arg, scope));
  if (operator in ARITHMETIC) return resolveArithmetic(expression, scope);
  if (operator === 'prime') {
    const number = resolveAs('number', args[0]!, scope);
    return joined('condition', [number], (registers) => isPrime(number.evaluate(registers) as Int));
  }
  if (operator === 'len') {
    const list = args[0]!.kind === 'name' ? scope.names.get(args[0]!.name) : undefined;
    if (list && isMany(list) && typeOf(list) === 'number') return resolveLength(list);
    const word = resolve(args[0]!, scope);
    if (word.type !== 'text') throw new ShapeError('len takes the name of a word or a list, and gives its length', at);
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

export function resolve(expression: Expression, scope: Scope): Typed {
  switch (expression.kind) {
    case 'number':
      return { ...constantFormula(expression.value), type: 'number', places: expression.places ?? 0 };
    case 'text':
      return { ...NOTHING, type: 'text', evaluate: () => expression.value };
    case 'name':
      return resolveName(fieldNamed(expression.name, scope, expression.at));
    case 'rule':
      throw new ShapeError(
        `${expression.keyword}(...) can only stand by itself, or be joined to other conditions with "and"`,
        expression.at,
      );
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

const asWritten = (type: Type, expression: Expression, scope: Scope): Resolved<Value> => ({
  ...resolveAs(type, expression, scope),
  written: { expression, names: new Map(scope.names) },
});

export const resolveNumber = (expression: Expression, scope: Scope): Resolved =>
  asWritten('number', expression, scope) as Resolved;

export const resolveCondition = (expression: Expression, scope: Scope): Resolved<boolean> =>
  asWritten('condition', expression, scope) as Resolved<boolean>;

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
