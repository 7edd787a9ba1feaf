import { jobsOf } from '../../checker/packages/game/jobs/jobs.js';
import type { Game } from '../../problem/game.js';
import { assembleGame } from '../../scripts/games/assemble.js';
import { checkDefinition } from '../../scripts/games/check-definition.js';
import { catalogueFiles } from '../../scripts/games/load.js';

/** A game of the catalogue, in this thread. */
export async function importGame<Position = unknown, Move = unknown>(id: string) {
  const files = catalogueFiles(id);
  // One at a time: imported together, vitest may load the problem twice, and limits are found by the identity of a measure.
  const { problem } = await import(files.problem);
  const { solutions } = await import(files.solutions);
  const { generators } = await import(files.generators);
  checkDefinition(problem, solutions, generators);
  const game = assembleGame(problem, solutions, generators) as Game<Position, Move>;
  return { game, generators, jobs: jobsOf(game as Game<unknown, unknown>) };
}
