/** A shape's rows as Python statements, over the `Reader` of runtime.py. They follow problem/shape/read.ts. */
import { namesIn, resolveCondition, type Resolved } from '../../../../problem/shape/formulas.js';
import { ruledGraph, rulesAt } from '../../../../problem/shape/known-rules.js';
import { hasIndexInBounds, type Field } from '../../../../problem/shape/layout.js';
import { conjuncts } from '../../../../problem/shape/conditions.js';
import type { Shape } from '../../../../problem/shape/shape.js';
import { call, constant, ShapeError } from '../../../../problem/shape/spec.js';
import type { Expression, FieldSpec, Restriction, RowSpec } from '../../../../problem/shape/spec.js';
import { indented, MOST_NESTED_LOOPS, pythonString, pythonTuple, type Lines } from '../../../common/python-source.js';
import { codeOf, EACH, resolved, type Scope } from './formulas.js';
import { rulesArgument } from './rules.js';
import { variableNamer } from './variables.js';

type Row<Kind> = Extract<RowSpec, { kind: Kind }>;

interface Site extends Scope {
  readonly names: Map<string, Field>;
  /** How many pairs of braces are around it. */
  readonly depth: number;
}

/** A condition or a sum that holds throughout a file, or throughout the files of one subtask. */
interface FileLimit {
  readonly expression: Expression;
  readonly subtask?: string;
  readonly lines: (site: Site, last: Field) => Lines;
}

const numbered = (name: string, depth: number): string => (depth === 0 ? name : `${name}${depth + 1}`);
const textOf = (expression: Expression, scope: Scope): string => codeOf(expression, scope).text;
const wordsOf = (words: readonly string[]): string => pythonTuple(words.map(pythonString));

/** If the expression uses a list as one value, as in `a != index`: the Python that gives its result for each value. */
function overList(expression: Expression, { lists, usesIndex }: Resolved<unknown>, site: Site): string | undefined {
  const [list] = lists;
  if (!list) return undefined;
  const values = site.variableOf(list.name!);
  const loop = usesIndex ? `place, ${EACH} in enumerate(${values}, 1)` : `${EACH} in ${values}`;
  return `${textOf(expression, { ...site, index: 'place' })} for ${loop}`;
}

function conditionLines(whole: Expression, site: Site): Lines {
  return conjuncts(whole).map((condition) => {
    const each = overList(condition, resolveCondition(condition, { ...site, hasIndex: true }), site);
    const source = pythonString(condition.source ?? whole.source ?? 'a condition');
    return `read.require(${each ? `all(${each})` : textOf(condition, site)}, ${source})`;
  });
}

function fileLimits(restrictions: readonly Restriction[], subtask?: string): FileLimit[] {
  return restrictions.flatMap((restriction, number): FileLimit[] => {
    if (restriction.kind === 'condition')
      return conjuncts(restriction.condition).map((expression) => ({
        expression,
        subtask,
        lines: (site) => conditionLines(expression, site),
      }));
    const { term, bound, source } = restriction;
    const lines = (site: Site, last: Field): Lines => {
      const formula = resolved(term, site);
      const each = overList(term, formula, site);
      // While a list is being read, the sum must hold after each of its values.
      const isStepwise = formula.lists.has(last) && !formula.wholeLists.has(last);
      const terms = each === undefined ? textOf(term, site) : isStepwise ? `[${each}]` : `Values(${each}).total`;
      const key = pythonString(`${subtask ?? 'sum'} ${subtask === undefined ? '' : 'sum '}${number + 1}`);
      return [
        `read.${isStepwise ? 'add_each' : 'add'}(${key}, ${terms}, ${textOf(bound, site)}, ${pythonString(source)})`,
      ];
    };
    return [{ expression: term, subtask, lines }];
  });
}

