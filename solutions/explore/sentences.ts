import { formatAmount, listInWords } from '../../problem/text.js';
import {
  modulusOf,
  type Beatty,
  type Half,
  type Halving,
  type LinePattern,
  type Pair,
  type Pattern,
  type Period,
  type Xor,
} from './patterns.js';
import type { FoundPattern, Survey } from './findings.js';
import { OUTCOMES } from './table.js';

/** What the heaps of a position are called, in sentences and in code. */
export const heapNames = (heaps: number): string[] => (heaps === 1 ? ['n'] : [...'abcdefgh'.slice(0, heaps)]);

export const plusText = (amount: number): string =>
  amount === 0 ? '' : ` ${amount < 0 ? '-' : '+'} ${Math.abs(amount)}`;

const showPair = (pair: Pair): string => `(${pair.join(', ')})`;
const fromRow = (from: number): string => (from === 0 ? 'from the start' : `from n = ${formatAmount(from)} on`);

/** `times` * `name` + `plus`, without what is needless. */
function linear(times: number, name: string, plus: number): string {
  if (times === 0) return String(plus);
  return times === -1 ? `${plus} - ${name}` : `${times === 1 ? '' : times}${name}${plusText(plus)}`;
}

function periodClause(pattern: Period, name: string): string {
  const { period, from, saltus, first } = pattern;
  const modulus = modulusOf(pattern);
  const length = formatAmount(period);
  if (pattern.gives === 'outcomes') {
    return period === 1
      ? `every position is a ${OUTCOMES[first.at(-1)!]} ${fromRow(from)} (period 1)`
      : `the outcomes repeat with period ${length} ${fromRow(from)}`;
  }
  if (modulus === Infinity) return `${name}(n) = n`;
  if (saltus > 0)
    return `${name}(n + ${length}) = ${name}(n) + ${formatAmount(saltus)} ${fromRow(from)} (period ${length}, saltus ${formatAmount(saltus)})`;
  const formula = modulus !== undefined && modulus > 1 ? `, that is, ${name}(n) = n mod ${modulus}` : '';
  return `${name === 'g' ? 'the values repeat' : `${name}(n) repeats`} with period ${length} ${fromRow(from)}${formula}`;
}

function halvingClause({ halves, first }: Halving, name: string): string {
  const side = ({ times, shift, plus }: Half): string =>
    linear(times, shift === undefined ? 'n' : `${name}(n${plusText(shift)})`, plus);
  return `${name}(2n) = ${side(halves[0])} and ${name}(2n + 1) = ${side(halves[1])} ${fromRow(first.length / 2)}`;
}

/** The terms of an XOR that need a function of their own, each once. */
export function namedTerms({ terms }: Xor): { name: string; term: Period | Halving; heaps: number[] }[] {
  const keys = terms.map((term) => (term && modulusOf(term) === undefined ? JSON.stringify(term) : undefined));
  const distinct = [...new Set(keys)].filter((key) => key !== undefined);
  return distinct.map((key, index) => ({
    name: distinct.length === 1 ? 'part' : `part${index + 1}`,
    term: terms[keys.indexOf(key)]!,
    heaps: keys.flatMap((own, heap) => (own === key ? [heap] : [])),
  }));
}

/** Each term of an XOR, with `mod` as the sign for a residue. */
export function writtenTerms(pattern: Xor, mod: string): string[] {
  const named = namedTerms(pattern);
  return heapNames(pattern.terms.length).flatMap((size, heap) => {
    const term = pattern.terms[heap];
    if (!term) return [];
    const modulus = modulusOf(term);
    if (modulus !== undefined) return modulus === Infinity ? size : `(${size} ${mod} ${modulus})`;
    return `${named.find(({ heaps }) => heaps.includes(heap))!.name}(${size})`;
  });
}

function xorClause(pattern: Xor): string {
  const position = `(${heapNames(pattern.terms.length).join(', ')})`;
  const xor = writtenTerms(pattern, 'mod').join(' XOR ');
  const where = namedTerms(pattern).map(({ name, term }) =>
    term.kind === 'period' ? periodClause(term, name) : halvingClause(term, name),
  );
  if (pattern.gives === 'values')
    return `g${position} = ${xor}${where.length > 0 ? `, where ${where.join(', and ')}` : ''}`;
  const end = pattern.hasMisereEnd ? '. But if no term is above 1, it is lost exactly when that XOR is 1' : '';
  return `${position} is lost exactly when ${xor} = 0${end}`;
}

function pairsClause(pattern: LinePattern | Beatty): string {
  const { exceptions } = pattern;
  const except = exceptions.length > 0 ? `, with the opposite outcome at ${listInWords(exceptions.map(showPair))}` : '';
  if (pattern.kind === 'lines') {
    const rays = pattern.rays.map(
      ({ start, step }) => `(${linear(step[0], 'k', start[0])}, ${linear(step[1], 'k', start[1])})`,
    );
    return `the losing pairs are ${listInWords(rays)} for k = 0, 1, 2, …${except}`;
  }
  const { gap } = pattern;
  const ratio = { 1: 'the golden ratio', 2: 'sqrt(2)' }[gap] ?? `(sqrt(${gap * gap + 4}) - ${gap - 2}) / 2`;
  return (
    `the losing pairs are the Beatty pairs (floor(kr), floor(kr) + ${linear(gap, 'k', 0)}) in either order, ` +
    `for k = 0, 1, 2, … and r = ${ratio}${except}`
  );
}

function clauseOf(pattern: Pattern): string {
  switch (pattern.kind) {
    case 'period':
      return periodClause(pattern, 'g');
    case 'losing-period':
      return `the losing positions repeat with period ${formatAmount(pattern.period)} ${fromRow(pattern.from)}`;
    case 'halving':
      return halvingClause(pattern, 'g');
    case 'last-loss':
      return `there is no losing position after n = ${formatAmount(pattern.losing.at(-1)!)}`;
    case 'xor':
      return xorClause(pattern);
    case 'lines':
    case 'beatty':
      return pairsClause(pattern);
  }
}

/** The pattern in words. It starts by saying whether the pattern is proved. */
export function describeFinding({ pattern, provedBy, checkedUpTo, largestHeapTried = 0 }: FoundPattern): string {
  if (provedBy) return `Proved by ${provedBy}: ${clauseOf(pattern)}.`;
  const further =
    largestHeapTried > checkedUpTo
      ? `, and on some positions with a heap of up to ${formatAmount(largestHeapTried)}`
      : '';
  return `Conjecture, checked up to ${formatAmount(checkedUpTo)}${further}: ${clauseOf(pattern)}.`;
}

export function describeRejected({ pattern, at }: NonNullable<Survey['rejected']>): string {
  const suggestion = `Do not trust the table alone. It suggests that ${clauseOf(pattern)}.`;
  if (!at) return `${suggestion} But too few larger positions could be solved to test that.`;
  const position = at.length === 1 ? `n = ${formatAmount(at[0]!)}` : `(${at.join(', ')})`;
  return `${suggestion} That is false at ${position}.`;
}
