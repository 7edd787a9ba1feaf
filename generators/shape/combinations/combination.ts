import { Random } from '../../../problem/random.js';
import { extremesOf } from '../../../problem/shape/extremes.js';
import { lettersOf, MOST_OPEN, type Frame, type Part } from '../../../problem/shape/layout.js';
import type { Shape } from '../../../problem/shape/shape.js';
import type { Chooser } from '../chooser.js';
import { drawInput } from '../draw.js';
import { buildEdges } from '../graph-edges.js';
import { columnsOf, edgeSpans } from '../numbering.js';
import { NUMBERS } from '../structures/numbers.js';
import { named, type Structure } from '../structures/structure.js';
import { anyOf } from '../structures/words.js';
import { choicesOf, type Builds, type Choice } from './choices.js';

/** A count this small is kept when an input is made smaller: it is often an exponent, or the size of an alphabet. */
const KEPT_COUNT = 30;

/** One option for each choice of a shape, and a seed. It gives inputs of the same structure at any size. */
export class Combination {
  /** By default it gives a random input at the limits. */
  constructor(
    readonly shape: Shape,
    readonly seed: number,
    readonly choices: readonly Choice[] = choicesOf(shape.layout),
    private readonly picks: readonly Structure[] = choices.map(({ options }) => options[0]!),
  ) {}

  /** A phrase for each choice in which it differs from a random input. */
  get structure(): string[] {
    return this.choices.flatMap(({ subject, options }, place) =>
      this.picks[place] === options[0] ? [] : [`${subject}: ${this.picks[place]!.words}`],
    );
  }

  /** Each of the choices takes the option of that name, if it has one. */
  with(choices: readonly Choice[], name: string): Combination {
    const picks = this.choices.map(
      (choice, place) => (choices.includes(choice) && named(choice.options, name)) || this.picks[place]!,
    );
    return new Combination(this.shape, this.seed, this.choices, picks);
  }

  withSeed(seed: number): Combination {
    return new Combination(this.shape, seed, this.choices, this.picks);
  }

  /** Mostly one choice changes. Sometimes more do, since two fields may matter only together. */
  varied(random: Random): Combination {
    if (this.choices.length === 0 || random.chance(0.1)) return this.withSeed(random.below(2 ** 31));
    const choice = random.pick(this.choices);
    const changed = this.with([choice], random.pick(choice.options).name);
    return random.chance(0.35) ? changed.varied(random) : changed;
  }

  /** Each count is cut to that share of its bound. Throws a `ShapeError` if the limits cannot be met. */
  draw(share: number): Frame {
    return drawInput(this.shape, new Random(this.seed, 'combination'), { size: Infinity }, this.chooser(share));
  }

  private chooser(share: number): Chooser {
    const { sizes } = extremesOf(this.shape.layout);
    const picked = new Map<Part, Partial<Builds>>();
    this.choices.forEach(({ part, aspect }, place) =>
      picked.set(part, { ...picked.get(part), [aspect]: this.picks[place]!.build }),
    );
    // Each part has a stream of its own, so that a change to one leaves the others as they were.
    const streams = new Map([...picked.keys()].map((part, place) => [part, new Random(this.seed, 'part', place)]));
    const spare = new Random(this.seed, 'spare');
    const randomOf = (part: Part): Random => streams.get(part) ?? spare;
    let spans: ArrayLike<number> = [];
    return {
      count: (part, low, high) => {
        const bound = part.kind === 'loop' ? MOST_OPEN : (sizes.get(part) ?? Infinity);
        const most = Math.min(Number(high), Math.max(KEPT_COUNT, share * Math.min(bound, this.shape.largestSize)));
        const wanted = picked.get(part)?.count?.(most) ?? most;
        return Math.max(Number(low), Math.min(Number(high), Math.round(wanted)));
      },
      numbers: (field) => (picked.get(field)?.numbers ?? NUMBERS[0]!.build)(randomOf(field), (edge) => spans[edge]!),
      letters: (field) => (picked.get(field)?.letters ?? anyOf)(randomOf(field), lettersOf(field).split('')),
      edges(loop, graph) {
        const { graph: build, labels, order, ends: turning } = picked.get(loop) as Builds;
        const random = randomOf(loop);
        const draw = (vertices: number, edges: number): Float64Array[] | undefined => {
          const ends = buildEdges({ graph, vertices, edges, build, isVaried: false }, random);
          if (!ends) return undefined;
          const numbering = { labels: labels(vertices, random), order: order(edges, random), turning };
          spans = edgeSpans(ends, numbering);
          return columnsOf(ends, graph, numbering, random);
        };
        return { build, draw };
      },
      branch: (either, index, length) =>
        picked.get(either)!.branch!(index / length) ?? randomOf(either).below(either.branches.length),
    };
  }
}