/** The call that reads one value of the field. */
function readingOf({ item }: FieldSpec, field: Field, scope: Scope): string {
  const label = pythonString(field.label);
  if (item.kind === 'choice') {
    const isNumeric = field.item.kind === 'choice' && field.item.isNumeric;
    return `read.${isNumeric ? 'numeral' : 'one_of'}(${wordsOf(item.words)})`;
  }
  const bounds = boundsOf(item, scope);
  if (field.item.kind === 'word')
    return `read.word(${label}, ${pythonString(field.item.letters)}, ${bounds}${field.item.mayBeEmpty ? ', alone=True' : ''}${rulesArgument(field.wordRules)})`;
  return isInteger(field)
    ? `read.integer(${label}, ${bounds})`
    : `read.decimal(${label}, ${bounds}, ${placesOf(field)})`;
}

/** Requires: the item is of a `.shape` file, where no bound is left out. */
const boundsOf = (item: FieldSpec['item'], scope: Scope): string =>
  item.kind === 'choice' ? '' : `${textOf(item.low!, scope)}, ${textOf(item.high!, scope)}`;
const placesOf = ({ item }: Field): number => (item.kind === 'number' ? item.places : 0);
const isInteger = (field: Field): boolean => field.item.kind === 'number' && placesOf(field) === 0;

function listReadingOf(spec: FieldSpec, field: Field, site: Site): string {
  const start = `${pythonString(field.label)}, ${textOf(spec.length!, site)}`;
  const rules = rulesArgument(field.listRules);
  if (isInteger(field) && !hasIndexInBounds(field))
    return `read.integers(${start}, ${boundsOf(spec.item, site)}${rules})`;
  return `read.values(${start}, lambda place: ${readingOf(spec, field, { ...site, index: 'place' })}${rules})`;
}

class RowWriter {
  private readonly limits: readonly FileLimit[];
  /** The laid-out fields that are still to be written. They come in the order of the rows. */
  private readonly fields: Field[];

  constructor({ spec, layout }: Shape) {
    this.fields = [...layout.fields];
    this.limits = [
      ...fileLimits(spec.restrictions ?? []),
      ...(spec.subtasks ?? []).flatMap(({ name, restrictions }) => fileLimits(restrictions, name)),
    ];
  }

  block(rows: readonly RowSpec[], outer: Site): Lines {
    const site = { ...outer, names: new Map(outer.names) };
    return rows.flatMap((row) => this.row(row, site));
  }

  private row(row: RowSpec, site: Site): Lines {
    if (row.kind === 'line') return [...row.fields.flatMap((spec) => this.field(spec, site)), 'read.end_line()'];
    if (row.kind === 'require') return conditionLines(row.condition, site);
    if (site.depth >= MOST_NESTED_LOOPS)
      throw new ShapeError(`a validator can be written for at most ${MOST_NESTED_LOOPS} levels of braces`, row.at);
    switch (row.kind) {
      case 'either':
        return this.either(row, site);
      case 'until':
        return this.loop(`read.until(${row.lastLine === undefined ? '' : pythonString(row.lastLine)})`, row.rows, site);
      case 'repeat': {
        const count = textOf(row.count, site);
        const rules = rulesArgument(rulesAt('rows', row.rules ?? []));
        if (rules) return this.loop(`read.ruled_turns(${count}${rules})`, row.rows, site);
        const table = this.table(count, row.rows, site);
        return table === undefined ? this.loop(`read.turns(${count})`, row.rows, site) : [table];
      }
      case 'graph':
        return this.graph(row, site);
    }
  }

  private limitsAfter(name: string | undefined, known: (name: string) => boolean): FileLimit[] {
    return this.limits.filter(({ expression }) => {
      const names = namesIn(expression);
      return name !== undefined && names.includes(name) && names.every(known);
    });
  }

