import type { Generators } from '../../generators/generators.js';
import type { Solutions } from '../../problem/game.js';
import { largest } from '../../problem/limits.js';
import type { Problem } from '../../problem/problem.js';

/** What the types cannot say about a game. Throws at the first fault, which would otherwise show much later and less clearly. */
export function checkDefinition<Position, Move>(
  { id, subtasks, size, standardSubtask }: Problem<Position, Move>,
  { bundled, searches }: Solutions<Position, Move>,
  { families, hard }: Generators<Position>,
): void {
  const demand = (holds: boolean, rule: string): void => {
    if (!holds) throw new Error(rule);
  };
  const names = subtasks.map(({ name }) => name);
  for (const name of [id, ...names, ...Object.keys(families), ...bundled.map((solution) => solution.name)]) {
    demand(
      /^[a-z0-9][\w-]*$/i.test(name),
      `"${name}" becomes part of a file's name, so it may hold only letters, digits, - and _`,
    );
  }
  demand(subtasks.reduce((sum, { points }) => sum + points, 0) === 100, 'the points of the subtasks must sum to 100');
  demand(
    standardSubtask === undefined || names.includes(standardSubtask),
    `the standard subtask ${standardSubtask} is not among the subtasks`,
  );
  demand(hard.family in families, `the hard family ${hard.family} is not among the families`);
  demand(
    bundled.some(({ role }) => role === 'reference'),
    'one bundled solution must be the reference',
  );
  for (const subtask of subtasks) {
    demand(
      largest(subtask, size) < Infinity,
      `the subtask ${subtask.name} must limit the problem's size, "${size.label}"`,
    );
    for (const [name, expected] of [
      ...Object.entries(searches),
      ...bundled.map(({ name, expected }) => [name, expected] as const),
    ]) {
      demand(subtask.name in expected, `${name} has no expected verdicts for the subtask ${subtask.name}`);
    }
  }
}
