import type { Generators } from '../../generators/generators.js';
import { GeneratedInputs } from '../../generators/inputs.js';
import { Random } from '../../problem/random.js';
import type { Game, Solutions } from '../../problem/game.js';
import type { Problem } from '../../problem/problem.js';
import { opponentMove } from '../../solutions/opponent.js';
import { searchSolver } from '../../solutions/search.js';
import { checkDefinition, checkWrittenCases } from './check-definition.js';
import { guardedGenerators, guardedProblem, guardedReference } from './guards.js';

/** Checks the three parts of a game, and joins them. */
export function assembleGame<Position, Move>(
  givenProblem: Problem<Position, Move>,
  givenSolutions: Solutions<Position, Move>,
  generators: Generators<Position>,
): Game<Position, Move> {
  checkDefinition(givenProblem, givenSolutions, generators);
  const problem = guardedProblem(givenProblem);
  const reference = guardedReference(givenProblem, givenSolutions.reference);
  const game: Game<Position, Move> = {
    problem,
    solutions: { ...givenSolutions, reference },
    inputs: new GeneratedInputs(problem, guardedGenerators(generators)),
    search: (name) => searchSolver(problem, name),
    opponent(position, start, turn) {
      const random = new Random(0, start, turn);
      return opponentMove(problem.rules, reference, position, (count) => random.int(0, count - 1));
    },
  };
  checkWrittenCases(game);
  return game;
}