  private field(spec: FieldSpec, site: Site): Lines {
    const field = this.fields.shift()!;
    // A list with no name is `blank`.
    if (spec.name === undefined) return spec.length ? [] : [readingOf(spec, field, site)];
    const reading = spec.length ? listReadingOf(spec, field, site) : readingOf(spec, field, site);
    site.names.set(spec.name, field);
    const checks = this.limitsAfter(spec.name, (name) => site.names.has(name)).flatMap(({ subtask, lines }) =>
      subtask === undefined
        ? lines(site, field)
        : [`if subtask == ${pythonString(subtask)}:`, ...indented(lines(site, field))],
    );
    return [`${site.variableOf(spec.name)} = ${reading}`, ...checks];
  }

  private loop(turns: string, rows: readonly RowSpec[], site: Site, last: Lines = []): Lines {
    const index = numbered('index', site.depth);
    const body = this.block(rows, { ...site, index, depth: site.depth + 1 });
    return [`for ${index} in ${turns}:`, ...indented([...body, ...last])];
  }

  /** Lines that hold only integers with fixed bounds are read all at once, which is several times quicker. */
  private table(count: string, rows: readonly RowSpec[], site: Site): string | undefined {
    const [row, other] = rows;
    if (row?.kind !== 'line' || other) return undefined;
    const fields = this.fields.slice(0, row.fields.length);
    const isPlain = (field: Field): boolean =>
      isInteger(field) &&
      !field.length &&
      !hasIndexInBounds(field) &&
      !fields.some((one) => field.low.fields.has(one) || field.high.fields.has(one)) &&
      this.limitsAfter(field.name, () => true).length === 0;
    if (!fields.every(isPlain)) return undefined;
    const columns = row.fields.map(
      ({ item }) => `(${pythonString(this.fields.shift()!.label)}, ${boundsOf(item, site)})`,
    );
    return `read.table(${count}, ${columns.join(', ')})`;
  }

  private graph(row: Row<'graph'>, site: Site): Lines {
    const { vertices, edges, ends, more, rows } = row;
    const { firstVertex, isTree, isDirected, rules } = ruledGraph(row, !edges);
    const lessOne = call('-', vertices, constant(1));
    const item = {
      kind: 'number',
      low: constant(firstVertex),
      high: firstVertex ? vertices : lessOne,
    } as const;
    const body: RowSpec[] = [{ kind: 'line', fields: [...ends.map((name) => ({ name, item })), ...more] }, ...rows];
    const count = textOf(edges ?? lessOne, site);
    const variable = numbered('edges', site.depth);
    const flags = `${isTree ? ', tree=True' : ''}${isDirected ? ', directed=True' : ''}${rulesArgument(rules)}`;
    const check = `read.graph(${variable}, ${textOf(vertices, site)}, first=${firstVertex}${flags})`;
    const table = this.table(count, body, site);
    if (table !== undefined) return [`${variable} = ${table}`, check];
    const add = `${variable}.add(${ends.map(site.variableOf).join(', ')})`;
    return [`${variable} = read.edges()`, ...this.loop(`read.turns(${count})`, body, site, [add]), check];
  }

  private either({ branches }: Row<'either'>, site: Site): Lines {
    const choices: string[] = [];
    const functions = branches.flatMap((rows, place) => {
      const first = rows[0]?.kind === 'line' ? rows[0].fields[0] : undefined;
      const keywords = first?.item.kind === 'choice' && !first.length ? first.item.words : [];
      choices.push(`(choice${place + 1}, ${wordsOf(keywords.map((word) => word.toUpperCase()))})`);
      return [`def choice${place + 1}():`, ...indented(this.block(rows, { ...site, depth: site.depth + 1 }))];
    });
    return [...functions, `read.either(${choices.join(', ')})`];
  }
}

/** The body of `read_input(read, subtask)`. Throws a `ShapeError` for a shape that is nested too deeply for Python. */
export function rowLines(whole: Shape): Lines {
  const site = { names: new Map<string, Field>(), variableOf: variableNamer(), index: '0', depth: 0 };
  return new RowWriter(whole).block(whole.spec.rows, site);
}
