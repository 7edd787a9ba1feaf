import { Random } from '../../../problem/random.js';
import type { Steering } from '../draw-fields.js';
import { columnsOf } from '../draw-graphs.js';
import { extremesOf, MOST_OPEN_TURNS } from '../../../problem/shape/extremes.js';
import type { Frame, Part } from '../../../problem/shape/layout.js';
import type { Shape } from '../../../problem/shape/shape.js';
import { drawInput } from '../draw.js';
import { choicesOf, COUNTS, mixesOf, type Aspect, type Choice } from './choices.js';
import { DIRECTIONS, EDGE_ORDERS, LABELLINGS, stylesFor, TURNINGS } from './graphs.js';
import { MULTIPLES, NUMBERS, WEIGHTS, WORDS, ROWS, type ColumnStyle } from './values.js';

/** A count this small is kept when an input is made smaller: it is often an exponent, or the size of an alphabet. */
const KEPT_COUNT = 30;

const COLUMN_STYLES: Readonly<Record<string, ColumnStyle>> = {
  ...NUMBERS,
  ...WEIGHTS,
  ...Object.fromEntries(MULTIPLES.map(({ name, style }) => [name, style])),
};
const WORD_STYLES = { ...WORDS, ...ROWS };

/** One option for each choice of a shape, and a seed. It gives inputs of the same structure at any size. */
export class Recipe {
  /** By default it gives a random input at the limits. */
  constructor(
    readonly shape: Shape,
    readonly seed: number,
    readonly choices: readonly Choice[] = choicesOf(shape.layout),
    private readonly picks: readonly string[] = choices.map(({ options }) => options[0]!),
  ) {}

  /** A phrase for each choice in which it differs from a random input. */
  get structure(): string[] {
    return this.choices.flatMap(({ subject, options }, place) =>
      this.picks[place] === options[0] ? [] : [`${subject}: ${this.picks[place]}`],
    );
  }

  /** Each of the choices takes the option, if it has it. */
  with(choices: readonly Choice[], option: string): Recipe {
    const picks = this.choices.map((choice, place) =>
      choices.includes(choice) && choice.options.includes(option) ? option : this.picks[place]!,
    );
    return new Recipe(this.shape, this.seed, this.choices, picks);
  }

  withSeed(seed: number): Recipe {
    return new Recipe(this.shape, seed, this.choices, this.picks);
  }

  /** Mostly one choice changes. Sometimes more do, since two fields may matter only together. */
  varied(random: Random): Recipe {
    if (this.choices.length === 0 || random.chance(0.1)) return this.withSeed(random.below(2 ** 31));
    const choice = random.pick(this.choices);
    const changed = this.with([choice], random.pick(choice.options));
    return random.chance(0.35) ? changed.varied(random) : changed;
  }

  /** Each count is cut to that share of its bound. Throws a `ShapeError` if the limits cannot be met. */
  draw(share: number): Frame {
    return drawInput(this.shape, new Random(this.seed, 'recipe'), { size: Infinity, steering: this.steering(share) });
  }

  private steering(share: number): Steering {
    const { sizes } = extremesOf(this.shape.layout);
    const picked = new Map<Part, Partial<Record<Aspect, string>>>();
    this.choices.forEach(({ part, aspect }, place) =>
      picked.set(part, { ...picked.get(part), [aspect]: this.picks[place] }),
    );
    // Each part has a stream of its own, so that a change to one leaves the others as they were.
    const streams = new Map([...picked.keys()].map((part, place) => [part, new Random(this.seed, 'part', place)]));
    const spare = new Random(this.seed, 'spare');
    const randomOf = (part: Part): Random => streams.get(part) ?? spare;
    const mixes = new Map(
      [...picked].map(([part, { branch }]) => [part, part.kind === 'either' ? mixesOf(part)[branch!] : undefined]),
    );
    let spans = new Int32Array();
    return {
      count: (part, low, high) => {
        const bound = part.kind === 'loop' ? MOST_OPEN_TURNS : (sizes.get(part) ?? Infinity);
        const most = Math.min(high, Math.max(KEPT_COUNT, share * Math.min(bound, this.shape.largestSize)));
        const wanted = COUNTS[picked.get(part)?.count ?? 'as large as allowed']!(most);
        return Math.max(low, Math.min(high, Math.round(wanted)));
      },
      column: (field) => COLUMN_STYLES[picked.get(field)?.numbers ?? 'random']!(randomOf(field), () => spans),
      speller: (field) =>
        WORD_STYLES[picked.get(field)?.letters ?? 'random']!(
          randomOf(field),
          field.item.kind === 'word' ? field.item.letters.split('') : [],
        ),
      branch: (either, index, length) =>
        mixes.get(either)!(index / length) ?? randomOf(either).below(either.branches.length),
      edges(loop, vertices, edges) {
        const [graph, picks, random] = [loop.graph!, picked.get(loop)!, randomOf(loop)];
        const ends = stylesFor(graph)[picks.graph!]!(graph, vertices, edges, random);
        const labels = LABELLINGS[picks.labels!]!(vertices, random);
        const order = EDGE_ORDERS[picks.order!]!(edges, random);
        spans = order.map((edge) => Math.abs(ends[2 * edge]! - ends[2 * edge + 1]!));
        return columnsOf(ends, graph, { labels, order, turning: { ...TURNINGS, ...DIRECTIONS }[picks.ends!]! }, random);
      },
    };
  }
}
