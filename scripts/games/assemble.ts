import type { Generators } from '../../generators/generators.js';
import { GeneratedInputs } from '../../generators/inputs.js';
import { Random } from '../../problem/random.js';
import type { Game, ResultSolutions, Solutions } from '../../problem/game.js';
import { kindOf } from '../../problem/kind.js';
import type { Problem } from '../../problem/problem.js';
import { opponentMove } from '../../solutions/opponent.js';
import { searchReference } from '../../solutions/search-reference.js';
import { searchSolver } from '../../solutions/search.js';
import { checkDefinition, checkWrittenCases, referenceProgramIn } from './check-definition.js';
import { guardedGenerators, guardedProblem, guardedReference, guardedResultReference } from './guards.js';
import { resultSource, type RunReference } from './result-source.js';

type Answering<Position, Move> = Pick<Game<Position, Move>, 'solutions' | 'results'>;

/** An exported validator only reads inputs, and has no program to run. */
const NO_PROGRAM: RunReference = () => {
  throw new Error('no program can be run here');
};

function withResults<Position, Move>(
  problem: Problem<Position, Move>,
  solutions: ResultSolutions<Position>,
  runReference: RunReference,
): Answering<Position, Move> {
  const given = guardedResultReference(problem, solutions.reference ?? {});
  const reference = searchReference(problem, given);
  const results = resultSource(problem, given, referenceProgramIn(solutions)?.name, reference, runReference);
  return { solutions: { ...solutions, reference }, results };
}

/** Checks the three parts of a game, and joins them. */
export function assembleGame<Position, Move>(
  givenProblem: Problem<Position, Move>,
  givenSolutions: Solutions<Position, Move> | ResultSolutions<Position>,
  generators: Generators<Position>,
  runReference = NO_PROGRAM,
): Game<Position, Move> {
  checkDefinition(givenProblem, givenSolutions, generators);
  const problem = guardedProblem(givenProblem);
  const { question, hasVariedOutcomes } = kindOf(problem);
  const withMoves = givenSolutions as Solutions<Position, Move>;
  const { solutions, results }: Answering<Position, Move> = question
    ? withResults(problem, givenSolutions, runReference)
    : { solutions: { ...withMoves, reference: guardedReference(givenProblem, withMoves.reference) } };
  const areLost = (cases: readonly Position[]): boolean[] =>
    results!.byReference(cases).map(([result]) => question!.outcomeOf(result!) === 'loss');
  const game: Game<Position, Move> = {
    problem,
    solutions,
    results,
    inputs: new GeneratedInputs(
      problem,
      guardedGenerators(generators),
      results && hasVariedOutcomes ? areLost : undefined,
    ),
    search(name, onMove) {
      const play = (position: Position, move: Move): Position => {
        onMove?.();
        return problem.rules.play(position, move);
      };
      return searchSolver({ ...problem, rules: { ...problem.rules, play } }, name);
    },
    opponent(position, start, turn) {
      const random = new Random(0, start, turn);
      return opponentMove(problem.rules, solutions.reference, position, (count) => random.int(0, count - 1));
    },
  };
  checkWrittenCases(game);
  return game;
}
