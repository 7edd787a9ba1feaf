/** Resolves a shape's names, and puts its rows in place. Throws a `ShapeError` at the first mistake. */
import { addImplied, type Site } from './conditions.js';
import { resolveBound, resolveCondition, resolveCount } from './formulas.js';
import { ruledGraph, rulesAt } from './known-rules.js';
import { conditionsUnder, hasFixedLength, hasIndexInBounds, isText, partsUnder } from './layout.js';
import type { Block, Field, Formula, Layout, Loop, Part, Registers } from './layout.js';
import { mostTurnsOf } from './narrowing.js';
import { itemOf, newField } from './new-field.js';
import { patternRule } from './pattern.js';
import { addRequirement, Restrictions } from './restrictions.js';
import { CASE_COUNT, isNumbering, markCounts, settleRoles } from './roles.js';
import { addFieldRule, addRowsRule, refuseRule } from './ruling.js';
import { blankField, call, constant, ShapeError } from './spec.js';
import type { Expression, FieldSpec, GraphSpec, Restriction, RowSpec, ShapeSpec, TextPlace } from './spec.js';
import { constantFormula, isConstant, type Scope } from './typed-formula.js';

type Row<Kind> = Extract<RowSpec, { kind: Kind }>;

interface BlockSite extends Site {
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

const ONE = constant(1);

/** How many tokens these rows always have, if that is known. */
function tokensOf(rows: readonly RowSpec[] | undefined): number {
  const ofField = ({ length, item }: FieldSpec): number =>
    length || (item.kind === 'word' && item.letters.endsWith(' ')) ? NaN : 1;
  const ofRow = (row: RowSpec): number[] =>
    row.kind === 'line' ? row.fields.map(ofField) : row.kind === 'require' || row.kind === 'update' ? [] : [NaN];
  return rows?.flatMap(ofRow).reduce((sum, tokens) => sum + tokens, 0) ?? NaN;
}

class Builder {
  readonly fields: Field[] = [];
  readonly variables: string[] = [];
  readonly registers: Registers = [0];
  readonly restrictions: Restrictions;

  constructor(restrictions: readonly Restriction[]) {
    this.restrictions = new Restrictions(restrictions, this.registers);
  }

  block(rows: readonly RowSpec[], outer: Omit<BlockSite, 'parts'>): Block {
    const site = { ...outer, scope: { ...outer.scope, names: new Map(outer.scope.names) }, parts: [] as Part[] };
    this.addRows(rows, site);
    return site.parts;
  }

  private addRows(rows: readonly RowSpec[], site: BlockSite): void {
    const { inline } = site;
    for (const [place, row] of rows.entries())
      this.addRow(
        row,
        inline?.later ? { ...site, inline: { later: [...rows.slice(place + 1), ...inline.later] } } : site,
      );
  }

  private addRow(row: RowSpec, site: BlockSite): void {
    switch (row.kind) {
      case 'line':
        return row.fields.forEach((field, place) =>
          this.addField(field, site, row.fields.slice(place + 1), row.fields.length === 1),
        );
      case 'inline':
        this.addRows(row.rows, { ...site, inline: site.inline ?? { later: [] } });
        return site.inline ? undefined : this.addField(blankField(row.at), site, [], false);
      case 'require':
        return addRequirement(row.condition, site);
      case 'update':
        return this.addUpdate(row, site);
      case 'either': {
        const branches = row.branches.map((rows) => this.block(rows, { ...site, looksAhead: true }));
        return void site.parts.push({
          kind: 'either',
          at: row.at,
          branches,
          hasMemory: conditionsUnder(branches.flat()).some(({ variable }) => variable),
        });
      }
      case 'repeat':
        return this.addRepeat(row, site);
      case 'until':
        if (site.inline)
          throw new ShapeError(
            'along a line, give the fewest and the most repetitions: repeat 1..100 { x:0..9 y:0..9 }',
            row.at,
          );
        return this.addLoop(
          row,
          { ...site, looksAhead: true },
          { lastLine: row.lastLine, mostTurns: mostTurnsOf(row, site.scope) },
        );
      case 'graph':
        return this.addGraph(row, site);
    }
  }

