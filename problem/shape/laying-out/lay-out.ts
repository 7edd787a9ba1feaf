/** Resolves a shape's names, and puts its rows in place. Throws a `ShapeError` at the first mistake. */
import { resolveCondition } from '../formulas/resolve.js';
import { ruledGraph } from '../known-rules.js';
import { conditionsUnder, hasFixedLength, partsUnder } from '../layout.js';
import type { Block, Field, Layout, Loop, Part, Registers } from '../layout.js';
import { blankField, call, constant, ShapeError } from '../spec.js';
import type { GraphSpec, Restriction, RowSpec, ShapeSpec } from '../spec.js';
import { addField, addImplicit, addUpdate, countOf, tokensOf, type BlockSite } from './fields.js';
import {
  addFieldRule,
  addImplied,
  addRequirement,
  addRowsRule,
  mostTurnsOf,
  refuseRule,
  Restrictions,
} from './limits.js';
import { newField } from './new-field.js';
import { CASE_COUNT, settleRoles } from './roles.js';

type Row<Kind> = Extract<RowSpec, { kind: Kind }>;

const ONE = constant(1);

function blockOf(rows: readonly RowSpec[], outer: Omit<BlockSite, 'parts'>): Block {
  const site = { ...outer, scope: { ...outer.scope, names: new Map(outer.scope.names) }, parts: [] as Part[] };
  addRows(rows, site);
  return site.parts;
}

function addRows(rows: readonly RowSpec[], site: BlockSite): void {
  const { inline } = site;
  for (const [place, row] of rows.entries())
    addRow(row, inline?.later ? { ...site, inline: { later: [...rows.slice(place + 1), ...inline.later] } } : site);
}

function addRow(row: RowSpec, site: BlockSite): void {
  switch (row.kind) {
    case 'line':
      return row.fields.forEach((field, place) =>
        addField(field, site, row.fields.slice(place + 1), row.fields.length === 1),
      );
    case 'inline':
      addRows(row.rows, { ...site, inline: site.inline ?? { later: [] } });
      return site.inline ? undefined : addField(blankField(row.at), site, [], false);
    case 'require':
      return addRequirement(row.condition, site);
    case 'update':
      return addUpdate(row, site);
    case 'either': {
      const branches = row.branches.map((rows) => blockOf(rows, { ...site, looksAhead: true }));
      return void site.parts.push({
        kind: 'either',
        at: row.at,
        branches,
        hasMemory: conditionsUnder(branches.flat()).some(({ variable }) => variable),
      });
    }
    case 'repeat':
      return addRepeat(row, site);
    case 'until':
      if (site.inline)
        throw new ShapeError(
          'along a line, give the fewest and the most repetitions: repeat 1..100 { x:0..9 y:0..9 }',
          row.at,
        );
      return addLoop(
        row,
        { ...site, looksAhead: true },
        { lastLine: row.lastLine, mostTurns: mostTurnsOf(row, site.scope) },
      );
    case 'graph':
      return addGraph(row, site);
  }
}

function addRepeat(row: Row<'repeat'>, site: BlockSite): void {
  const { mostCount, rules = [], rows, at } = row;
  if (mostCount && !site.inline)
    throw new ShapeError(
      'only along a line can a repeat have no count. For rows, write "repeat until end", with "require index <= 100" inside',
      at,
    );
  const implicit = { each: tokensOf(rows), after: tokensOf(site.inline?.later) };
  const count = mostCount
    ? addImplicit({ label: 'the number of repetitions', at }, row.count, mostCount, implicit, site)
    : row.count;
  addLoop(row, site, { count: countOf(count, site) }, rules);
}

function addLoop(
  { rows, at }: Pick<Row<'until'>, 'rows' | 'at'>,
  site: BlockSite,
  traits: Pick<Loop, 'count' | 'lastLine' | 'mostTurns' | 'graph'>,
  rules: readonly string[] = [],
): void {
  const isCases = !site.loop && CASE_COUNT.test(traits.count?.linear?.field.name ?? '');
  const own = { firstRegister: site.registers.length, isCases, columnRules: [] as [Field, string][] };
  const body = blockOf(rows, {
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
  site.restrictions.addAfter(
    named.map(({ name }) => name!),
    site,
  );
}

function addGraph(row: GraphSpec, site: BlockSite): void {
  const { firstVertex, at } = row;
  const rules = [...(row.rules ?? []), ...site.restrictions.rulesOfEdges(row.ends)];
  const kind = ruledGraph({ ...row, rules }, !row.edges);
  for (const keyword of rules) if (!kind.rules.some((rule) => rule.keyword === keyword)) refuseRule(keyword, at);
  for (const unfit of kind.rules.flatMap((rule) => rule.whyUnfit?.(kind) ?? [])) throw new ShapeError(unfit, at);
  const vertices = countOf(row.vertices, site);
  const count = countOf(row.edges ?? call('-', row.vertices, ONE), site);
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
  addLoop({ rows: [{ kind: 'line', fields }, ...row.rows], at }, site, {
    count,
    graph: { ...kind, vertices, isPossible },
  });
}

/** `more` are the restrictions of a subtask. */
export function layOut(spec: ShapeSpec, more: readonly Restriction[] = []): Layout {
  const [fields, variables, registers]: [Field[], string[], Registers] = [[], [], [0]];
  const restrictions = new Restrictions([...(spec.restrictions ?? []), ...more], registers);
  const scope = { names: new Map(), hasIndex: false };
  const block = blockOf(spec.rows, { scope, fields, variables, registers, restrictions, looksAhead: false });
  if (fields.length === 0)
    throw new ShapeError('the shape describes no input: write a row for each line, such as n:1..100');
  restrictions.requireAllPlaced([...fields.flatMap(({ name }) => name ?? []), ...variables]);
  return { block, fields, registers, cases: settleRoles(block, fields) };
}
