/** Shows the examples to the rules of the shape language, and finds those that all of them keep. */
import { Edges } from '../../../problem/shape/edges.js';
import type { Int } from '../../../problem/shape/integers.js';
import { ruledGraph, rulesAt, TREE_RULES } from '../../../problem/shape/known-rules.js';
import type { Key, List, Rows, RowsRule, RuleFault, Word } from '../../../problem/shape/rule.js';
import { fieldsUnder, type DraftField, type DraftGraph, type DraftRepeat } from './draft.js';
import { integerIn, lineAt, type Cursor } from './outline.js';
import { earlierNumbers, NEAR } from './relations.js';

export const ENOUGH_EVIDENCE = 8;

export interface Guessed<Subject> {
  readonly keyword: string;
  readonly isRare?: boolean;
  fault(subject: Subject): RuleFault | undefined;
  evidence?(subject: Subject, choices: number): number;
}

function isShown<Subject>(rule: Guessed<Subject>, subjects: readonly Subject[]): boolean {
  if (!rule.evidence || subjects.some((one) => rule.fault(one))) return false;
  return !rule.isRare || subjects.reduce((bits, one) => bits + rule.evidence!(one, Infinity), 0) >= ENOUGH_EVIDENCE;
}

const kept = <Subject>(rules: readonly Guessed<Subject>[], subjects: readonly Subject[]): string[] =>
  rules.filter((rule) => isShown(rule, subjects)).map(({ keyword }) => keyword);

/** The places of the sightings of each list, or of each column. */
export function groupsOf({ sightings }: DraftField): number[][] {
  const groups: number[][] = [];
  for (const [place, { cursor }] of sightings.entries()) {
    if (cursor.index === 1) groups.push([]);
    groups.at(-1)!.push(place);
  }
  return groups;
}

export function listsOf(field: DraftField): List[] {
  const { name, sightings, type, ranks, isColumn } = field;
  return groupsOf(field).map((places) => {
    const keys = places.map((place): Key => (type === 'word' ? sightings[place]!.token : ranks[place]!));
    return { label: name, keys, textAt: (place) => String(keys[place]), isColumn: isColumn && type !== 'word' };
  });
}

export function wordsOf({ name, sightings, letters }: DraftField): Word[] {
  const own = [...letters].join('');
  return sightings.map(({ token }) => ({ label: name, text: token, letters: own }));
}

/** The places on the line of the fields that a rule takes, or nothing if it cannot follow these rows. */
function takenBy({ takes }: RowsRule, fields: readonly DraftField[]): number[] | undefined {
  const integers = [...fields.keys()].filter((place) => fields[place]!.type === 'integer' && !fields[place]!.length);
  const [{ type, length, exactLength, seen }] = fields as [DraftField];
  // The rows of a grid often differ by chance.
  if (takes === 'integers') return fields.some((field) => field.length ?? field.exactLength) ? undefined : [];
  const words = [...fields.keys()].filter(
    (place) => takes === 'interval' && fields[place]!.pattern && !fields[place]!.length,
  );
  if (takes === 'pair' || takes === 'interval') return [integers, words].find((own) => own.length >= 2)?.slice(0, 2);
  const isMatrix = length ? type === 'integer' : exactLength;
  return fields.length === 1 && isMatrix && (takes === 'matrix' || seen.least < 0) ? [0] : undefined;
}

/** Requires: the rule can follow these rows. */
export function rowsOf({ turns, body }: DraftRepeat, rule: RowsRule): Rows[] {
  const fields = fieldsUnder(body);
  const taken = takenBy(rule, fields)!;
  const ranges = taken.map((place) => ({ low: fields[place]!.seen.least, high: fields[place]!.seen.most }));
  const matrixRow = (line: readonly string[]): Int[] =>
    fields[0]!.length ? line.map(integerIn) : [...line[0]!].map((letter) => letter.charCodeAt(0));
  return turns.map((rows) => {
    const lines = rows.map(lineAt);
    const numbers =
      taken.length === 1
        ? lines.map(matrixRow)
        : taken.map((place) =>
            lines.map((line) => (fields[place]!.type === 'word' ? line[place]! : integerIn(line[place]!)) as Int),
          );
    return { length: rows.length, textAt: (row) => lines[row]!.join(' '), numbers, ranges };
  });
}

