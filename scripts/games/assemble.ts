import type { Generators } from '../../generators/generators.js';
import { GeneratedInputs } from '../../generators/inputs.js';
import { Random } from '../../generators/random.js';
import type { Game, Solutions } from '../../problem/game.js';
import type { Problem } from '../../problem/problem.js';
import { opponentMove } from '../../solutions/opponent.js';
import { searchSolver } from '../../solutions/search.js';
import { checkDefinition } from './check-definition.js';

/** Joins the three parts of a game. */
export function assembleGame<Position, Move>(
  problem: Problem<Position, Move>,
  solutions: Solutions<Position, Move>,
  generators: Generators<Position>,
): Game<Position, Move> {
  checkDefinition(problem, solutions, generators);
  return {
    problem,
    solutions,
    inputs: new GeneratedInputs(problem, generators),
    search: (name) => searchSolver(problem, name),
    opponent(position, game, turn) {
      const random = new Random(0, game, turn);
      return opponentMove(problem.rules, solutions.reference, position, (count) => random.int(0, count - 1));
    },
  };
}
