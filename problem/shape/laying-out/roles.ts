/** What each field is for: a count, a pointer to what a count counts, or a link in a chain. Drawing and shrinking treat each in its own way. */
import { isConstant } from '../formulas/typed.js';
import {
  conditionsUnder,
  isInteger,
  partsBeside,
  partsUnder,
  sourceOf,
  type Block,
  type Field,
  type Formula,
  type Loop,
  type Part,
} from '../layout.js';

const MOST_NUMBERED = 1_000_000;
const SHORT = 20;
export const CASE_COUNT = /^(t|tc|tests?|cases?)$/i;

export function markCounts({ fields }: Formula): void {
  for (const field of [...fields].map(sourceOf)) {
    if (field.isCount || field.item.kind === 'choice') continue;
    field.isCount = true;
    // In `m:n..2*n`, only a small n allows a small m.
    markCounts(field.low);
  }
}

function pointerOf({ item, low, high, length, isCount }: Field): Field['pointsInto'] {
  if (item.kind !== 'number' || item.places > 0 || isCount || low.linear?.factor === -1) return undefined;
  // `parent[n-1]:1..index`
  const bound = high.linear ?? (high.usesIndex ? length?.linear : undefined);
  if (bound?.factor !== 1 || (bound.offset !== 0 && bound.offset !== -1)) return undefined;
  return bound.field.isCount ? { count: bound.field, first: 1 } : bound.field.pointsInto;
}

/** In `repeat m { u:1..n v:1..n }`, n counts things although no row is written for each. A bound of 10^9 is more likely a value. */
export function isNumbering({ item, low, high: { linear } }: Field): boolean {
  const bound = linear!.field;
  const startsAtFirst = isConstant(low)
    ? [0, 1].includes(Number(low.evaluate([])))
    : low.linear?.field === bound && low.linear.factor === -1;
  const isPlace = item.kind === 'number' && item.places === 0 && startsAtFirst;
  const isModest = bound.item.kind === 'number' && isConstant(bound.high) && bound.high.evaluate([]) <= MOST_NUMBERED;
  return isPlace && isModest && linear!.factor === 1 && (linear!.offset === 0 || linear!.offset === -1);
}

function startsFromZero({ low }: Field): boolean {
  if (isConstant(low)) return low.evaluate([]) === 0;
  return low.linear?.field.pointsInto?.first === 0;
}

/** Its turns are tied together, or are all small. So it is no use to make few of them, in order to make each large. */
function holdsRows({ body, columns, rules, remembered, sumRegisters }: Loop): boolean {
  const isShort = (part: Part): boolean =>
    part.kind === 'field'
      ? !(part.isCount || part.item.kind === 'word') || (isConstant(part.high) && part.high.evaluate([]) <= SHORT)
      : part.kind !== 'loop';
  const isTied = columns.length + rules.length + remembered.length > 0;
  return sumRegisters.length === 0 && (isTied || partsUnder(body).every(isShort));
}

/** A file of cases holds nothing else. Queries, and rows of a fixed form such as points, are cases only if their count is named so. */
function casesIn(block: Block): Loop | undefined {
  const [loop, count, other] = block.filter(({ kind }) => kind !== 'check').reverse();
  if (loop?.kind !== 'loop' || loop.graph || other) return undefined;
  if (!loop.count) return count ? undefined : loop;
  if (count?.kind !== 'field' || loop.count.linear?.field !== count) return undefined;
  const isUsedInside = partsUnder(loop.body).some((part) =>
    (part.kind === 'field' ? [part.low, part.high, part.length] : part.kind === 'loop' ? [part.count] : []).some(
      (formula) => formula?.fields.has(count),
    ),
  );
  const holdsQueries = loop.body[0]!.kind === 'either';
  return !isUsedInside && ((loop.hasCounts && !holdsQueries && !holdsRows(loop)) || CASE_COUNT.test(count.name!))
    ? loop
    : undefined;
}

/** A chain needs a way back: the field, or a later one that lies above it, must be remembered for the next row. */
function markPaces(fields: readonly Field[]): void {
  const changes = ({ fields: used }: Formula): boolean =>
    [...used].some(({ isVariable, follows }) => isVariable === true || follows.has(1));
  for (const { low, high, follows } of fields) {
    if (changes(low)) follows.add(1);
    if (changes(high)) follows.add(-1);
  }
  for (const field of fields.toReversed()) {
    const { follows, isRemembered, previous } = field;
    const isLinked = isRemembered || fields.some((later) => later.pace === 1 && later.low.fields.has(field));
    if (follows.size === 1 && isInteger(field))
      field.pace = follows.has(1) ? (isLinked ? 1 : undefined) : previous === undefined ? undefined : -1;
  }
}

function settleLoop(loop: Loop): void {
  const own = partsBeside(loop.body).filter((part) => part.kind === 'field');
  loop.columns = loop.columns.filter(({ isUsed, listRules }) => isUsed || listRules.length > 0);
  loop.remembered = own.filter(({ previous, length }) => previous !== undefined && !length);
  loop.hasMemory =
    loop.remembered.length > 0 || conditionsUnder(loop.body).some(({ sum, variable }) => sum ?? variable);
  const singles = own.filter(({ length }) => !length);
  markPaces(singles);
  loop.paced = singles.filter(({ pace }) => pace);
  for (const part of partsUnder(loop.body)) {
    const count = part.kind === 'field' ? part.pointsInto?.count : undefined;
    if (count && !loop.hasCounts && !loop.count?.fields.has(count)) count.isPointedTo = true;
  }
}

/** The roles that are known only once the whole shape is laid out. Returns the loop that holds the cases of a file. */
export function settleRoles(block: Block, fields: readonly Field[]): Loop | undefined {
  for (const field of fields) {
    const pointer = pointerOf(field);
    field.pointsInto = pointer && { ...pointer, first: startsFromZero(field) ? 0 : 1 };
    if (field.length) markPaces([field]);
  }
  for (const part of partsUnder(block)) if (part.kind === 'loop') settleLoop(part);
  const cases = casesIn(block);
  for (const loop of block.filter((part) => part.kind === 'loop')) {
    const count = loop.count?.linear?.field;
    if (count && loop.hasCounts && !count.isBound && (loop === cases || loop.sumRegisters.length > 0))
      count.countsCases = true;
  }
  return cases;
}
