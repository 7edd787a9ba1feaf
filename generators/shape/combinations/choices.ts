/** The choices that a shape leaves open: how large each count is, which structure each field has, and how a graph is written down. */
import type { Random } from '../../../problem/random.js';
import { hasFixedLength, lettersOf, partsUnder } from '../../../problem/shape/layout.js';
import type { Either, Field, Layout, Loop, Part } from '../../../problem/shape/layout.js';
import { listInWords, quote } from '../../../problem/text.js';
import { structuresFor } from '../structures/fitting.js';
import type { BuildGraph } from '../structures/graphs.js';
import type { BuildNumbers } from '../structures/numbers.js';
import { shuffledRange } from '../structures/shuffled-range.js';
import { forSpeed, named, type Structure } from '../structures/structure.js';
import type { BuildWords } from '../structures/words.js';

type Ordering = (count: number, random: Random) => Int32Array;

/** What the options of each aspect build. */
export interface Builds {
  /** From the largest count that is allowed. */
  count: (most: number) => number;
  numbers: BuildNumbers;
  letters: BuildWords;
  graph: BuildGraph;
  labels: Ordering;
  order: Ordering;
  /** As `Numbering.turning`. */
  ends: number;
  /** The kind of row for a place from 0 to 1 in its loop, or nothing for any kind. */
  branch: (place: number) => number | undefined;
}

export type Aspect = keyof Builds;
type Options<About extends Aspect> = readonly Structure<Builds[About]>[];

export interface Choice {
  readonly part: Part;
  readonly aspect: Aspect;
  /** What a report calls the thing that is chosen. */
  readonly subject: string;
  /** The first is that of a random input at the limits. */
  readonly options: readonly Structure[];
}

const MOST_LETTERS_APART = 10;

const COUNTS: Options<'count'> = [
  forSpeed('largest', 'as large as allowed', (most) => most),
  forSpeed('half', 'half of the most allowed', (most) => most / 2),
  forSpeed('smallest', 'as small as allowed', () => 1),
  forSpeed('root', 'about the square root of the most allowed', Math.sqrt),
  forSpeed('three-quarters', 'three quarters of the most allowed', (most) => 0.75 * most),
  forSpeed('quarter', 'a quarter of the most allowed', (most) => most / 4),
  forSpeed('tenth', 'a tenth of the most allowed', (most) => most / 10),
  forSpeed('hundredth', 'a hundredth of the most allowed', (most) => most / 100),
  forSpeed('one-less', 'one below the most allowed', (most) => most - 1),
];

const inOrder: Ordering = (count, random) => shuffledRange(count, count, random);
const backwards: Ordering = (count, random) => inOrder(count, random).reverse();
const shuffled: Ordering = (count, random) => shuffledRange(count, 0, random);

const LABELS: Options<'labels'> = [
  forSpeed('random', 'numbered at random', (count, random) => shuffledRange(count, 1, random)),
  forSpeed('in-order', 'numbered in order', inOrder),
  forSpeed('backwards', 'numbered backwards', backwards),
  forSpeed('all-random', 'numbered at random, even the first', shuffled),
];

const ORDERS: Options<'order'> = [
  forSpeed('random', 'listed at random', shuffled),
  forSpeed('in-order', 'listed in order', inOrder),
  forSpeed('backwards', 'listed backwards', backwards),
];

const ENDS: Options<'ends'> = [
  forSpeed('random', 'written either way round', 2),
  forSpeed('in-order', 'written with the earlier vertex first', 0),
  forSpeed('backwards', 'written with the later vertex first', 1),
];

const DIRECTIONS = [forSpeed('in-order', 'directed forwards', 0), forSpeed('backwards', 'directed backwards', 1)];

function mixesOf({ branches }: Either): Options<'branch'> {
  const kinds = [...branches.keys()];
  const pairs = kinds.flatMap((one) => kinds.filter((other) => other !== one).map((other) => [one, other] as const));
  return [
    forSpeed('random', 'of random kinds', () => undefined),
    ...kinds.map((kind) => forSpeed(`${kind + 1}`, `all of kind ${kind + 1}`, () => kind)),
    ...pairs.map(([one, other]) =>
      forSpeed(
        `${one + 1}-then-${other + 1}`,
        `first of kind ${one + 1}, then of kind ${other + 1}`,
        (place: number) => (place < 0.5 ? one : other),
      ),
    ),
  ];
}

const startingWith = (first: string, options: readonly Structure[]): Structure[] => [
  ...new Set([named(options, first)!, ...options]),
];

const countOptions = (isCases: boolean): readonly Structure[] => (isCases ? startingWith('smallest', COUNTS) : COUNTS);

function loopChoices(part: Loop, structures: readonly Structure[]): Choice[] {
  const { graph } = part;
  if (!part.count)
    return [{ part, aspect: 'count', subject: 'the number of rows', options: countOptions(part.hasCounts) }];
  if (!graph) return [];
  return [
    { part, aspect: 'graph', subject: graph.isTree ? 'the tree' : 'the graph', options: structures },
    { part, aspect: 'labels', subject: 'the vertices', options: LABELS },
    { part, aspect: 'order', subject: 'the edges', options: ORDERS },
    { part, aspect: 'ends', subject: 'each edge', options: graph.isDirected ? DIRECTIONS : ENDS },
  ];
}

/** A word's rules change what was spelled, and may make something else of each letter: "[[[[" becomes "[[]]" if it must be balanced. */
function letterOptions(part: Field, options: readonly Structure[]): readonly Structure[] {
  if (part.wordRules.length === 0) return options;
  const eachLetter = [...lettersOf(part)]
    .slice(0, MOST_LETTERS_APART)
    .map((letter) =>
      forSpeed<BuildWords>(letter, `${quote(letter)} throughout`, () => (length) => letter.repeat(length)),
    );
  const made = listInWords(part.wordRules.map(({ keyword }) => keyword));
  return [options[0]!, ...eachLetter, ...options.slice(1)].map((one) => ({
    ...one,
    words: `${one.words}, then changed to be ${made}`,
  }));
}

function fieldChoices(part: Field, options: readonly Structure[]): Choice[] {
  const { name: subject } = part;
  if (subject === undefined) return [];
  const size = (about: string): Choice[] =>
    hasFixedLength(part) ? [] : [{ part, aspect: 'count', subject: about, options: countOptions(part.countsCases) }];
  if (part.isCount) return size(subject);
  if (options.length === 0) return [];
  if (part.item.kind === 'word')
    return [
      { part, aspect: 'letters', subject, options: letterOptions(part, options) },
      ...size(`the length of ${subject}`),
    ];
  return [{ part, aspect: 'numbers', subject, options: part.isBound ? startingWith('largest', options) : options }];
}

export const choicesOf = (layout: Layout): Choice[] =>
  partsUnder(layout.block).flatMap((part): Choice[] => {
    if (part.kind === 'loop') return loopChoices(part, structuresFor(layout, part));
    if (part.kind === 'field') return fieldChoices(part, structuresFor(layout, part));
    return part.kind === 'either' ? [{ part, aspect: 'branch', subject: 'the rows', options: mixesOf(part) }] : [];
  });
