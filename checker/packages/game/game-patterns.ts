/** What a game offers to the search for the slowest input: full files of its families, and of the structures of its shape. */
import { inspect } from 'node:util';
import type { Random } from '../../../problem/random.js';
import type { CaseRow } from '../../../problem/shape/games/compose.js';
import { Combination } from '../../../generators/shape/combinations/combination.js';
import { startsFrom } from '../../../generators/shape/combinations/starts.js';
import { byTurns } from '../../../problem/by-turns.js';
import { ShapeError } from '../../../problem/shape/spec.js';
import { formatAmount } from '../../../problem/text.js';
import { unlessThrown } from '../../../problem/unless-thrown.js';
import type { InputPattern, InputPatterns } from '../../judging/package.js';
import { caseShape, hasGraph, type Caps } from './case-shape.js';
import type { FamilyPlan, Outline } from './jobs/file-filler.js';
import type { Handle } from './threads/handles.js';
import { decode } from './utf8.js';

const DENSITIES = [1.5, 1, 2, 3];
/** A set of caps is dropped if none of its cases has fitted after this many items were drawn. */
const MOST_WASTED = 100_000;
const MOST_COUNTED = 1_000_000n;
/** More cases than this are copies. */
const DISTINCT = { cases: 100, bytes: 1 << 20 };

export class GamePatterns implements InputPatterns {
  readonly starts: readonly InputPattern[];
  /** Case sizes to try, smallest first: the largest, each limit, and each limit shared among the most cases of a file. */
  private readonly sizes: readonly number[];
  /** For each set of caps, how many cases have not fitted. It is -Infinity once one has. */
  private readonly misfits = new Map<string, number>();

  constructor(
    private readonly filler: Handle<'fileFiller'>,
    private readonly subtask: string,
    private readonly outline: Outline,
    private readonly seed: number,
  ) {
    const { families, minSize, maxSize, maxCases, bounds, rows } = outline;
    const sizes = [maxSize, ...bounds.flatMap((bound) => [Number(bound), Math.floor(Number(bound) / maxCases)])];
    this.sizes = [...new Set(sizes)]
      .filter((size) => size >= minSize && size <= maxSize)
      .sort((one, other) => one - other);
    this.starts = byTurns([
      this.sizes.flatMap((size) => families.map((family) => this.ofFamily({ family, size, seed }))),
      rows ? this.startsOfShape(rows) : [],
    ]);
  }

  usual(index: number): InputPattern {
    return { ...this.ofFamily({ size: this.outline.maxSize, seed: this.seed + index }), structure: [] };
  }

  edit(input: Uint8Array, random: Random): Promise<Uint8Array | undefined> {
    return this.filler.edited(this.subtask, input, random.below(2 ** 31));
  }

  private ofFamily(plan: FamilyPlan): InputPattern {
    const { families, unit, minSize, maxSize } = this.outline;
    const near = (random: Random): number => Math.round(plan.size * random.pick([0.5, 0.75, 0.95, 1.05, 1.5, 2]));
    return {
      structure: [
        `a full file of cases from ${plan.family === undefined ? 'all families' : `the family ${plan.family}`}`,
        `${unit}: ${formatAmount(plan.size)}`,
      ],
      make: (share) => this.filler.ofFamily(this.subtask, plan, share),
      vary: (random) =>
        this.ofFamily({
          ...plan,
          ...random.pick([
            { seed: random.below(2 ** 31) },
            { family: random.pick(families) },
            { size: Math.max(minSize, Math.min(maxSize, near(random))) },
          ]),
        }),
    };
  }

  /** Nothing says which limit is on which field, so each is tried on each. What does not fit is refused before it is run. */
  private startsOfShape(rows: readonly CaseRow[]): InputPattern[] {
    const { bounds } = this.outline;
    const counts = bounds.filter((bound) => bound <= MOST_COUNTED).map(Number);
    const allCaps = (counts.length > 0 ? counts : [1]).flatMap((count) =>
      hasGraph(rows)
        ? DENSITIES.map((density) => ({ count, density, value: bounds.at(-1)! }))
        : bounds.toReversed().map((value) => ({ count, density: 1, value })),
    );
    const distinct = new Map(
      allCaps.flatMap((caps) => {
        const usual = unlessThrown(ShapeError, () => new Combination(caseShape(rows, caps), this.seed));
        return usual ? [[inspect(usual.shape.spec, { depth: null }), { usual, caps }] as const] : [];
      }),
    );
    return [...distinct.values()].map(({ usual, caps }) => ({
      ...this.ofCombination(usual, rows, caps),
      refinements: startsFrom(usual)
        .sort((one, other) => one.structure.length - other.structure.length)
        .map((combination) => this.ofCombination(combination, rows, caps)),
    }));
  }

  private ofCombination(combination: Combination, rows: readonly CaseRow[], caps: Caps): InputPattern {
    const { filler, subtask } = this;
    const caseAt = (index: number): string =>
      unlessThrown(ShapeError, () =>
        decode(combination.shape.write(combination.withSeed(combination.seed + index).draw(1))),
      ) ?? '';
    const edges = Math.floor(caps.count * caps.density);
    return {
      structure: [
        hasGraph(rows)
          ? `a full file of graphs with up to ${formatAmount(caps.count)} vertices and ${formatAmount(edges)} edges`
          : `a full file of cases with counts up to ${formatAmount(caps.count)} and numbers up to ${formatAmount(caps.value)}`,
        ...combination.structure,
      ],
      make: async (share) => {
        const key = `${caps.count} ${caps.value}`;
        const misfits = this.misfits.get(key) ?? 0;
        if (misfits * caps.count >= MOST_WASTED) return undefined;
        const texts = [caseAt(0)];
        const fits = (await filler.ofCases(subtask, texts, 0)) !== undefined;
        this.misfits.set(key, fits ? -Infinity : misfits + 1);
        if (!fits) return undefined;
        const count = Math.min(this.outline.maxCases, DISTINCT.cases, DISTINCT.bytes / texts[0]!.length);
        while (texts.length < share * count) texts.push(caseAt(texts.length));
        return filler.ofCases(subtask, texts, share);
      },
      vary: (random) => this.ofCombination(combination.varied(random), rows, caps),
    };
  }
}
