/** The formulas that take the name of a list, a column or a word: `total(a)`, `count(row, "S")`, `a[i]`, `previous(a)`. */
import { add, greatest, least, type Int } from '../integers.js';
import {
  isInteger,
  isMany,
  sourceOf,
  valueOf,
  type Evaluate,
  type Field,
  type Scalar,
  type Values,
} from '../layout.js';
import { ShapeError, type Call, type Expression } from '../spec.js';
import {
  fieldNamed,
  isConstant,
  joined,
  NOTHING,
  resolveName,
  typeOf,
  type Scope,
  type Type,
  type Typed,
} from './typed.js';

type ResolveAs = (type: Type, expression: Expression) => Typed;

const FOLDS = { total: add, min: least, max: greatest };

export const isOnList = ({ operator, args }: Call): boolean =>
  ['total', 'count', 'element', 'previous'].includes(operator) ||
  ((operator === 'min' || operator === 'max') && args.length === 1);

const whole = (field: Field): Typed => ({
  ...resolveName(field),
  lists: new Set(),
  wholeLists: new Set(isMany(field) ? [field] : []),
});

/** A list may be long, and a formula over it may be asked for once for each later value. */
function onceForEach<Result>({ register }: Field, work: (values: Values) => Result): Evaluate<Result> {
  const known = new WeakMap<Values, Result>();
  return (registers) => {
    const values = registers[register + 1] as Values;
    if (!known.has(values)) known.set(values, work(values));
    return known.get(values)!;
  };
}

function needsList(form: string, field: Field | undefined, what: string, at: Call['at']): never {
  const hint =
    field?.within && !isMany(field)
      ? `. ${field.name} is a list only after its loop. For a running total, use "let"`
      : '';
  throw new ShapeError(`${form} needs a to be the name of ${what}${hint}`, at);
}

function resolveFold({ operator, at }: Call, field: Field | undefined): Typed {
  if (!field || !isMany(field) || typeOf(field) !== 'number')
    needsList(`${operator}(a)`, field, 'a list of numbers', at);
  const { item } = field;
  const fold = FOLDS[operator as keyof typeof FOLDS];
  const evaluate = onceForEach(field, (values) => {
    const numbers = (isInteger(field) ? values : values.map((scalar) => valueOf(item, scalar))) as Int[];
    const result = numbers.length === 0 ? 0 : numbers.reduce(fold);
    // In doubles, 0.1 + 0.2 is not 0.3.
    return item.kind === 'number' && item.places > 0 ? Number(Number(result).toFixed(item.places)) : result;
  });
  return joined('number', [whole(field)], evaluate);
}

function timesIn(text: string, letter: string): number {
  let times = 0;
  for (let at = -1; (at = text.indexOf(letter, at + 1)) >= 0;) times++;
  return times;
}

/** In words, a single character is counted as a letter. */
function resolveCount({ args, at }: Call, field: Field | undefined, resolveAs: ResolveAs): Typed {
  const isWord = field?.item.kind === 'word';
  if (!field || !(isMany(field) || isWord)) needsList('count(a, x)', field, 'a list or a word', at);
  if (args.length !== 2) throw new ShapeError('count takes a name and what to count, as in count(row, "S")', at);
  const { item, register } = field;
  const sought = resolveAs(typeOf(field), args[1]!);
  const soughtAt = sought.evaluate as Evaluate<Scalar>;
  const isLetter = (value: Scalar): boolean => isWord && (value as string).length === 1;
  const timesOf = (values: readonly Scalar[], value: Scalar): number =>
    values.reduce<number>(
      (times, one) =>
        times + (isLetter(value) ? timesIn(one as string, value as string) : Number(valueOf(item, one) === value)),
      0,
    );
  let evaluate: Evaluate;
  if (!isMany(field)) {
    if (isConstant(sought) && !isLetter(soughtAt([])))
      throw new ShapeError('in a word, only a single character can be counted', args[1]!.at);
    evaluate = (registers) => timesOf([registers[register] as string], soughtAt(registers));
  } else if (isConstant(sought)) evaluate = onceForEach(field, (values) => timesOf(values, soughtAt([])));
  else {
    const counts = onceForEach(field, (values) => {
      const all = new Map<Scalar, number>();
      for (const value of values)
        for (const one of isWord && !isLetter(value) ? [value, ...(value as string)] : [valueOf(item, value)])
          all.set(one, (all.get(one) ?? 0) + 1);
      return all;
    });
    evaluate = (registers) => counts(registers).get(soughtAt(registers)) ?? 0;
  }
  return { ...joined('number', [whole(field), sought], evaluate), places: 0 };
}

