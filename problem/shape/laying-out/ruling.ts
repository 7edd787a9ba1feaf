/** Gives a rule to the thing that it follows or names, and works out what it needs of earlier values. */
import { fieldNamed, isConstant } from '../formulas/typed.js';
import { RULES, rulesAt } from '../known-rules.js';
import { isInteger, isMany, lettersOf, sourceOf, type Field, type Loop } from '../layout.js';
import type { RowsRule, RuleAt, RuleSite } from '../rule.js';
import { constant, ShapeError, type Expression, type TextPlace } from '../spec.js';
import { addImplied, type Site } from './conditions.js';
import { boundsOf, expressionOf, sizeOf } from './sizes.js';

const SITES: Readonly<Record<RuleSite, string>> = {
  list: 'a list, a word or a field inside a loop',
  word: 'a word, such as s:[a-z]{n},',
  rows: 'the rows of a repeat',
  graph: 'a graph',
};
const TAKEN: Readonly<Record<RowsRule['takes'], string>> = {
  pair: 'two integers in each row',
  interval: 'two integers or two words in each row',
  matrix: 'a list or a word in each row',
  'signed matrix': 'a list of integers in each row, with the same bounds throughout',
  integers: 'fields that each row has once',
};

export function refuseRule(keyword: string, at: TextPlace | undefined): never {
  const rule = RULES.find((one) => one.keyword === keyword)!;
  const fitting = Object.entries(SITES).flatMap(([site, inWords]) => (site in rule ? [inWords] : []));
  throw new ShapeError(`only ${fitting.join(', or ')}${fitting.length > 1 ? ',' : ''} can be ${keyword}`, at);
}

/** The letters of a word as a list. Its keys are places in the sorted alphabet. */
function overLetters(rule: RuleAt<'list'>): RuleAt<'word'> {
  return {
    keyword: rule.keyword,
    site: 'word',
    fault: ({ label, text }) => rule.fault({ label, keys: text.split(''), textAt: (place) => text[place]! }),
    needs: (letters, { low }) => rule.needs?.(low, { low: constant(1), high: constant(letters.length) }) ?? [],
    repair({ text, letters }, _, random) {
      const alphabet = letters.split('').sort();
      const keys = text.split('').map((letter) => alphabet.indexOf(letter));
      if (rule.repair?.(keys, { low: 0, high: alphabet.length - 1 }, random) === false) return undefined;
      return Array.from(rule.order?.(keys) ?? keys.keys(), (place) => alphabet[keys[place]!]).join('');
    },
    python: `keys = list(word)\n${rule.python.trim()}`,
  };
}

/** For a list or a column, a rule of lists is about its values. For a single word, it is about the letters. */
export function addFieldRule(keyword: string, field: Field, site: Site, at = field.at): void {
  const [[onList], [onWord]] = [rulesAt('list', [keyword]), rulesAt('word', [keyword])];
  const bounds = boundsOf(field, site.scope);
  const isWord = field.item.kind === 'word';
  let needs: Expression[] | undefined;
  if (onList?.needsNaturals && !(isInteger(field) && !(isConstant(field.low) && field.low.evaluate([]) < 0)))
    throw new ShapeError(`only a list of integers that are not negative can be ${keyword}`, at);
  if (onList && isMany(field)) {
    field.listRules.push(onList);
    const size = sizeOf(field, site.scope);
    needs = size && bounds && !isWord ? onList.needs?.(size.low, bounds) : [];
  } else if (isWord && (onWord ?? onList)) {
    const rule = onWord ?? overLetters(onList!);
    const unfit = rule.whyUnfit?.(lettersOf(field));
    if (unfit !== undefined) throw new ShapeError(unfit, at);
    sourceOf(field).wordRules.push(rule);
    needs = bounds && rule.needs?.(lettersOf(field), bounds);
  } else refuseRule(keyword, at);
  addImplied(needs ?? [], `the rule that ${field.label} is ${keyword}`, at, site);
}

function takenBy(
  { takes }: RowsRule,
  { body }: Loop,
  named: readonly Field[] | undefined,
  site: Site,
): readonly Field[] | undefined {
  const fields = named ?? body.filter((part) => part.kind === 'field');
  if (!fields.every((field) => body.includes(field))) return undefined;
  const integers = fields.filter((field) => isInteger(field) && !field.length);
  const words = takes === 'interval' ? fields.filter(({ item, length }) => item.kind === 'word' && !length) : [];
  if (takes === 'pair' || takes === 'interval') return [integers, words].find(({ length }) => length >= 2)?.slice(0, 2);
  if (takes === 'integers') {
    if (named) return named.some(({ length }) => length) ? undefined : named;
    return integers.length === body.filter(({ kind }) => kind !== 'check').length ? integers : [];
  }
  const row = fields.find(
    ({ name, length, item }) => name !== undefined && (length !== undefined) !== (item.kind === 'word'),
  );
  return row && (takes === 'matrix' || (isInteger(row) && boundsOf(row, site.scope))) ? [row] : undefined;
}

/** `named` are the fields that the rule is about, if it names them. */
export function addRowsRule(keyword: string, loop: Loop, site: Site, at = loop.at, named?: readonly Field[]): void {
  const [rule] = rulesAt('rows', [keyword]);
  if (!rule) return refuseRule(keyword, at);
  const taken = takenBy(rule, loop, named, site);
  if (!taken) throw new ShapeError(`only a repeat with ${TAKEN[rule.takes]} can be ${keyword}`, at);
  loop.rules.push({ ...rule, taken });
  const count = expressionOf(loop.count, site.scope);
  const bounds = taken.map((field) => (isInteger(field) ? boundsOf(field, site.scope) : undefined));
  addImplied((count && rule.needs?.(count, bounds)) ?? [], `the rule that the rows are ${keyword}`, at, site);
}

/** `distinct(a)` or `disjoint(l, r)`. */
export function addNamingRule({ keyword, names, at }: Expression & { kind: 'rule' }, site: Site): void {
  const fields = names.map((name) => fieldNamed(name, site.scope, at));
  const [first] = fields as [Field];
  const loop = first.column?.loop;
  const isOnField = fields.length === 1 && rulesAt('list', [keyword]).length + rulesAt('word', [keyword]).length > 0;
  if (rulesAt('graph', [keyword]).length > 0)
    throw new ShapeError(
      `${keyword}(u, v) can only stand in a subtask, with the two ends of an edge. Otherwise write it before the brace of the graph`,
      at,
    );
  if (
    !site.parts.includes(loop ?? first) ||
    (!isOnField && fields.some(({ column }) => !column || column.loop !== loop))
  )
    throw new ShapeError(
      `${keyword}(${names.join(', ')}) must come after ${isOnField ? `${names[0]} or its loop` : 'the loop that has these fields'}, inside the same braces`,
      at,
    );
  if (isOnField) addFieldRule(keyword, first, site, at);
  else addRowsRule(keyword, loop!, site, at, fields.map(sourceOf));
}
