/** A pattern as functions, in a notation that code.ts writes in each language. They work for heaps up to 10^18. */
import {
  modulusOf,
  predict,
  type Beatty,
  type Half,
  type LinePattern,
  type Pattern,
  type Period,
  type Ray,
  type RowPattern,
  type Xor,
} from './patterns.js';
import { heapNames, namedTerms, plusText, writtenTerms } from './sentences.js';
import { LOSS } from './table.js';

/** Expressions are written as in Python, with brackets wherever C++ would read them differently. A `let` has 128 bits. */
export type FormulaLine =
  { readonly let: string; readonly be: string } | { readonly when?: string; readonly give: string };

export interface Formula {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly givesBoolean: boolean;
  readonly list?: { readonly name: string; readonly items: readonly number[] };
  readonly steps: readonly FormulaLine[];
}

const NAMES = { values: 'grundy', outcomes: 'outcome', losses: 'is_losing' } as const;

const less = (name: string, amount: number): string => (amount === 0 ? name : `(${name} - ${amount})`);
const scaled = (times: number, value: string): string => (times === 1 ? value : `${times} * ${value}`);

function repeatSteps(
  { from, period }: Pick<Period, 'from' | 'period'>,
  list: string,
  ending: string,
  early = '',
): FormulaLine[] {
  const give = `${list}[${less('n', from)} % ${period}${plusText(from)}]${ending}`;
  return from === 0 ? [{ give }] : [{ when: `n < ${from}`, give: `${list}[n]${early}` }, { give }];
}

function halfExpression({ times, shift, plus }: Half, name: string): string {
  if (times === 0) return String(plus);
  return scaled(times, shift === undefined ? '(n // 2)' : `${name}(n // 2${plusText(shift)})`) + plusText(plus);
}

function rowFormula(pattern: RowPattern, name: string): Formula {
  const head = { name, parameters: ['n'], givesBoolean: pattern.gives === 'losses' };
  const modulus = modulusOf(pattern);
  if (modulus !== undefined) return { ...head, steps: [{ give: modulus === Infinity ? 'n' : `n % ${modulus}` }] };
  if (pattern.kind === 'last-loss')
    return { ...head, list: { name: 'LOSING', items: pattern.losing }, steps: [{ give: 'n in LOSING' }] };
  const list = { name: `${name.toUpperCase()}_FIRST`, items: pattern.first };
  switch (pattern.kind) {
    case 'period': {
      const { from, period, saltus } = pattern;
      const growth = saltus === 0 ? '' : ` + ${scaled(saltus, `(${less('n', from)} // ${period})`)}`;
      return { ...head, list, steps: repeatSteps(pattern, list.name, growth) };
    }
    case 'losing-period': {
      // The table has 0 for a loss, but a list named "is losing" must have 1 there.
      const items = pattern.first.map((cell) => Number(cell === LOSS));
      return { ...head, list: { ...list, items }, steps: repeatSteps(pattern, list.name, ' == 1', ' == 1') };
    }
    case 'halving': {
      const [even, odd] = pattern.halves.map((half) => halfExpression(half, name));
      const early = { when: `n < ${list.items.length}`, give: `${list.name}[n]` };
      return { ...head, list, steps: [early, { when: 'n % 2 == 0', give: even! }, { give: odd! }] };
    }
  }
}

function xorSteps(pattern: Xor): FormulaLine[] {
  const terms = writtenTerms(pattern, '%');
  const xor = terms.join(' ^ ');
  if (pattern.gives === 'values') return [{ give: xor }];
  const end = { when: `(${terms.join(' | ')}) <= 1`, give: `(${xor}) == 1` };
  return [...(pattern.hasMisereEnd ? [end] : []), { give: `(${xor}) == 0` }];
}

/** It divides and never multiplies, so that nothing overflows. */
function onRay({ start, step }: Ray): string {
  const sides = ['a', 'b'].map((name, side) => ({ name, first: start[side]!, stride: step[side]! }));
  const conditions = sides.flatMap(({ name, first, stride }) => {
    if (stride === 0) return [`${name} == ${first}`];
    return [
      ...(first > 0 ? [`${name} >= ${first}`] : []),
      ...(stride > 1 ? [`${less(name, first)} % ${stride} == 0`] : []),
    ];
  });
  const turns = sides.map(({ name, first, stride }) => less(name, first) + (stride > 1 ? ` // ${stride}` : ''));
  return [...conditions, ...(step.includes(0) ? [] : [turns.join(' == ')])].join(' and ');
}

/** r is the positive root of x^2 + (gap - 2) x - gap, so "low <= k r < low + 1" needs only whole numbers. */
function beattySteps({ gap }: Beatty): FormulaLine[] {
  const middle = gap === 1 ? ' - k' : gap === 2 ? '' : ` + ${scaled(gap - 2, 'k')}`;
  const bound = scaled(gap, 'k * k');
  return [
    ...(gap > 1 ? [{ when: `(max(a, b) - min(a, b)) % ${gap} != 0`, give: 'False' }] : []),
    { let: 'low', be: 'min(a, b)' },
    { let: 'k', be: gap > 1 ? `(max(a, b) - low) // ${gap}` : 'max(a, b) - low' },
    { give: `low * (low${middle}) <= ${bound} and (low + 1) * (low + 1${middle}) > ${bound}` },
  ];
}

function pairSteps(pattern: LinePattern | Beatty): FormulaLine[] {
  const exceptions = pattern.exceptions.map((pair) => ({
    when: `a == ${pair[0]} and b == ${pair[1]}`,
    give: predict(pattern, pair) === LOSS ? 'True' : 'False',
  }));
  if (pattern.kind === 'beatty') return [...exceptions, ...beattySteps(pattern)];
  return [...exceptions, ...pattern.rays.map((ray) => ({ when: onRay(ray), give: 'True' })), { give: 'False' }];
}

/** The last formula is the pattern's own, and those before it are its helpers. */
export function formulasOf(pattern: Pattern): Formula[] {
  const head = { name: NAMES[pattern.gives], givesBoolean: pattern.gives === 'losses' };
  if (pattern.kind === 'xor') {
    const helpers = namedTerms(pattern).map(({ name, term }) => rowFormula(term, name));
    return [...helpers, { ...head, parameters: heapNames(pattern.terms.length), steps: xorSteps(pattern) }];
  }
  if (pattern.kind !== 'lines' && pattern.kind !== 'beatty') return [rowFormula(pattern, head.name)];
  return [{ ...head, parameters: heapNames(2), steps: pairSteps(pattern) }];
}
