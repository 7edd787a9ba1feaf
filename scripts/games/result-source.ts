/** Where the results of a problem that asks for no move come from: a function or a program, and searches. */
import type { BundledSolution, Game, ResultSolutions, ResultSource } from '../../problem/game.js';
import { showPosition, writeInput } from '../../problem/input.js';
import { kindOf } from '../../problem/kind.js';
import { fits, packIntoFiles } from '../../problem/limits.js';
import { startsOf, type Problem } from '../../problem/problem.js';
import { ReadError, Reader } from '../../problem/reader.js';
import { resultList, type Result } from '../../problem/result.js';
import { naming } from '../../problem/stage.js';
import { quote } from '../../problem/text.js';
import { resultSearch } from '../../solutions/result-search.js';
import { searchReference } from '../../solutions/search-reference.js';
import { guardedResultReference } from './guards.js';

/** The output of the reference program for an input. */
export type RunReference = (input: string) => string;

type ByReference<Position> = ResultSource<Position>['byReference'];

const MOST_CHARACTERS_REMEMBERED = 8_000_000;

/** Runs the reference program on whole files, each within the limits where possible. The latest results are remembered. */
function byProgram<Position, Move>(problem: Problem<Position, Move>, run: RunReference): ByReference<Position> {
  const question = kindOf(problem).question!;
  const last = problem.subtasks.at(-1)!;
  const known = new Map<string, Result[]>();
  let characters = 0;

  function resultsOf(file: readonly Position[]): Result[][] {
    const stage = `the reference program, on "${showPosition(problem, file[0]!)}"${file.length > 1 ? ` and ${file.length - 1} more` : ''}`;
    return naming(stage, () => {
      const output = new Reader(run(writeInput(problem, file)), 'output');
      try {
        const results = file.map((position) => startsOf(problem, position).map(() => question.read(output)));
        return output.atEnd()
          ? results
          : output.failHere(`the answer is complete, but ${quote(output.peek())} follows`);
      } catch (error) {
        throw error instanceof ReadError ? new Error(`output line ${error.line}: ${error.reason}`) : error;
      }
    });
  }

  return (cases) => {
    if (characters > MOST_CHARACTERS_REMEMBERED) {
      known.clear();
      characters = 0;
    }
    const texts = new Map(cases.map((position) => [position, problem.caseFormat.write(position)]));
    const unknown = cases.filter((position) => !known.has(texts.get(position)!));
    const beyond = unknown.filter((position) => !fits(last, [position])).map((position) => [position]);
    for (const file of [...packIntoFiles(last, unknown), ...beyond]) {
      for (const [place, results] of resultsOf(file).entries()) {
        const text = texts.get(file[place]!)!;
        known.set(text, results);
        characters += text.length + 100;
      }
    }
    return cases.map((position) => known.get(texts.get(position)!)!);
  };
}

export function withResults<Position, Move>(
  problem: Problem<Position, Move>,
  solutions: ResultSolutions<Position>,
  runReference: RunReference,
): Pick<Game<Position, Move>, 'solutions' | 'results'> {
  const question = kindOf(problem).question!;
  const given = guardedResultReference(problem, solutions.reference ?? {});
  const reference = searchReference(problem, given);
  const results: ResultSource<Position> = {
    byReference: given.solve
      ? (cases) => cases.map((position) => resultList(given.solve!(position)))
      : byProgram(problem, runReference),
    program: given.solve ? undefined : referenceProgramIn(solutions)?.name,
    bySmallSearch: (position) => startsOf(problem, position).map((start) => question.bySearch(start, reference)),
    search: (name) => resultSearch(problem, name),
    hasReasons: given.reason !== undefined,
  };
  return { solutions: { ...solutions, reference }, results };
}

export function referenceProgramIn<Position>({ bundled }: ResultSolutions<Position>): BundledSolution | undefined {
  return bundled.find(({ role, kind }) => role === 'reference' && kind === 'program');
}