const endsOf = (rows: readonly Cursor[]): Float64Array[] =>
  [0, 1].map((place) => Float64Array.from(rows, (cursor) => Number(lineAt(cursor)[place])));

export function graphsOf({ starts, turns, body }: DraftRepeat, graph: DraftGraph): Edges[] {
  const slot = fieldsUnder(body)[0]!.scope.indexOf(graph.vertices);
  const kind = ruledGraph(graph, graph.isTree);
  return turns.map((rows, time) => new Edges(kind, Number(starts[time]!.values[slot]), endsOf(rows)));
}

export function rulesOfField(field: DraftField): string[] {
  const { length, sightings, type, letters, isColumn, isCount, exactLength, seen } = field;
  const hasMany = length ?? (isColumn && !isCount && !exactLength && (type === 'word' || seen.least < seen.most));
  const isList = hasMany && type !== 'choice' && sightings.some(({ cursor }) => cursor.index > 1);
  const fitting = rulesAt('word').filter((rule) => rule.whyUnfit?.([...letters].join('')) === undefined);
  return [
    ...(type === 'word' ? kept(fitting, wordsOf(field)) : []),
    ...(isList ? kept(rulesAt('list'), listsOf(field)) : []),
  ];
}

/** Only rows of one line are looked at. */
export function rulesOfRows(repeat: DraftRepeat): string[] {
  const { turns, count } = repeat;
  const [row, other] = repeat.body;
  if (
    row!.kind !== 'line' ||
    other ||
    !count ||
    count.fields[0]?.countsCases ||
    turns.every(({ length }) => length < 2)
  )
    return [];
  const rules = rulesAt('rows').filter((rule) => takenBy(rule, row!.fields));
  return rules.filter((rule) => isShown(rule, rowsOf(repeat, rule))).map(({ keyword }) => keyword);
}

/** The graph that the first two numbers of each row make, if it is of any special kind. */
export function graphOf(repeat: DraftRepeat): DraftGraph | undefined {
  const { starts, turns, count } = repeat;
  const [row, other] = repeat.body;
  const [from, to] = row!.kind === 'line' && !other && count ? row!.fields : [];
  if (
    from?.type !== 'integer' ||
    to?.type !== 'integer' ||
    from.length ||
    to.length ||
    !turns.some(({ length }) => length > 1)
  )
    return undefined;
  const firstVertex = from.seen.least === 0 || to.seen.least === 0 ? 0 : 1;
  if (from.seen.least < 0 || to.seen.least < 0) return undefined;
  const largestOf = (column: Float64Array): number => column.reduce((most, end) => Math.max(most, end), -Infinity);
  const largestEnds = turns.map((rows) => Math.max(...endsOf(rows).map(largestOf)));

  for (const vertices of earlierNumbers(from).filter((field) => field.depth < from.depth)) {
    const lastVertices = starts.map(({ values }) => Number(values[from.scope.indexOf(vertices)]) - 1 + firstVertex);
    if (vertices.seen.least < 0 || largestEnds.some((end, time) => end > lastVertices[time]!)) continue;
    if (!largestEnds.some((end, time) => end >= NEAR * lastVertices[time]!)) continue;
    const read = (isDirected: boolean): DraftGraph => {
      const graph = { vertices, firstVertex, isDirected, isTree: false, rules: [] } as const;
      return { ...graph, rules: kept(rulesAt('graph'), graphsOf(repeat, graph)) };
    };
    const [plain, directed] = [read(false), read(true)];
    // Edges that always rise have no directed cycle anyway, and so directions would show nothing.
    const isOrdered = to.lowLink?.to === from || to.highLink?.to === from;
    if (!isOrdered && directed.rules.length > plain.rules.length) return directed;
    const hasTreeCount = count!.fields[0] === vertices && count!.count.text('') === '-1';
    const isTree = hasTreeCount && TREE_RULES.every((keyword) => plain.rules.includes(keyword));
    if (plain.rules.length > 0) return { ...plain, isTree };
  }
  return undefined;
}
