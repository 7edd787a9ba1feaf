/**
 * A few examples keep many relations by chance. So each relation collects evidence, in bits: one for each time that an example
 * could have broken it, or more where random values would seldom keep it. A permutation of 1..10 is enough by itself.
 */
import type { Edges } from '../../../problem/shape/edges.js';
import { rulesAt } from '../../../problem/shape/known-rules.js';
import { dropPledge, dropRule, fieldsUnder, repeatsUnder, setting } from './draft.js';
import type { DraftField, DraftGraph, DraftRepeat, DraftRow, Link, Undo } from './draft.js';
import { boundsOf } from './relations.js';
import { graphsOf, listsOf, rowsOf, wordsOf, type Guessed } from './shown-rules.js';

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

/** One for each rule, with the evidence of all the examples together. */
function ofRules<Subject, Own extends Guessed<Subject>>(
  owner: DraftField | DraftRepeat,
  rules: readonly Own[],
  subjects: (rule: Own) => Subject[],
  choices: number,
): Loosening[] {
  return rules.map((rule) => ({
    apply: () => dropRule(owner, rule.keyword),
    evidence: () => total(subjects(rule).map((subject) => rule.evidence!(subject, choices))),
  }));
}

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
    ...ofRules(field, rulesAt('word', field.rules), () => wordsOf(field), choicesOf(field)),
    ...ofRules(field, rulesAt('list', field.rules), () => listsOf(field), choicesOf(field)),
    ...field.pledges.map((pledge) => ({ apply: () => dropPledge(field, pledge), evidence: () => pledge.evidence })),
    // A pattern is only taken from words that show it well.
    ...when(field.pattern, { pattern: undefined }, () => Infinity),
    ...when(field.parity !== undefined, { parity: undefined }, times),
    ...when(field.differsFrom, { differsFrom: undefined }, () => Math.max(examples(), BITS_OF_A_DIFFERENCE * times())),
    ...when(lowLink && lowLink.offset > 0, { lowLink: lowLink && { ...lowLink, offset: 0 } }, times),
    ...when(lowLink, { lowLink: undefined }, times),
    ...when(highLink && highLink.offset < 0, { highLink: highLink && { ...highLink, offset: 0 } }, highBits),
    ...when(highLink, { highLink: undefined }, highBits),
  ];
}

function ofGraph(graph: DraftGraph, repeat: DraftRepeat): Loosening[] {
  // A count of n - 1 rows speaks for a tree by itself.
  const { isTree } = graph;
  const graphs = (): Edges[] => graphsOf(repeat, graph).filter(({ length }) => length > 1);
  return rulesAt('graph', graph.rules).map((rule) => ({
    apply: () => setting(graph, { rules: graph.rules.filter((keyword) => keyword !== rule.keyword), isTree: false }),
    evidence: () => (isTree ? Infinity : total(graphs().map((edges) => Math.max(1, rule.evidence!(edges, Infinity))))),
  }));
}

function ofRepeat(repeat: DraftRepeat): Loosening[] {
  if (repeat.graph) return ofGraph(repeat.graph, repeat);
  const choices = fieldsUnder(repeat.body).reduce((product, field) => product * choicesOf(field), 1);
  return ofRules(repeat, rulesAt('rows', repeat.rules), (rule) => rowsOf(repeat, rule), choices);
}

/** Every way to give up a relation of the draft. Of two for one relation, the smaller step comes first. */
export const looseningsOf = (draft: readonly DraftRow[]): Loosening[] => [
  ...fieldsUnder(draft).flatMap(ofField),
  ...repeatsUnder(draft).flatMap(ofRepeat),
];
