/** A draw meets the limits of a shape. All that the shape leaves open, it asks of a chooser. */
import type { Random } from '../../problem/random.js';
import { add, clamp, greatest, least, subtract, type Int } from '../../problem/shape/integers.js';
import { lettersOf, MAX_TOKENS } from '../../problem/shape/layout.js';
import type { Either, Field, Graph, Layout, Loop } from '../../problem/shape/layout.js';
import { uniform } from '../../problem/shape/uniform.js';
import type { DrawSettings } from './draw-settings.js';
import { buildEdges } from './graph-edges.js';
import { columnsOf, edgeSpans, randomNumbering } from './numbering.js';
import { siteOf } from './structures/fitting.js';
import { GRAPHS, structuresOfGraph, TREES, type BuildGraph } from './structures/graphs.js';
import { NUMBERS, WEIGHTS, type NumberAt } from './structures/numbers.js';
import { named, type Structure } from './structures/structure.js';
import { GRID_ROWS, WORDS, type Speller } from './structures/words.js';

interface DrawEdges {
  readonly build: BuildGraph;
  /** Gives the two columns of ends, or nothing if the graph's rules admit too few edges. */
  readonly draw: (vertices: number, edges: number) => Float64Array[] | undefined;
}

export interface Chooser {
  /** A count or a length from `low` to `high`. The loop is one that has no count. `size` is that of the part. */
  count(part: Field | Loop, low: Int, high: Int, size: number): Int;
  /** These two are asked again for each case of a file. */
  numbers(field: Field): NumberAt;
  letters(field: Field): Speller;
  edges(loop: Loop, graph: Graph): DrawEdges;
  /** The branch to try first, in turn `index` of `length`. */
  branch(either: Either, index: number, length: number): number;
}

/** From here on, a count that shares a limit with a later one leaves room for it half the time. */
export const COUPLED_FROM = 100;
/** How much more often the uniform structure is picked. Pointers that are all alike leave most of what they point to unused. */
const UNIFORM_SHARE = { usual: 0.25, pointers: 0.7 };

const BUG_FINDERS = new Map<readonly Structure[], readonly Structure[]>(
  [NUMBERS, WORDS, TREES, GRAPHS].map((all: readonly Structure[]) => [all, all.filter(({ findsBugs }) => findsBugs)]),
);

/** Follows the settings, and leaves the rest to chance. */
export class UsualChooser implements Chooser {
  private spans: ArrayLike<number> = [];
  private readonly favourites = new Map<Either, number | undefined>();

  constructor(
    private readonly layout: Layout,
    private readonly random: Random,
    private readonly settings: DrawSettings,
  ) {}

  count(part: Field | Loop, low: Int, high: Int, size: number): Int {
    const { random, settings } = this;
    const isCases = part.kind === 'field' ? part.countsCases : part.hasCounts;
    const { isCoupled, isPointedTo }: Partial<Field> = part.kind === 'field' ? part : {};
    const anyScale = (): Int => add(low, random.anyScale(0, Math.min(MAX_TOKENS, Number(subtract(high, low)))));
    if (isCases && settings.hasFewestCases) return least(high, greatest(low, 1));
    if (isCases && settings.hasMostCases) return high;
    if (isCases && size > 10)
      return random.pick([least(high, greatest(low, 1)), least(high, add(low, 1)), anyScale(), high]);
    // With few vertices or places, edges and queries meet each other.
    if (isPointedTo && !settings.isFull && random.chance(0.5))
      return uniform(random, low, clamp(Math.ceil(2 * Math.sqrt(Number(high))), low, high));
    if (isCoupled && high > COUPLED_FROM && !settings.hasFewestCases && random.chance(0.5)) return anyScale();
    if ((settings.isFull && !isCases) || random.chance(0.5)) return high;
    // A count below 0 is seldom valid, but `a[k+2]` allows two.
    if (low < 0 && high >= 0 && random.aside('negative').chance(0.75)) return uniform(random, 0, high);
    return uniform(random, low < 0 && high >= 0 ? greatest(low, -size) : low, high);
  }

  numbers(field: Field): NumberAt {
    return this.pick(NUMBERS, field)(this.random, (edge) => this.spans[edge]!);
  }

  letters(field: Field): Speller {
    const build = named(GRID_ROWS, this.settings.structure)?.build ?? this.pick(WORDS);
    return build(this.random, lettersOf(field).split(''));
  }

  edges(_: Loop, graph: Graph): DrawEdges {
    const { random, settings } = this;
    const build = this.pick(structuresOfGraph(graph));
    const draw: DrawEdges['draw'] = (vertices, edges) => {
      const ends = buildEdges({ graph, vertices, edges, build, isVaried: true }, random);
      if (!ends) return undefined;
      const numbering = randomNumbering(graph, vertices, edges, random);
      if (named(WEIGHTS, settings.structure)) this.spans = edgeSpans(ends, numbering);
      return columnsOf(ends, graph, numbering, random);
    };
    return { build, draw };
  }

  /** With kinds of row at random, a stack would never be deep. So often one kind fills the first half, and is rare in the second. */
  branch(either: Either, index: number, length: number): number {
    const { random, favourites } = this;
    const count = either.branches.length;
    if (either.hasMemory && index === 0) favourites.set(either, random.chance(0.5) ? random.below(count) : undefined);
    const favourite = favourites.get(either);
    if (favourite === undefined || random.chance(0.15)) return random.int(0, count - 1);
    return 2 * index < length ? favourite : (favourite + 1 + random.below(count - 1)) % count;
  }

  private pick<Build>(structures: readonly Structure<Build>[], field?: Field): Build {
    const { random, settings } = this;
    const plain = structures[0]!.build;
    if (settings.structure === undefined) {
      const isPlain = random.chance(field?.pointsInto ? UNIFORM_SHARE.pointers : UNIFORM_SHARE.usual);
      return isPlain ? plain : (random.pick(BUG_FINDERS.get(structures)!).build as Build);
    }
    const asked = named(structures, settings.structure);
    // One that finds bugs works in any field of its kind.
    const isUnfit = field && !asked?.findsBugs && asked?.suits?.(siteOf(this.layout, field)) === false;
    return asked && !isUnfit ? asked.build : plain;
  }
}
