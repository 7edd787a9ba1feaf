/** A draw meets the limits of a shape. All that the shape leaves open, it asks of a chooser. */
import type { Random } from '../../problem/random.js';
import { add, clamp, greatest, least, subtract, type Int } from '../../problem/shape/integers.js';
import { lettersOf, MAX_TOKENS } from '../../problem/shape/layout.js';
import type { Either, Field, Graph, Layout, Loop } from '../../problem/shape/layout.js';
import type { DrawSettings } from './draw-settings.js';
import { buildEdges } from './graph-edges.js';
import { columnsOf, edgeSpans, randomNumbering } from './numbering.js';
import { siteOf } from './structures/fitting.js';
import { structuresOfGraph } from './structures/graphs.js';
import { NUMBERS, uniform, WEIGHTS, type NumberAt } from './structures/numbers.js';
import { named, type Structure } from './structures/structure.js';
import { GRID_ROWS, WORDS, type Speller } from './structures/words.js';

export interface Chooser {
  /** A count or a length from `low` to `high`. The loop is one that has no count. `size` is that of the part. */
  readonly count: (part: Field | Loop, low: Int, high: Int, size: number) => Int;
  /** These two are asked again for each case of a file. */
  numbers(field: Field): NumberAt;
  letters(field: Field): Speller;
  /** The function gives the two columns of ends. It is called only if such a graph is possible. */
  edges(loop: Loop, graph: Graph): (vertices: number, edges: number) => Float64Array[];
  /** The branch to try first, in turn `index` of `length`. */
  branch(either: Either, index: number, length: number): number;
}

/** From here on, a count that shares a limit with a later one leaves room for it half the time. */
export const COUPLED_FROM = 100;
/** How much more often the uniform structure is picked. Pointers that are all alike leave most of what they point to unused. */
const UNIFORM_SHARE = { usual: 0.25, pointers: 0.7 };

function usualCount(random: Random, settings: DrawSettings): Chooser['count'] {
  return (part, low, high, size) => {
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
  };
}

/** Follows the settings, and leaves the rest to chance. */
export function usualChooser(layout: Layout, random: Random, settings: DrawSettings): Chooser {
  const { structure: name } = settings;
  function pick<Build>(structures: readonly Structure<Build>[], field?: Field): Build {
    const plain = structures[0]!.build;
    if (name === undefined) {
      if (random.chance(field?.pointsInto ? UNIFORM_SHARE.pointers : UNIFORM_SHARE.usual)) return plain;
      return random.pick(structures.filter(({ findsBugs }) => findsBugs)).build;
    }
    const asked = named(structures, name);
    if (!asked) return plain;
    // One that finds bugs works in any field of its kind.
    return asked.findsBugs || !field || (asked.suits?.(siteOf(layout, field)) ?? true) ? asked.build : plain;
  }
  let spans: ArrayLike<number> = [];
  return {
    count: usualCount(random, settings),
    numbers: (field) => pick(NUMBERS, field)(random, (edge) => spans[edge]!),
    letters: (field) => (named(GRID_ROWS, name)?.build ?? pick(WORDS))(random, lettersOf(field).split('')),
    edges(_, graph) {
      const build = pick(structuresOfGraph(graph));
      return (vertices, edges) => {
        const ends = buildEdges({ graph, vertices, edges, build, isVaried: true }, random);
        const numbering = randomNumbering(graph, vertices, edges, random);
        if (named(WEIGHTS, name)) spans = edgeSpans(ends, numbering);
        return columnsOf(ends, graph, numbering, random);
      };
    },
    branch: ({ branches }) => random.int(0, branches.length - 1),
  };
}
