/** Resolves a shape's names, and works out what each field is for. Throws a `ShapeError` at the first mistake. */
import { constantFormula, isConstant, resolveBound, resolveCondition, resolveCount, type Scope } from './formulas.js';
import { boundToUnits } from './integers.js';
import { ruledGraph, rulesAt } from './known-rules.js';
import {
  conditionsUnder,
  hasFixedLength,
  hasIndexInBounds,
  lettersOf,
  partsUnder,
  type Block,
  type Field,
  type Formula,
  type Item,
  type Layout,
  type Loop,
  type Registers,
} from './layout.js';
import { addCondition, Restrictions, type Site } from './conditions.js';
import {
  call,
  constant,
  ShapeError,
  type Expression,
  type FieldSpec,
  type GraphSpec,
  type Restriction,
  type RowSpec,
  type ShapeSpec,
} from './spec.js';

interface BlockSite extends Site {
  readonly scope: Scope & { readonly names: Map<string, Field> };
  /** Somewhere above, the reader has to look ahead, and so cannot tell an empty word from a stray blank line. */
  readonly looksAhead: boolean;
}

const MAX_PLACES = 30;
const MOST_NUMBERED = 1_000_000;
export const CASE_COUNT = /^(t|tc|tests?|cases?)$/i;
const ONE = constant(1);

function markCounts({ fields }: Formula): void {
  for (const field of fields) {
    if (field.isCount || field.item.kind === 'choice') continue;
    field.isCount = true;
    // In `m:n..2*n`, only a small n allows a small m.
    markCounts(field.low);
  }
}

function boundsOf(
  { item, length, at }: FieldSpec,
  scope: Scope,
  mayBeEmpty: boolean,
): Pick<Field, 'item' | 'low' | 'high'> {
  if (item.kind === 'choice') {
    const isNumeric = item.words.every((word) => /^(0|-?[1-9]\d{0,14})$/.test(word));
    return { item: { ...item, isNumeric }, low: constantFormula(0), high: constantFormula(item.words.length - 1) };
  }
  const inner = { ...scope, hasIndex: scope.hasIndex || length !== undefined };
  const resolve = item.kind === 'word' ? resolveCount : resolveBound;
  const low = item.low ? resolve(item.low, inner) : constantFormula(-Infinity);
  const high = item.high ? (item.high === item.low ? low : resolve(item.high, inner)) : constantFormula(Infinity);
  if (isConstant(low) && isConstant(high) && low.evaluate([]) > high.evaluate([]))
    throw new ShapeError(
      `no value is in this range, because ${low.evaluate([])} is more than ${high.evaluate([])}`,
      item.low?.at ?? at,
    );
  if (item.kind === 'word') return { item: { kind: 'word', letters: item.letters, mayBeEmpty }, low, high };

  const places = Math.max(low.places, high.places);
  if (places > MAX_PLACES) throw new ShapeError(`a decimal may have at most ${MAX_PLACES} places`, at);
  const inUnits = (bound: Formula): Formula =>
    places === 0
      ? bound
      : { ...bound, linear: undefined, evaluate: (registers) => boundToUnits(bound.evaluate(registers), places) };
  return { item: { kind: 'number', places } satisfies Item, low: inUnits(low), high: inUnits(high) };
}

/** What must be true of earlier values for the field to have any value at all. */
function impliedBy({ item, length }: FieldSpec, field: Field): Expression[] {
  if (item.kind === 'choice' || !item.low || !item.high || hasIndexInBounds(field)) return [];
  const bounds = { low: item.low, high: item.high };
  if (item.kind === 'word') return field.wordRules.flatMap((rule) => rule.needs?.(item.letters, bounds) ?? []);
  if (!length) return isConstant(field.low) && isConstant(field.high) ? [] : [call('<=', item.low, item.high)];
  const isWhole = field.item.kind === 'number' && field.item.places === 0;
  return isWhole ? field.listRules.flatMap((rule) => rule.needs?.(length, bounds) ?? []) : [];
}

