/** The choices that a shape leaves open: how large each count is, and which structure each field has. */
import { extremesOf } from '../../../problem/shape/extremes.js';
import { blocksIn, edgeEndsUnder, hasFixedLength } from '../../../problem/shape/layout.js';
import type { Block, Either, Field, Layout, Loop, Part } from '../../../problem/shape/layout.js';
import { DIRECTIONS, EDGE_ORDERS, LABELLINGS, stylesFor, TURNINGS } from './graphs.js';
import { LONE_NUMBERS, MULTIPLES, NUMBERS, ROWS, WEIGHTS, WORDS } from './values.js';

export type Aspect = 'count' | 'numbers' | 'letters' | 'graph' | 'labels' | 'order' | 'ends' | 'branch';

export interface Choice {
  readonly part: Part;
  readonly aspect: Aspect;
  /** What a report calls the thing that is chosen. */
  readonly subject: string;
  /** The first is that of a random input at the limits. */
  readonly options: readonly string[];
}

/** Each gives a count, from the largest count that is allowed. */
export const COUNTS: Readonly<Record<string, (most: number) => number>> = {
  'as large as allowed': (most) => most,
  'half of the most allowed': (most) => most / 2,
  'as small as allowed': () => 1,
  'about the square root of the most allowed': Math.sqrt,
  'three quarters of the most allowed': (most) => 0.75 * most,
  'a quarter of the most allowed': (most) => most / 4,
  'a tenth of the most allowed': (most) => most / 10,
  'a hundredth of the most allowed': (most) => most / 100,
  'one below the most allowed': (most) => most - 1,
};

/** Gives the kind of row for a place from 0 to 1 in its loop, or nothing for any kind. */
type RowMix = (place: number) => number | undefined;

export function mixesOf({ branches }: Either): Record<string, RowMix> {
  const kinds = [...branches.keys()];
  const pairs = kinds.flatMap((one) => kinds.filter((other) => other !== one).map((other) => [one, other] as const));
  return Object.fromEntries<RowMix>([
    ['of random kinds', () => undefined],
    ...kinds.map((kind): [string, RowMix] => [`all of kind ${kind + 1}`, () => kind]),
    ...pairs.map(([one, other]): [string, RowMix] => [
      `first of kind ${one + 1}, then of kind ${other + 1}`,
      (place) => (place < 0.5 ? one : other),
    ]),
  ]);
}

const startingWith = (first: string, options: readonly string[]): string[] => [...new Set([first, ...options])];

const countOptions = (isCases: boolean): string[] =>
  isCases ? startingWith('as small as allowed', Object.keys(COUNTS)) : Object.keys(COUNTS);

function loopChoices(part: Loop): Choice[] {
  const { graph } = part;
  if (!part.count)
    return [{ part, aspect: 'count', subject: 'the number of rows', options: countOptions(part.hasCounts) }];
  if (!graph) return [];
  const styles = stylesFor(graph);
  return [
    { part, aspect: 'graph', subject: graph.isTree ? 'the tree' : 'the graph', options: Object.keys(styles) },
    { part, aspect: 'labels', subject: 'the vertices', options: Object.keys(LABELLINGS) },
    { part, aspect: 'order', subject: 'the edges', options: Object.keys(EDGE_ORDERS) },
    { part, aspect: 'ends', subject: 'each edge', options: Object.keys(graph.isDirected ? DIRECTIONS : TURNINGS) },
  ];
}

/** `rows` is the loop whose turns hold one value each, if there is one. */
function fieldChoices(part: Field, rows: Loop | undefined, most: number): Choice[] {
  const { item, name: subject } = part;
  if (subject === undefined) return [];
  const size = (about: string): Choice[] =>
    hasFixedLength(part) ? [] : [{ part, aspect: 'count', subject: about, options: countOptions(part.countsCases) }];
  if (part.isCount) return size(subject);
  if (item.kind === 'word') {
    const options = Object.keys({ ...WORDS, ...(rows && hasFixedLength(part) && ROWS) });
    return [{ part, aspect: 'letters', subject, options }, ...size(`the length of ${subject}`)];
  }
  const isLone = !rows && !part.length;
  const options = Object.keys(isLone ? LONE_NUMBERS : { ...NUMBERS, ...(rows?.graph && !part.length && WEIGHTS) });
  if (!isLone) options.push(...MULTIPLES.filter(({ from }) => most >= from).map(({ name }) => name));
  return [
    {
      part,
      aspect: 'numbers',
      subject,
      options: part.isBound ? startingWith('as large as allowed', options) : options,
    },
  ];
}

export function choicesOf(layout: Layout): Choice[] {
  const { magnitude } = extremesOf(layout);
  const edgeEnds = edgeEndsUnder(layout.block);
  const mostOf = (field: Field): number =>
    field.high.fields.size > 0 || field.high.usesIndex
      ? field.pointsInto
        ? 0
        : magnitude
      : Number(field.high.evaluate([...layout.registers]));
  const ownChoices = (part: Part, rows?: Loop): Choice[] => {
    if (part.kind === 'loop') return loopChoices(part);
    if (part.kind === 'either')
      return [{ part, aspect: 'branch', subject: 'the rows', options: Object.keys(mixesOf(part)) }];
    return part.kind === 'field' && !edgeEnds.includes(part) ? fieldChoices(part, rows, mostOf(part)) : [];
  };
  const within = (block: Block, rows?: Loop): Choice[] =>
    block.flatMap((part) => [
      ...ownChoices(part, rows),
      ...blocksIn(part).flatMap((inner) => within(inner, part.kind === 'loop' ? part : rows)),
    ]);
  return within(layout.block);
}
