import { Explainer } from '../../checker/game/explainer.js';
import type { Generators } from '../../generators/generators.js';
import { literal, oneOf } from '../../problem/demands.js';
import type { Game, Solutions } from '../../problem/game.js';
import { readCase, readInput } from '../../problem/input.js';
import { largest, limitLabel } from '../../problem/limits.js';
import type { Problem } from '../../problem/problem.js';
import { isOver } from '../../problem/rules.js';
import { naming } from '../../problem/stage.js';
import { GENERATORS_FIELDS, PROBLEM_FIELDS, SOLUTIONS_FIELDS } from './definition-fields.js';

function demand(holds: boolean, rule: string): void {
  if (!holds) throw new Error(rule);
}

function demandDistinct(what: string, names: readonly string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  demand(repeated === undefined, `two ${what} have the name ${repeated}`);
}

/** Throws at the first fault, which would otherwise show much later and less clearly. It runs none of the game's code. */
export function checkDefinition<Position, Move>(
  problem: Problem<Position, Move>,
  solutions: Solutions<Position, Move>,
  generators: Generators<Position>,
): void {
  PROBLEM_FIELDS(problem, 'problem');
  SOLUTIONS_FIELDS(solutions, 'solutions');
  GENERATORS_FIELDS(generators, 'generators');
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
  if (standardSubtask !== undefined) oneOf(...names)(standardSubtask, 'problem.standardSubtask');
  demand(Object.keys(families).length > 0, 'generators.families must hold at least one family');
  oneOf(...Object.keys(families))(hard.family, 'generators.hard.family');
  demand(minSize <= hard.maxSize, `generators.hard.maxSize must be at least minSize, ${minSize}`);
  demand(
    bundled.some(({ role }) => role === 'reference'),
    'one bundled solution must be the reference',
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

/** The cases that a game spells out: its samples, and the starts of its board, where a page says "You can win". */
export function checkWrittenCases<Position, Move>(game: Game<Position, Move>): void {
  const { problem, solutions } = game;
  for (const [index, { input }] of problem.samples.entries())
    naming(`sample ${index + 1}`, () => readInput(problem, input));
  for (const [index, start] of (solutions.board?.starts ?? []).entries()) {
    naming(`solutions.board.starts[${index}], ${literal(start)}`, () => {
      const position = readCase(problem, start);
      demand(!isOver(problem.rules, position), 'no move is possible');
      demand(
        new Explainer(game).outcome(position) !== 'loss',
        'the reference says that it is lost, but every start must be won',
      );
    });
  }
}
