import { expect, test } from 'vitest';
import { jobsOf } from '../../checker/packages/game/jobs/jobs.js';
import { assembleGame } from '../../scripts/games/assemble.js';
import { checkDefinition } from '../../scripts/games/check-definition.js';
import { catalogueFiles } from '../../scripts/games/load.js';

/** Treblecross with one field replaced, which is named by its path. */
async function changed(path: string, value: unknown) {
  const files = catalogueFiles('treblecross');
  const { problem } = await import(files.problem);
  const { solutions } = await import(files.solutions);
  const { generators } = await import(files.generators);
  const replaced = (part, [name, ...rest]: string[]) =>
    name === undefined
      ? value
      : Object.assign(Array.isArray(part) ? [] : {}, part, { [name]: replaced(part[name], rest) });
  const parts = replaced({ problem, solutions, generators }, path.split('.'));
  checkDefinition(parts.problem, parts.solutions, parts.generators);
  return jobsOf(assembleGame(parts.problem, parts.solutions, parts.generators));
}

test.each([
  [
    'problem.asks',
    'all',
    'problem.asks must be "one-best-move", "every-winning-move", "play", "winner", "winning-move-count" or "grundy-value", but is "all"',
  ],
  ['problem.timeLimitSeconds', '2', 'problem.timeLimitSeconds must be a number above 0, but is "2"'],
  ['problem.timeLimitSeconds', 0, 'problem.timeLimitSeconds must be a number above 0, but is 0'],
  ['problem.title', 7n, 'problem.title must be a string, but is 7n'],
  ['problem.rules', [], 'problem.rules must be an object, but is an empty list'],
  ['problem.subtasks', [], 'problem.subtasks must be a list with at least one item, but is an empty list'],
  ['problem.subtasks.0.maxCases', 1.5, 'problem.subtasks[0].maxCases must be a whole number from 1 up, but is 1.5'],
  ['generators.families.a b', () => '...', 'a name in generators.families must be made of letters, digits'],
  ['problem.rules.play', undefined, 'problem.rules.play must be a function'],
  ['problem.subtasks.0.limits.0.per', 'test', 'problem.subtasks[0].limits[0].per must be "case" or "file"'],
  ['problem.subtasks.1.name', 'tiny', 'two subtasks have the name tiny'],
  ['problem.samples.0.input', '1\n..o\n', 'in sample 1: line 2, column 3'],
  ['solutions.bundled.0.role', 'best', 'solutions.bundled[0].role must be "reference", "correct", "search" or "wrong"'],
  ['solutions.searches.memo.tiny', ['OK'], 'solutions.searches.memo.tiny[0] must be "AC", "WA"'],
  ['solutions.board.starts.1', '......', 'starts[1], "......": the reference says that it is lost'],
  ['generators.hard.family', 'toString', 'generators.hard.family must be "'],
])('%s is refused: %#', async (path, value, message) => {
  await expect(changed(path, value)).rejects.toThrow(message);
});

const fail = () => {
  throw new Error('oops');
};
function* failLazily() {
  yield fail();
}

test.each([
  [
    'solutions.reference.solve',
    () => ({ outcome: 'tie', moves: [] }),
    /in reference\.solve, on ".+": result\.outcome must be "win" or "loss", but is "tie"/,
  ],
  ['solutions.reference.solve', () => ({ outcome: 'win', moves: [] }), 'result.moves must be a list with a best move'],
  ['solutions.reference.solve', () => ({ outcome: 'loss', moves: [1] }), 'result.moves must be empty after a loss'],
  ['problem.rules.whyIllegal', () => false, /in rules\.whyIllegal, on ".+": result must be a string, but is false/],
  ['problem.moveFormat.write', fail, 'in sample 1: in moveFormat.write: oops'],
  ['generators.enumerate', failLazily, 'in generators.enumerate: oops'],
  ['generators.families.mine', fail, 'in the family "mine": oops'],
  ['generators.families.mine', () => 'XXX', 'the family "mine" draws no valid case'],
])('a fault in %s is named', async (path, value, message) => {
  const use = async () => {
    const jobs = await changed(path, value);
    jobs.describer.statementParts();
    jobs.testMaker.plannedTest(1, 'tiny', 0);
    jobs.testMaker.drawInput('mine', 5, 1);
  };
  await expect(use()).rejects.toThrow(message);
});

test('a search that the reference disagrees with is not given its working', async () => {
  const jobs = await changed('solutions.reference.solve', () => ({ outcome: 'win', moves: [3] }));
  const [agreed, outcomeDiffers, moveDiffers] = jobs.solver.solve(
    Buffer.from('3\n.....\n......\n.......\n'),
    'memo',
    true,
  );
  expect(agreed!.working.join('\n')).toContain('Cell 3 wins');
  expect(agreed!.referenceDisagrees).toBeUndefined();
  expect(outcomeDiffers).toMatchObject({ answer: 'LOSING\n\n', referenceDisagrees: true });
  expect(outcomeDiffers!.working[1]).toBe('The reference disagrees with memo, and answers "WINNING 3".');
  expect(moveDiffers!.referenceDisagrees).toBe(true);
});

test('where one move is asked for, the answer holds only the first that the reference gives', async () => {
  const jobs = await changed('problem.asks', 'one-best-move');
  expect(Buffer.from(jobs.examiner.answer(Buffer.from('1\n...\n')).answer).toString()).toBe('WINNING 1\n');
});
