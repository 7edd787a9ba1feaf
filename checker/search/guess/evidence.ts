/**
 * A few examples keep many relations by chance. So each relation collects evidence, in bits: one for each time that an example
 * could have broken it, or more where random values would seldom keep it. A permutation of 1..10 is enough by itself.
 */
import type { Cursor } from './outline.js';
import { fieldsUnder, repeatsUnder, setting } from './draft.js';
import type { DraftField, DraftGraph, DraftRepeat, DraftRow, Link, Undo } from './draft.js';
import { boundsOf } from './relations.js';

export const ENOUGH_EVIDENCE = 8;
/** Two random numbers mostly differ anyway. */
const BITS_OF_A_DIFFERENCE = 0.25;

/** A change after which the draft fits all that it fitted before. */
export interface Loosening {
  readonly apply: () => Undo;
  /** For the relation that it gives up. */
  readonly evidence: () => number;
}

const total = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);
const choicesOf = ({ type, seen }: DraftField): number =>
  type === 'word' ? Infinity : Number(seen.most) - Number(seen.least) + 1;

/** That so many random draws from so many choices all differ. */
function bitsOfDistinct(count: number, choices: number): number {
  const bits = Array.from({ length: Math.min(count, choices) }, (_, taken) => -Math.log2(1 - taken / choices));
  return count > 1 ? Math.max(1, total(bits)) : 0;
}

function listsOf({ sightings }: DraftField): string[][] {
  const lists: string[][] = [];
  for (const { token, cursor } of sightings)
    if (cursor.index === 1) lists.push([token]);
    else lists.at(-1)!.push(token);
  return lists;
}

const bitsOfSorted = (list: readonly string[]): number =>
  total([...new Set(list)].map((_, before) => Math.log2(before + 1)));

/** Far above all the values, a bound is never put to the test. But a lone k beside n is nearly always at most n. */
function bitsOfHighLink(field: DraftField, link: Link): number {
  const isLone = !field.length && link.to !== 'index' && link.to.depth === field.depth;
  return boundsOf(field, link).filter((bound) => !field.isCapped || isLone || bound < field.seen.most).length;
}

function ofField(field: DraftField): Loosening[] {
  const { sightings, lowLink, highLink } = field;
  const when = (holds: unknown, changes: Partial<DraftField>, evidence: () => number): Loosening[] =>
    holds ? [{ apply: () => setting(field, changes), evidence }] : [];
  const times = (): number => sightings.length;
  const highBits = (): number => bitsOfHighLink(field, highLink!);
  const examples = (): number => new Set(sightings.map(({ cursor }) => cursor.example)).size;
  return [
    ...when(field.isDistinct, { isDistinct: false }, () =>
      total(listsOf(field).map(({ length }) => bitsOfDistinct(length, choicesOf(field)))),
    ),
    ...when(field.isSorted, { isSorted: false }, () => total(listsOf(field).map(bitsOfSorted))),
    ...when(field.parity !== undefined, { parity: undefined }, times),
    ...when(field.differsFrom, { differsFrom: undefined }, () => Math.max(examples(), BITS_OF_A_DIFFERENCE * times())),
    ...when(lowLink && lowLink.offset > 0, { lowLink: lowLink && { ...lowLink, offset: 0 } }, times),
    ...when(lowLink, { lowLink: undefined }, times),
    ...when(highLink && highLink.offset < 0, { highLink: highLink && { ...highLink, offset: 0 } }, highBits),
    ...when(highLink, { highLink: undefined }, highBits),
  ];
}

function ofGraph(graph: DraftGraph, { turns, body }: DraftRepeat): Loosening[] {
  const slot = fieldsUnder(body)[0]!.scope.indexOf(graph.vertices);
  /** `faults` is about how many a random graph has. It has none with a chance of e^-faults. */
  const dropping = (changes: Partial<DraftGraph>, faults: (vertices: number, edges: number) => number): Loosening => {
    const bits = (rows: readonly Cursor[]): number =>
      rows.length > 1 ? Math.max(1, Math.LOG2E * faults(Number(rows[0]!.values[slot]), rows.length)) : 0;
    // A count of n - 1 rows speaks for a tree by itself.
    const { isTree } = graph;
    return {
      apply: () => setting(graph, { ...changes, isTree: false }),
      evidence: () => (isTree ? Infinity : total(turns.map(bits))),
    };
  };
  const isForest = graph.isAcyclic && !graph.isDirected;
  const repeats = (vertices: number, edges: number): number => edges / vertices + (edges / vertices) ** 2;
  const cycles = (vertices: number, edges: number): number => edges - (isForest ? 0.6 : 1) * vertices;
  const loners = (vertices: number, edges: number): number => vertices * Math.exp((-2 * edges) / vertices);
  return [
    graph.isAcyclic && dropping({ isAcyclic: false, isSimple: graph.isSimple || isForest }, cycles),
    graph.isConnected && dropping({ isConnected: false }, loners),
    (graph.isSimple || isForest) && dropping({ isSimple: false }, repeats),
  ].filter((loosening) => loosening !== false);
}

function ofRepeat(repeat: DraftRepeat): Loosening[] {
  if (repeat.graph) return ofGraph(repeat.graph, repeat);
  const choices = fieldsUnder(repeat.body).reduce((product, field) => product * choicesOf(field), 1);
  const evidence = (): number => total(repeat.turns.map(({ length }) => bitsOfDistinct(length, choices)));
  return repeat.isDistinct ? [{ apply: () => setting(repeat, { isDistinct: false }), evidence }] : [];
}

/** Every way to give up a relation of the draft. Of two for one relation, the smaller step comes first. */
export const looseningsOf = (draft: readonly DraftRow[]): Loosening[] => [
  ...fieldsUnder(draft).flatMap(ofField),
  ...repeatsUnder(draft).flatMap(ofRepeat),
];
