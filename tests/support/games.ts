import { serviceOf } from '../../checker/game/service.js';
import type { Game } from '../../problem/game.js';
import { assembleGame } from '../../scripts/games/assemble.js';
import { catalogueFiles } from '../../scripts/games/load.js';

/** A game of the catalogue, in this thread. */
export async function importGame<Position = unknown, Move = unknown>(id: string) {
  const files = catalogueFiles(id);
  const [{ problem }, { solutions }, { generators }] = await Promise.all(
    [files.problem, files.solutions, files.generators].map((file) => import(file)),
  );
  const game = assembleGame(problem, solutions, generators) as Game<Position, Move>;
  return { game, generators, service: serviceOf(game as Game<unknown, unknown>) };
}
