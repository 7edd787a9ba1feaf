/** Games with heaps on a circle, where a move lowers any of the heaps in one window. */
import { loweredPlaces, lowerings, NEW_HEAPS } from './heap-moves.js';
import { allStones, isEmpty, largestHeap, MAX_HEAP, withHeaps, type Heaps } from './heaps.js';
import { perCase } from './limits.js';
import type { Problem } from './problem.js';
import type { Rules } from './rules.js';
import { listInWords } from './text.js';
import { usualProblem } from './usual-problem.js';

export interface CircleGame {
  /** All the parameters: "5 2" with the step 1 alone, otherwise as in "6 2 {1,3}". */
  readonly name: string;
  readonly count: number;
  readonly width: number;
  readonly steps: readonly number[];
  /** The places (from 0) that one move may change. */
  readonly windows: readonly (readonly number[])[];
}

export interface Circle {
  readonly game: CircleGame;
  readonly heaps: Heaps;
}

/** `count` heaps, and windows of `width` heaps that lie one of the `steps` apart. */
export function circleGame(count: number, width: number, steps: readonly number[] = [1]): CircleGame {
  const windows = steps.flatMap((step) =>
    Array.from({ length: count }, (_, start) => [
      ...new Set(Array.from({ length: width }, (_, index) => (start + index * step) % count)),
    ]),
  );
  const name = steps.join() === '1' ? `${count} ${width}` : `${count} ${width} {${steps.join()}}`;
  return { name, count, width, steps, windows };
}

/** The first window that holds every heap that changes, or -1. */
function windowOfMove({ game, heaps }: Circle, after: Heaps): number {
  return game.windows.findIndex((window) =>
    heaps.every((heap, place) => heap === after[place] || window.includes(place)),
  );
}

const rules: Rules<Circle, Heaps> = {
  *moves(circle) {
    for (const [index, window] of circle.game.windows.entries()) {
      // Windows overlap, and a search would otherwise try a move once for each.
      for (const after of lowerings(circle.heaps, window)) if (windowOfMove(circle, after) === index) yield after;
    }
  },
  whyIllegal(circle, after) {
    const places = loweredPlaces(circle.heaps, after);
    if (typeof places === 'string') return places;
    if (windowOfMove(circle, after) >= 0) return undefined;
    const { width, steps } = circle.game;
    const changed = `heaps ${listInWords(places.map((place) => place + 1))} change`;
    if (places.length > width) return `${changed}, but a move may change only ${width}`;
    const spacing = steps.join() === '1' ? 'in a row' : `at a step of ${steps.join(' or ')}`;
    return `${changed}, and no ${width} heaps ${spacing} include them all`;
  },
  play: withHeaps,
  key: ({ game, heaps }) => `${game.name} ${heaps.join()}`,
  isOver: isEmpty,
};

type Particulars = Pick<Problem<Circle, Heaps>, 'id' | 'title' | 'caseFormat' | 'legend' | 'samples'> & {
  readonly maxCases: number;
};

export function circleProblem({ maxCases, ...particulars }: Particulars): Problem<Circle, Heaps> {
  return usualProblem<Circle, Heaps>({
    ...particulars,
    rules,
    moveFormat: { ...NEW_HEAPS, ending: 'takes the last stone' },
    size: largestHeap,
    tiny: { maxCases: 12, limits: [perCase(largestHeap, { max: 3 }), perCase(allStones, { max: 7 })] },
    full: { maxCases, limits: [perCase(largestHeap, { max: MAX_HEAP })] },
    symbols: { [largestHeap.label]: '0 \\le a_i', [allStones.label]: 'a_1 + a_2 + \\cdots' },
  });
}
