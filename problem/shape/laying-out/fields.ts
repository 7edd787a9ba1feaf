/** Puts one field or one variable in its place, with its bounds, its rules and its name. */
import { resolveBound, resolveCount } from '../formulas/resolve.js';
import { constantFormula, isConstant, type Scope } from '../formulas/typed.js';
import { rulesAt } from '../known-rules.js';
import { hasIndexInBounds, isText } from '../layout.js';
import type { Field, Formula } from '../layout.js';
import { call, ShapeError } from '../spec.js';
import type { Expression, FieldSpec, RowSpec, TextPlace } from '../spec.js';
import type { Site } from './conditions.js';
import { addFieldRule, addImplied, patternRule, type Restrictions } from './limits.js';
import { itemOf, newField } from './new-field.js';
import { isNumbering, markCounts } from './roles.js';

export interface BlockSite extends Site {
  /** Those of the whole layout, so far. */
  readonly fields: Field[];
  readonly variables: string[];
  readonly restrictions: Restrictions;
  readonly scope: Scope & { readonly names: Map<string, Field> };
  /** Somewhere above, the reader has to look ahead, and so cannot tell an empty word from a stray blank line. */
  readonly looksAhead: boolean;
  /** Inside `line { }`: the rows that are still to come on that line, or nothing if that is not known. */
  readonly inline?: { readonly later?: readonly RowSpec[] };
  /** Inside a loop: the first register of its turns, whether they are named as cases, and the rules that its columns will get. */
  readonly loop?: {
    readonly firstRegister: number;
    readonly isCases: boolean;
    readonly columnRules: [Field, string][];
  };
}

/** How many tokens these rows always have, if that is known. */
export function tokensOf(rows: readonly RowSpec[] | undefined): number {
  const ofField = ({ length, item }: FieldSpec): number =>
    length || (item.kind === 'word' && item.letters.endsWith(' ')) ? NaN : 1;
  const ofRow = (row: RowSpec): number[] =>
    row.kind === 'line' ? row.fields.map(ofField) : row.kind === 'require' || row.kind === 'update' ? [] : [NaN];
  return rows?.flatMap(ofRow).reduce((sum, tokens) => sum + tokens, 0) ?? NaN;
}

export function countOf(expression: Expression, { scope }: BlockSite): Formula {
  const formula = resolveCount(expression, scope);
  markCounts(formula);
  const [field, other] = formula.fields;
  if (field && !field.length && !field.column && !other && !formula.linear && !formula.usesIndex)
    field.powers.push(formula);
  return formula;
}

/** A count that the line does not give is a field too, which is never written. Returns its name. */
export function addImplicit(
  spec: Required<Pick<FieldSpec, 'label'>> & Pick<FieldSpec, 'at'>,
  low: Expression,
  high: Expression,
  implicit: Required<Field>['implicit'],
  site: BlockSite,
): Expression {
  if (!(implicit.each > 0 && implicit.after >= 0))
    throw new ShapeError(
      'without a count, only single values can be repeated, and only single values can follow on the line',
      spec.at,
    );
  for (const bound of [low, high]) resolveCount(bound, site.scope);
  const field = place({ ...spec, item: { kind: 'number', low, high } }, site, { implicit });
  const name = `#${field.register}`;
  site.scope.names.set(name, field);
  return { kind: 'name', name };
}

function requireFree(name: string, { scope }: BlockSite, at: TextPlace | undefined): void {
  // A later field may take the name of a column.
  if (scope.names.has(name) && !scope.names.get(name)!.column)
    throw new ShapeError(`the name ${name} is taken already: choose another`, at);
}

function place(spec: FieldSpec, site: BlockSite, traits: Partial<Field>, mayBeEmpty = false): Field {
  const { name, at, item, label = name ?? 'a fixed word', lineLabel = label } = spec;
  const length = spec.length && countOf(spec.length, site);
  const own = itemOf(spec, site.scope, mayBeEmpty);
  const { loop } = site;
  const width = length ?? (item.kind === 'word' && own.low === own.high ? own.low : undefined);
  const isGrid =
    loop && width && !loop.isCases && [...width.fields].every(({ register }) => register < loop.firstRegister);
  const within = loop && (isGrid ? 'grid' : 'rows');
  const field = newField({
    name,
    at,
    label,
    lineLabel,
    length,
    ...own,
    within,
    ...traits,
    register: site.registers.push(0, []) - 2,
  });
  if (item.kind === 'word') countOf(item.low, { ...site, scope: { ...site.scope, hasIndex: true } });
  if (item.kind === 'word' && item.pattern) field.wordRules.push(patternRule(item.pattern));
  const bound = field.high.linear?.field;
  if (bound && (field.length || !site.parts.includes(bound))) {
    bound.isBound = true;
    bound.isCount ||= isNumbering(field);
  }
  if (
    item.kind === 'number' &&
    item.low &&
    item.high &&
    !length &&
    !hasIndexInBounds(field) &&
    !(isConstant(field.low) && isConstant(field.high))
  )
    addImplied([call('<=', item.low, item.high)], `the range of ${label}`, at, site);
  site.parts.push(field);
  site.fields.push(field);
  return field;
}

/** `later` are the fields after it in its row. */
export function addField(
  spec: FieldSpec & Pick<Field, 'isEnd'>,
  site: BlockSite,
  later: readonly FieldSpec[],
  isAlone: boolean,
): void {
  const { name, at, rules = [], mostLength, isEnd } = spec;
  const { inline, loop } = site;
  if (name !== undefined) requireFree(name, site, at);
  const after = tokensOf([{ kind: 'line', fields: later }]) + (inline ? tokensOf(inline.later) : 0);
  const length = mostLength
    ? addImplicit({ label: `the number of values in ${name}`, at }, spec.length!, mostLength, { each: 1, after }, site)
    : spec.length;
  const traits = { endsLine: later.length === 0 && !inline, isEnd };
  const field = place({ ...spec, length }, site, traits, isAlone && !length && !site.looksAhead && !inline);
  if (isText(field) && (length || !field.endsLine))
    throw new ShapeError(
      'a pattern with spaces takes the rest of its line, so it must be the last field there, and cannot be a list',
      at,
    );
  if (name === undefined) return;
  site.scope.names.set(name, field);
  for (const keyword of rules) {
    if (loop && !length && rulesAt('list', [keyword]).length > 0) loop.columnRules.push([field, keyword]);
    else addFieldRule(keyword, field, site);
  }
  site.restrictions.addAfter([name], site);
}

export function addUpdate({ name, value, isNew, at }: RowSpec & { kind: 'update' }, site: BlockSite): void {
  const { names } = site.scope;
  if (isNew) requireFree(name, site, at);
  else if (!names.get(name)?.isVariable)
    throw new ShapeError(`only a variable can be changed. Make one first, outside the loop: let ${name} = 0`, at);
  const formula = resolveBound(value, site.scope);
  if (formula.places > 0) throw new ShapeError('a variable holds a whole number', value.at);
  if (isNew) {
    // Outside an input it has no value, and so gives no bound to other fields.
    const register = site.registers.push(NaN) - 1;
    const item = { kind: 'number', places: 0 } as const;
    names.set(
      name,
      newField({ name, label: name, at, item, low: formula, high: constantFormula(NaN), register, isVariable: true }),
    );
    site.variables.push(name);
  } else for (const field of formula.fields) field.isRemembered = true;
  site.parts.push({
    kind: 'check',
    condition: { source: name, at, formula, holds: () => true, variable: names.get(name) },
  });
  site.restrictions.addAfter([name], site);
}
