import { Explainer } from '../../checker/packages/game/answers/explainer.js';
import type { Generators } from '../../generators/generators.js';
import { GeneratedInputs } from '../../generators/inputs.js';
import { readCase, readInput } from '../../problem/input.js';
import { Random } from '../../problem/random.js';
import type { Game, ResultSolutions, Solutions } from '../../problem/game.js';
import { kindOf } from '../../problem/kind.js';
import type { Problem } from '../../problem/problem.js';
import { isOver } from '../../problem/rules.js';
import { naming } from '../../problem/stage.js';
import { opponentMove } from '../../solutions/opponent.js';
import { searchSolver } from '../../solutions/search.js';
import { guardedGenerators, guardedProblem, guardedReference } from './guards.js';
import { literal } from './misfit.js';
import { withResults, type RunReference } from './result-source.js';

/** An exported validator only reads inputs, and has no program to run. */
const NO_PROGRAM: RunReference = () => {
  throw new Error('no program can be run here');
};

/** Checks the samples, and the starts of the board. A start must be won, because the page says "You can win". */
function checkWrittenCases<Position, Move>(game: Game<Position, Move>): void {
  const { problem, solutions } = game;
  for (const [index, { input }] of problem.samples.entries())
    naming(`sample ${index + 1}`, () => readInput(problem, input));
  for (const [index, start] of (solutions.board?.starts ?? []).entries()) {
    naming(`solutions.board.starts[${index}], ${literal(start)}`, () => {
      const position = readCase(problem, start);
      if (isOver(problem.rules, position)) throw new Error('no move is possible');
      if (new Explainer(game).outcome(position) === 'loss')
        throw new Error('the reference says that it is lost, but every start must be won');
    });
  }
}

/** Joins the three parts of a game. Requires: `checkDefinition` accepts them. */
export function assembleGame<Position, Move>(
  givenProblem: Problem<Position, Move>,
  givenSolutions: Solutions<Position, Move> | ResultSolutions<Position>,
  generators: Generators<Position>,
  runReference = NO_PROGRAM,
): Game<Position, Move> {
  const problem = guardedProblem(givenProblem);
  const { question, hasVariedOutcomes } = kindOf(problem);
  const withMoves = givenSolutions as Solutions<Position, Move>;
  const {
    solutions,
    results,
  }: Pick<Game<Position, Move>, 'solutions' | 'results'> = question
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