/** A place outside the list or the word gives NaN, which equals nothing. */
function resolveElement({ args, at }: Call, field: Field, resolveAs: ResolveAs): Typed {
  const { item, register } = field;
  const places = args.slice(1).map((arg) => resolveAs('number', arg));
  const fewest = field.column?.of.length ? 2 : 1;
  const listed = isMany(field) ? fewest : 0;
  if (places.length < fewest)
    throw new ShapeError(`${field.name} has a list in each row: write ${field.name}[i][j]`, at);
  if (places.length > listed + Number(item.kind === 'word'))
    throw new ShapeError(
      listed > 0
        ? `${field.name} does not have so many indexes`
        : 'only a list or a word can have an index, as in a[i]',
      at,
    );
  const [first, second, third] = places.map(
    ({ evaluate }): Evaluate<number> =>
      (registers) =>
        Number(evaluate(registers)) - 1,
  );
  const letter = [first, second, third][listed];
  const scalarAt: Evaluate<Scalar | undefined> = (registers) => {
    if (listed === 0) return registers[register] as Scalar;
    const values = registers[register + 1] as Values;
    return values[listed === 1 ? first!(registers) : placeIn(values.rowEnds, first!(registers), second!(registers))];
  };
  return joined(typeOf(field), [whole(field), ...places], (registers) => {
    const scalar = scalarAt(registers);
    return valueOf(item, (letter ? (scalar as string | undefined)?.[letter(registers)] : scalar) ?? NaN);
  });
}

/** The place among all values of one value of one row, all from 0. NaN if there is none. */
export function placeIn(rowEnds: readonly number[] | undefined, row: number, inner: number): number {
  const place = (rowEnds?.[row - 1] ?? 0) + inner;
  return inner >= 0 && place < (rowEnds?.[row] ?? 0) ? place : NaN;
}

function resolvePrevious({ at }: Call, field: Field | undefined, { registers }: Scope): Typed {
  if (!field || !(isMany(field) || field.within))
    throw new ShapeError('previous(x) needs x to be a list, or a field inside a loop', at);
  const source = sourceOf(field);
  if (!registers)
    throw new ShapeError(
      `previous can only stand in a condition, such as: require ${field.name} > previous(${field.name})`,
      at,
    );
  const register = (source.previous ??= registers.push(NaN) - 1);
  const { type, places } = resolveName(field);
  source.isRemembered = true;
  return {
    ...NOTHING,
    type,
    places,
    usesIndex: true,
    earlier: new Set([field]),
    evaluate: (own) => own[register] as Scalar,
  };
}

/** Requires: `isOnList(expression)`. */
export function resolveOnList(expression: Call, scope: Scope, resolveAs: ResolveAs): Typed {
  const [first] = expression.args;
  const field = first!.kind === 'name' ? fieldNamed(first!.name, scope, first!.at) : undefined;
  if (expression.operator === 'element') return resolveElement(expression, field!, resolveAs);
  if (expression.operator === 'count') return resolveCount(expression, field, resolveAs);
  return expression.operator === 'previous'
    ? resolvePrevious(expression, field, scope)
    : resolveFold(expression, field);
}

/** `len(a)`, for a list of anything but words. Where the list has no count, a condition on this steers the count. */
export function resolveLength(field: Field): Typed {
  const count = field.column
    ? field.column.loop.body.includes(field.column.of) && !field.column.of.length
      ? field.column.loop.count
      : undefined
    : field.length;
  const implicit = count?.linear?.field;
  if (implicit?.implicit) return resolveName(implicit);
  return {
    ...joined('number', [whole(field)], (registers) => (registers[field.register + 1] as Values).length),
    places: 0,
  };
}
