/** Inputs for any list of games on a circle. */
import type { Solve } from '../problem/answer.js';
import type { Circle, CircleGame } from '../problem/circles.js';
import { allStones, largestHeap, MAX_HEAP, type Heaps } from '../problem/heaps.js';
import { largest } from '../problem/limits.js';
import type { Rules } from '../problem/rules.js';
import type { Family, Generators } from './generators.js';
import { everyHeaps, nudgeHeaps, randomHeaps } from './heaps.js';
import { afterWinningMove } from './lost.js';

interface CircleInputs {
  readonly rules: Rules<Circle, Heaps>;
  readonly solve: Solve<Circle, Heaps>;
  /** A game that is listed several times is drawn more often. */
  readonly games: readonly CircleGame[];
  /** A game in which equal heaps are lost, so that a search must try every move. */
  readonly hardGame: CircleGame;
  /** Positions on which a likely mistake shows. */
  readonly traps: readonly (readonly [game: CircleGame, heaps: string])[];
}

const level = (game: CircleGame, heap: number): Circle => ({
  game,
  heaps: Array<bigint>(game.count).fill(BigInt(heap)),
});

export function circleGenerators({ rules, solve, games, hardGame, traps }: CircleInputs): Generators<Circle> {
  const distinctGames = [...new Set(games)];
  const anyHeaps: Family<Circle> = (random, size, subtask) => {
    const game = random.pick(games);
    return { game, heaps: randomHeaps(random, game.count, size, subtask) };
  };
  /** Small multiples of one unit: equal heaps and equal sums, which random large heaps never have. */
  const ties: Family<Circle> = (random, size, subtask) => {
    const top = random.int(1, Math.min(size, 8));
    const circle = anyHeaps(random, top, subtask);
    const unit = BigInt(size) / BigInt(top);
    const floor = random.int(0, top - 1);
    const multiples = random.chance(0.5) ? circle.heaps : circle.heaps.map(() => random.bigint(floor, top));
    return { ...circle, heaps: multiples.map((multiple) => multiple * unit) };
  };
  const lost = afterWinningMove(rules, solve, anyHeaps);
  const lostTies = afterWinningMove(rules, solve, ties);

  return {
    minSize: 1,
    families: {
      random: anyHeaps,
      lost,
      ties,
      'lost-ties': lostTies,
      'near-miss': (random, size, subtask) => nudgeHeaps(random, random.pick([lost, lostTies])(random, size, subtask)),
      level: (_, size) => level(hardGame, size),
    },
    hard: { family: 'level', maxSize: Number(MAX_HEAP) },
    edgeCases(subtask) {
      const top = largest(subtask, largestHeap);
      const share = (game: CircleGame): number => Math.min(top, Math.floor(largest(subtask, allStones) / game.count));
      return {
        'largest-heaps': distinctGames.map((game) => level(game, share(game))),
        'one-heap': distinctGames.map((game) => ({ game, heaps: level(game, 0).heaps.with(-1, BigInt(top)) })),
        empty: distinctGames.map((game) => level(game, 0)),
        traps: traps.map(([game, heaps]) => ({ game, heaps: heaps.split(' ').map(BigInt) })),
      };
    },
    *enumerate(size) {
      for (const game of distinctGames) for (const heaps of everyHeaps(game.count, size)) yield { game, heaps };
    },
  };
}