function pointerOf({ item, low, high, length, isCount }: Field): Field['pointsInto'] {
  if (item.kind !== 'number' || item.places > 0 || isCount || low.linear?.factor === -1) return undefined;
  // `parent[n-1]:1..index`
  const bound = high.linear ?? (high.usesIndex ? length?.linear : undefined);
  if (bound?.factor !== 1 || (bound.offset !== 0 && bound.offset !== -1)) return undefined;
  return bound.field.isCount ? { count: bound.field, first: 1 } : bound.field.pointsInto;
}

/** In `repeat m { u:1..n v:1..n }`, n counts things although no row is written for each. A bound of 10^9 is more likely a value. */
function isNumbering({ item, low, high: { linear } }: Field): boolean {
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

class Builder {
  readonly fields: Field[] = [];
  readonly registers: Registers = [0];
  readonly restrictions: Restrictions;

  constructor(restrictions: readonly Restriction[]) {
    this.restrictions = new Restrictions(restrictions, this.registers);
  }

  block(rows: readonly RowSpec[], outer: Omit<BlockSite, 'parts'>): Block {
    const site = { ...outer, scope: { ...outer.scope, names: new Map(outer.scope.names) }, parts: [] };
    for (const row of rows) this.addRow(row, site);
    return site.parts;
  }

  private addRow(row: RowSpec, site: BlockSite): void {
    switch (row.kind) {
      case 'line':
        return row.fields.forEach((field, place) =>
          this.addField(field, site, place === row.fields.length - 1, row.fields.length === 1),
        );
      case 'require':
        return addCondition(row.condition, site);
      case 'either': {
        const branches = row.branches.map((rows) => this.block(rows, { ...site, looksAhead: true }));
        return void site.parts.push({ kind: 'either', at: row.at, branches });
      }
      case 'repeat':
        return this.addLoop(row, site, { count: this.count(row.count, site), rules: rulesAt('rows', row.rules ?? []) });
      case 'until':
        return this.addLoop(row, { ...site, looksAhead: true }, { lastLine: row.lastLine, rules: [] });
      case 'graph':
        return this.addGraph(row, site);
    }
  }

  private count(expression: Expression, { scope }: BlockSite): Formula {
    const formula = resolveCount(expression, scope);
    markCounts(formula);
    const [field, other] = formula.fields;
    if (field && !field.length && !other && !formula.linear && !formula.usesIndex) field.powers.push(formula);
    return formula;
  }

  private addImplied(conditions: readonly Expression[], source: string, at: RowSpec['at'], site: BlockSite): void {
    for (const condition of conditions) addCondition({ ...condition, source, at }, site, true);
  }

  private addField(spec: FieldSpec, site: BlockSite, endsLine: boolean, isAlone: boolean): void {
    const { name, at, rules = [], label = name ?? 'a fixed word' } = spec;
    if (name !== undefined && site.scope.names.has(name))
      throw new ShapeError(`the name ${name} is taken already: choose another`, at);
    const field: Field = {
      kind: 'field',
      name,
      at,
      label,
      lineLabel: spec.lineLabel ?? label,
      length: spec.length && this.count(spec.length, site),
      ...boundsOf(spec, site.scope, isAlone && !spec.length && !site.looksAhead),
      listRules: rulesAt('list', spec.length ? rules : []),
      wordRules: rulesAt('word', spec.item.kind === 'word' ? rules : []),
      register: this.registers.push(0, []) - 2,
      endsLine,
      conditions: [],
      narrowing: { lows: [], highs: [] },
      pins: [],
      isCount: false,
      powers: [],
      countsCases: false,
      isBound: false,
      isCoupled: false,
      isPointedTo: false,
    };
    for (const unfit of field.wordRules.flatMap((rule) => rule.whyUnfit?.(lettersOf(field)) ?? []))
      throw new ShapeError(unfit, at);
    if (spec.item.kind === 'word') this.count(spec.item.low, { ...site, scope: { ...site.scope, hasIndex: true } });
    const bound = field.high.linear?.field;
    if (bound && (field.length || !site.parts.includes(bound))) {
      bound.isBound = true;
      bound.isCount ||= isNumbering(field);
    }
    const [implied, keywords] = [impliedBy(spec, field), field.wordRules.map(({ keyword }) => keyword).join(' ')];
    const about = keywords ? `the lengths that a ${keywords} word can have` : `the range of ${field.label}`;
    this.addImplied(implied, about, at, site);
    site.parts.push(field);
    this.fields.push(field);
    if (name === undefined) return;
    site.scope.names.set(name, field);
    this.restrictions.addAfter(name, site);
  }

  private addLoop(
    { rows, at }: { rows: readonly RowSpec[]; at?: RowSpec['at'] },
    site: BlockSite,
    traits: Pick<Loop, 'count' | 'lastLine' | 'rules' | 'graph'>,
  ): void {
    const body = this.block(rows, { ...site, scope: { ...site.scope, hasIndex: true } });
    const parts = partsUnder(body);
    if (!parts.some(({ kind }) => kind === 'field'))
      throw new ShapeError('there is nothing to repeat between these braces', at);
    const sumRegisters = [...new Set(conditionsUnder(body).flatMap(({ sum }) => sum?.register ?? []))];
    const hasCounts = parts.some((part) =>
      part.kind === 'field'
        ? part.isCount || (part.item.kind === 'word' && !hasFixedLength(part))
        : part.kind === 'loop' && !part.count,
    );
    site.parts.push({ kind: 'loop', at, body, sumRegisters, hasCounts, ...traits });
  }

  private addGraph(row: GraphSpec, site: BlockSite): void {
    const { firstVertex, at } = row;
    const kind = ruledGraph(row, !row.edges);
    const vertices = this.count(row.vertices, site);
    const count = this.count(row.edges ?? call('-', row.vertices, ONE), site);
    const needs = row.edges
      ? kind.rules.flatMap((rule) => rule.needs?.(kind, row.vertices, row.edges!) ?? [])
      : [call('>=', row.vertices, ONE)];
    this.addImplied(needs, `the number of edges that such a ${row.edges ? 'graph' : 'tree'} can have`, at, site);
    const checks = needs.map((need) => resolveCondition(need, site.scope));
    const isPossible = (registers: Registers): boolean => checks.every(({ evaluate }) => evaluate(registers));
    const item = {
      kind: 'number',
      low: constant(firstVertex),
      high: call('-', row.vertices, constant(1 - firstVertex)),
    } as const;
    const fields = [...row.ends.map((name) => ({ name, item, at, ...row.endLabels })), ...row.more];
    const graph = { ...kind, vertices, isPossible };
    this.addLoop({ rows: [{ kind: 'line', fields }, ...row.rows], at }, site, { count, rules: [], graph });
  }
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
  return !isUsedInside && ((loop.hasCounts && !holdsQueries) || CASE_COUNT.test(count.name!)) ? loop : undefined;
}

/** `more` are the restrictions of a subtask. */
export function layOut(spec: ShapeSpec, more: readonly Restriction[] = []): Layout {
  const builder = new Builder([...(spec.restrictions ?? []), ...more]);
  const block = builder.block(spec.rows, { scope: { names: new Map(), hasIndex: false }, looksAhead: false });
  const { fields, registers } = builder;
  if (fields.length === 0)
    throw new ShapeError('the shape describes no input: write a row for each line, such as n:1..100');
  builder.restrictions.requireAllPlaced(fields.flatMap(({ name }) => name ?? []));
  for (const field of fields) {
    const pointer = pointerOf(field);
    field.pointsInto = pointer && { ...pointer, first: startsFromZero(field) ? 0 : 1 };
  }
  for (const loop of partsUnder(block).filter((part) => part.kind === 'loop')) {
    for (const part of partsUnder(loop.body)) {
      const count = part.kind === 'field' ? part.pointsInto?.count : undefined;
      if (count && !loop.hasCounts && !loop.count?.fields.has(count)) count.isPointedTo = true;
    }
  }
  const cases = casesIn(block);
  for (const loop of block.filter((part) => part.kind === 'loop')) {
    const count = loop.count?.linear?.field;
    if (count && loop.hasCounts && !count.isBound && (loop === cases || loop.sumRegisters.length > 0))
      count.countsCases = true;
  }
  return { block, fields, registers, cases };
}
