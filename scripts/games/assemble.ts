import type { Generators } from '../../generators/generators.js';
import { GeneratedInputs } from '../../generators/inputs.js';
import type { Game, Solutions } from '../../problem/game.js';
import type { Problem } from '../../problem/problem.js';
import { searchSolver } from '../../solutions/search.js';

/** Joins the three parts of a game. */
export function assembleGame<Position, Move>(
  problem: Problem<Position, Move>,
  solutions: Solutions<Position, Move>,
  generators: Generators<Position>,
): Game<Position, Move> {
  return {
    problem,
    solutions,
    inputs: new GeneratedInputs(problem, generators),
    search: (name) => searchSolver(problem, name),
  };
}