  private count(expression: Expression, { scope }: BlockSite): Formula {
    const formula = resolveCount(expression, scope);
    markCounts(formula);
    const [field, other] = formula.fields;
    if (field && !field.length && !field.column && !other && !formula.linear && !formula.usesIndex)
      field.powers.push(formula);
    return formula;
  }

  /** A count that the line does not give is a field too, which is never written. Returns its name. */
  private addImplicit(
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
    const field = this.place({ ...spec, item: { kind: 'number', low, high } }, site, { implicit });
    const name = `#${field.register}`;
    site.scope.names.set(name, field);
    return { kind: 'name', name };
  }

  private requireFree(name: string, { scope }: BlockSite, at: TextPlace | undefined): void {
    // A later field may take the name of a column.
    if (scope.names.has(name) && !scope.names.get(name)!.column)
      throw new ShapeError(`the name ${name} is taken already: choose another`, at);
  }

  private place(spec: FieldSpec, site: BlockSite, traits: Partial<Field>, mayBeEmpty = false): Field {
    const { name, at, item, label = name ?? 'a fixed word', lineLabel = label } = spec;
    const length = spec.length && this.count(spec.length, site);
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
      register: this.registers.push(0, []) - 2,
    });
    if (item.kind === 'word') this.count(item.low, { ...site, scope: { ...site.scope, hasIndex: true } });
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
    this.fields.push(field);
    return field;
  }

  /** `later` are the fields after it in its row. */
  private addField(
    spec: FieldSpec & Pick<Field, 'isEnd'>,
    site: BlockSite,
    later: readonly FieldSpec[],
    isAlone: boolean,
  ): void {
    const { name, at, rules = [], mostLength, isEnd } = spec;
    const { inline, loop } = site;
    if (name !== undefined) this.requireFree(name, site, at);
    const after = tokensOf([{ kind: 'line', fields: later }]) + (inline ? tokensOf(inline.later) : 0);
    const length = mostLength
      ? this.addImplicit(
          { label: `the number of values in ${name}`, at },
          spec.length!,
          mostLength,
          { each: 1, after },
          site,
        )
      : spec.length;
    const traits = { endsLine: later.length === 0 && !inline, isEnd };
    const field = this.place({ ...spec, length }, site, traits, isAlone && !length && !site.looksAhead && !inline);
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
    this.restrictions.addAfter([name], site);
  }

  private addUpdate({ name, value, isNew, at }: Row<'update'>, site: BlockSite): void {
    const { names } = site.scope;
    if (isNew) this.requireFree(name, site, at);
    else if (!names.get(name)?.isVariable)
      throw new ShapeError(`only a variable can be changed. Make one first, outside the loop: let ${name} = 0`, at);
    const formula = resolveBound(value, site.scope);
    if (formula.places > 0) throw new ShapeError('a variable holds a whole number', value.at);
    if (isNew) {
      // Outside an input it has no value, and so gives no bound to other fields.
      const register = this.registers.push(NaN) - 1;
      const item = { kind: 'number', places: 0 } as const;
      names.set(
        name,
        newField({ name, label: name, at, item, low: formula, high: constantFormula(NaN), register, isVariable: true }),
      );
      this.variables.push(name);
    } else for (const field of formula.fields) field.isRemembered = true;
    site.parts.push({
      kind: 'check',
      condition: { source: name, at, formula, holds: () => true, variable: names.get(name) },
    });
    this.restrictions.addAfter([name], site);
  }

  private addRepeat(row: Row<'repeat'>, site: BlockSite): void {
    const { mostCount, rules = [], rows, at } = row;
    if (mostCount && !site.inline)
      throw new ShapeError(
        'only along a line can a repeat have no count. For rows, write "repeat until end", with "require index <= 100" inside',
        at,
      );
    const implicit = { each: tokensOf(rows), after: tokensOf(site.inline?.later) };
    const count = mostCount
      ? this.addImplicit({ label: 'the number of repetitions', at }, row.count, mostCount, implicit, site)
      : row.count;
    this.addLoop(row, site, { count: this.count(count, site) }, rules);
  }

  private addLoop(
    { rows, at }: Pick<Row<'until'>, 'rows' | 'at'>,
    site: BlockSite,
    traits: Pick<Loop, 'count' | 'lastLine' | 'mostTurns' | 'graph'>,
    rules: readonly string[] = [],
  ): void {
    const isCases = !site.loop && CASE_COUNT.test(traits.count?.linear?.field.name ?? '');
    const own = { firstRegister: this.registers.length, isCases, columnRules: [] as [Field, string][] };
    const body = this.block(rows, {
      ...site,
      scope: { ...site.scope, hasIndex: true },
      inline: site.inline && {},
      loop: own,
    });
    const parts = partsUnder(body);
    const fields = parts.filter((part) => part.kind === 'field');
    if (fields.length === 0) throw new ShapeError('there is nothing to repeat between these braces', at);
    const sumRegisters = [...new Set(conditionsUnder(body).flatMap(({ sum }) => sum?.register ?? []))];
    const hasCounts = parts.some((part) =>
      part.kind === 'field'
        ? part.isCount || (part.item.kind === 'word' && !hasFixedLength(part))
        : part.kind === 'loop' && !part.count,
    );
    const loop: Loop = {
      kind: 'loop',
      at,
      body,
      sumRegisters,
      hasCounts,
      rules: [],
      columns: [],
      remembered: [],
      paced: [],
      hasMemory: false,
      ...traits,
    };
    site.parts.push(loop);

    loop.columns = fields.map((of) => {
      const { name, label, item, low, high, register } = of;
      return newField({ name, label, at: of.at, item, low, high, register, column: { of, loop } });
    });
    // A name that two kinds of row share does not say which column is meant.
    const named = loop.columns.filter(
      ({ name }) => name !== undefined && fields.filter((other) => other.name === name).length === 1,
    );
    for (const column of named) site.scope.names.set(column.name!, column);
    for (const [field, keyword] of own.columnRules) addFieldRule(keyword, loop.columns[fields.indexOf(field)]!, site);
    for (const keyword of rules) addRowsRule(keyword, loop, site);
    this.restrictions.addAfter(
      named.map(({ name }) => name!),
      site,
    );
  }

  private addGraph(row: GraphSpec, site: BlockSite): void {
    const { firstVertex, at } = row;
    const rules = [...(row.rules ?? []), ...this.restrictions.rulesOfEdges(row.ends)];
    const kind = ruledGraph({ ...row, rules }, !row.edges);
    for (const keyword of rules) if (!kind.rules.some((rule) => rule.keyword === keyword)) refuseRule(keyword, at);
    for (const unfit of kind.rules.flatMap((rule) => rule.whyUnfit?.(kind) ?? [])) throw new ShapeError(unfit, at);
    const vertices = this.count(row.vertices, site);
    const count = this.count(row.edges ?? call('-', row.vertices, ONE), site);
    const needs = row.edges
      ? kind.rules.flatMap((rule) => rule.needs?.(kind, row.vertices, row.edges!) ?? [])
      : [call('>=', row.vertices, ONE)];
    addImplied(needs, `the number of edges that such a ${row.edges ? 'graph' : 'tree'} can have`, at, site);
    const checks = needs.map((need) => resolveCondition(need, site.scope));
    const isPossible = (registers: Registers): boolean => checks.every(({ evaluate }) => evaluate(registers));
    const item = {
      kind: 'number',
      low: constant(firstVertex),
      high: call('-', row.vertices, constant(1 - firstVertex)),
    } as const;
    const fields = [...row.ends.map((name) => ({ name, item, at, isEnd: true, ...row.endLabels })), ...row.more];
    this.addLoop({ rows: [{ kind: 'line', fields }, ...row.rows], at }, site, {
      count,
      graph: { ...kind, vertices, isPossible },
    });
  }
}

/** `more` are the restrictions of a subtask. */
export function layOut(spec: ShapeSpec, more: readonly Restriction[] = []): Layout {
  const builder = new Builder([...(spec.restrictions ?? []), ...more]);
  const { fields, registers, variables } = builder;
  const block = builder.block(spec.rows, {
    scope: { names: new Map(), hasIndex: false },
    registers,
    looksAhead: false,
  });
  if (fields.length === 0)
    throw new ShapeError('the shape describes no input: write a row for each line, such as n:1..100');
  builder.restrictions.requireAllPlaced([...fields.flatMap(({ name }) => name ?? []), ...variables]);
  return { block, fields, registers, cases: settleRoles(block, fields) };
}
