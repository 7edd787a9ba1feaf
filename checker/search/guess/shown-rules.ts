/** Shows the examples to the rules of the shape language, and finds those that all of them keep. */
import { Edges } from '../../../problem/shape/edges.js';
import { ruledGraph, rulesAt, TREE_RULES } from '../../../problem/shape/known-rules.js';
import type { Key, List, Rows, RuleFault, Word } from '../../../problem/shape/rule.js';
import { fieldsUnder, type DraftField, type DraftGraph, type DraftRepeat } from './draft.js';
import { lineAt, type Cursor } from './outline.js';
import { earlierNumbers, NEAR } from './relations.js';

export interface Guessed<Subject> {
  readonly keyword: string;
  fault(subject: Subject): RuleFault | undefined;
  evidence?(subject: Subject, choices: number): number;
}

const kept = <Subject>(rules: readonly Guessed<Subject>[], subjects: readonly Subject[]): string[] =>
  rules.filter((rule) => 'evidence' in rule && subjects.every((one) => !rule.fault(one))).map(({ keyword }) => keyword);

export function listsOf({ name, sightings, type, ranks }: DraftField): List[] {
  const lists: Key[][] = [];
  for (const [place, { token, cursor }] of sightings.entries()) {
    if (cursor.index === 1) lists.push([]);
    lists.at(-1)!.push(type === 'word' ? token : ranks[place]!);
  }
  return lists.map((keys) => ({ label: name, keys, textAt: (place) => String(keys[place]) }));
}

export function wordsOf({ name, sightings, letters }: DraftField): Word[] {
  const own = [...letters].join('');
  return sightings.map(({ token }) => ({ label: name, text: token, letters: own }));
}

export const rowsOf = ({ turns }: DraftRepeat): Rows[] =>
  turns.map((rows) => ({ length: rows.length, textAt: (row) => lineAt(rows[row]!).join(' ') }));

const endsOf = (rows: readonly Cursor[]): Float64Array[] =>
  [0, 1].map((place) => Float64Array.from(rows, (cursor) => Number(lineAt(cursor)[place])));

export function graphsOf({ starts, turns, body }: DraftRepeat, graph: DraftGraph): Edges[] {
  const slot = fieldsUnder(body)[0]!.scope.indexOf(graph.vertices);
  const kind = ruledGraph(graph, graph.isTree);
  return turns.map((rows, time) => new Edges(kind, Number(starts[time]!.values[slot]), endsOf(rows)));
}

export function rulesOfField(field: DraftField): string[] {
  const { length, sightings, type, letters } = field;
  const isList = length && type !== 'choice' && sightings.some(({ cursor }) => cursor.index > 1);
  const fitting = rulesAt('word').filter((rule) => rule.whyUnfit?.([...letters].join('')) === undefined);
  return [
    ...(type === 'word' ? kept(fitting, wordsOf(field)) : []),
    ...(isList ? kept(rulesAt('list'), listsOf(field)) : []),
  ];
}

/** Only rows of one line and a fixed form are looked at. The rows of a grid often differ by chance. */
export function rulesOfRows(repeat: DraftRepeat): string[] {
  const { turns, count } = repeat;
  const [row, other] = repeat.body;
  if (row!.kind !== 'line' || other || !count || count.fields[0]?.countsCases) return [];
  if (row!.fields.some((field) => field.length ?? field.exactLength) || turns.every(({ length }) => length < 2))
    return [];
  return kept(rulesAt('rows'), rowsOf(repeat));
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
