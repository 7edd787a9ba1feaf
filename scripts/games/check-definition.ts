import type { Generators } from '../../generators/generators.js';
import type { ResultSolutions, Solutions } from '../../problem/game.js';
import { kindOf, wordsOf } from '../../problem/kind.js';
import { largest, limitLabel } from '../../problem/limits.js';
import type { Problem } from '../../problem/problem.js';
import { hasDraws } from '../../problem/rules.js';
import {
  GENERATORS_FIELDS,
  PROBLEM_FIELDS,
  requireFields,
  RESULT_SOLUTIONS_FIELDS,
  SOLUTIONS_FIELDS,
} from './definition-fields.js';
import { anyOf, misfit } from './misfit.js';
import { referenceProgramIn } from './result-source.js';

function demand(holds: boolean, rule: string): void {
  if (!holds) throw new Error(rule);
}

function demandOneOf(legal: readonly string[], value: string, path: string): void {
  if (!legal.includes(value)) throw misfit(path, anyOf(legal), value);
}

function demandDistinct(what: string, names: readonly string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  demand(repeated === undefined, `two ${what} have the name ${repeated}`);
}

/** Checks that what the problem asks for suits its rules and its reference. */
function checkQuestion<Position, Move>(problem: Problem<Position, Move>, solutions: ResultSolutions<Position>): void {
  const { rules, subtasks, asks } = problem;
  const { question, hasCaseCount } = kindOf(problem);
  const phrases = Object.values(wordsOf(problem)).slice(0, hasDraws(rules) ? 3 : 2);
  demand(
    phrases.every((one, place) => phrases.every((other, its) => its === place || !`${other} `.startsWith(`${one} `))),
    'problem.words must differ from each other, and none may be the first words of another',
  );
  demand(
    hasCaseCount || problem.hasCaseCount === undefined || subtasks.every(({ maxCases }) => maxCases === 1),
    'problem.hasCaseCount is false, so a file holds one case and maxCases must be 1 in every subtask',
  );
  demand(
    !hasDraws(rules) || question?.outcomes !== undefined,
    `a game with draws must ask for "winner", not "${asks}"`,
  );
  demand(
    hasDraws(rules) || problem.words?.draw === undefined,
    'problem.words has a draw, but the rules allow none: set rules.canRepeat, or give rules.isTie',
  );
  if (!question) {
    demand(!problem.starts, `problem.starts is for a problem that asks for no move, not "${asks}"`);
    return demand(
      !phrases.join().includes(' '),
      'problem.words must not contain spaces in a problem that asks for moves',
    );
  }
  demand(!rules.gain, `a game for points must ask for moves, not "${asks}"`);
  demand(
    solutions.reference?.solve !== undefined || referenceProgramIn(solutions) !== undefined,
    'give solutions.reference.solve, or bundle a program with the role "reference"',
  );
}

/** Throws at the first fault, which would otherwise show much later and less clearly. It runs none of the game's code. */
export function checkDefinition<Position, Move>(
  problem: Problem<Position, Move>,
  solutions: Solutions<Position, Move> | ResultSolutions<Position>,
  generators: Generators<Position>,
): void {
  requireFields(PROBLEM_FIELDS, problem, 'problem');
  requireFields(kindOf(problem).question ? RESULT_SOLUTIONS_FIELDS : SOLUTIONS_FIELDS, solutions, 'solutions');
  checkQuestion(problem, solutions);
  requireFields(GENERATORS_FIELDS, generators, 'generators');
  const { subtasks, size, standardSubtask } = problem;
  const { bundled, searches } = solutions;
  const { families, hard, minSize } = generators;
  const expectations = [...Object.entries(searches), ...bundled.map(({ name, expected }) => [name, expected] as const)];

  const names = subtasks.map(({ name }) => name);
  demandDistinct('subtasks', names);
  demandDistinct(
    'solutions',
    expectations.map(([name]) => name),
  );
  demand(subtasks.reduce((sum, { points }) => sum + points, 0) === 100, 'the points of the subtasks must sum to 100');
  if (standardSubtask !== undefined) demandOneOf(names, standardSubtask, 'problem.standardSubtask');
  demand(Object.keys(families).length > 0, 'generators.families must hold at least one family');
  demandOneOf(Object.keys(families), hard.family, 'generators.hard.family');
  demand(minSize <= hard.maxSize, `generators.hard.maxSize must be at least minSize, ${minSize}`);
  demand(
    bundled.some(({ role }) => role === 'reference'),
    'one solution in solutions.bundled must have the role "reference"',
  );
  for (const subtask of subtasks) {
    demand(
      largest(subtask, size) < Infinity,
      `the subtask ${subtask.name} must limit the problem's size, "${size.label}"`,
    );
    for (const limit of subtask.limits) {
      const { min = limit.max, max } = limit;
      demand(min <= max, `in the subtask ${subtask.name}, the min of "${limitLabel(limit)}" is above its max`);
    }
    for (const [name, expected] of expectations)
      demand(subtask.name in expected, `${name} has no expected verdicts for the subtask ${subtask.name}`);
  }
}
