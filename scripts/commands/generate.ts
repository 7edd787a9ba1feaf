import { join } from 'node:path';
import { DEFAULT_SEED, gamePackage } from '../../checker/game/game-package.js';
import { subtasksUpTo, type Test } from '../../checker/package.js';
import { Refusal } from '../../checker/refusal.js';
import { writeWhole } from '../../checker/whole-file.js';
import { counted } from '../../problem/text.js';
import { defineCommand, type Report } from '../cli/command.js';
import {
  FORCE_OPTION,
  JSON_OPTION,
  numberOption,
  PROBLEM,
  SEED_OPTION,
  SUBTASK_OPTION,
  textOption,
} from '../cli/options.js';
import { isInTheWay } from '../cli/write-files.js';
import type { OpenGame } from '../games/load.js';
import { lines } from '../views/terminal/layout.js';
import { printable } from '../views/terminal/printable.js';

async function drawOne(
  { jobs, description }: OpenGame,
  family: string,
  size: number,
  seed: number,
): Promise<Uint8Array> {
  const { id, families, scale, maxSize } = description;
  if (!families.includes(family)) throw new Refusal(`${id} has no family "${family}". It has: ${families.join(', ')}`);
  if (size < scale.min || size > maxSize)
    throw new Refusal(`--size must be from ${scale.min} to ${maxSize} for ${id}, got ${size}`);
  const input = await jobs.testMaker.drawInput(family, size, seed);
  const fault = await jobs.solver.faultInInput(input);
  if (fault) throw new Refusal(`the family ${family} is too large at this size: ${fault.reason}`);
  return input;
}

function writeTests(tests: readonly Omit<Test, 'subtask'>[], folder: string, force: boolean): Report {
  const filesOf = (test: Omit<Test, 'subtask'>): [string, Uint8Array][] => {
    const { input, answer } = test.load();
    return [
      [join(folder, `${test.name}.in`), input],
      [join(folder, `${test.name}.ans`), answer],
    ];
  };
  for (const test of force ? [] : tests) {
    const clash = filesOf(test).find(([path, content]) => isInTheWay(path, content));
    if (clash) throw new Refusal(`${clash[0]} exists with other content: choose another --out, or add --force`);
  }
  for (const test of tests) for (const [path, content] of filesOf(test)) writeWhole(path, content);
  return {
    json: { folder, tests: tests.map(({ name }) => ({ name })) },
    text: lines(`Wrote ${counted(tests.length, 'test')} to ${printable(folder)}`),
  };
}

export const command = defineCommand({
  options: (yargs) =>
    yargs
      .positional('problem', PROBLEM)
      .options({
        out: textOption('The folder for the .in and .ans files'),
        family: { ...textOption('Draw one case from this family'), implies: 'size' },
        size: { ...numberOption('size', 'The size of that case', { min: 0, max: 1e18 }), implies: 'family' },
        ...SEED_OPTION,
        ...SUBTASK_OPTION,
        ...FORCE_OPTION,
        ...JSON_OPTION,
      })
      .example('$0 generate treblecross --out tests', '')
      .example('$0 generate treblecross --family lost --size 60', ''),

  async run({ problem: name, out, family, size, seed = DEFAULT_SEED, subtask, force = false }, workspace) {
    const game = await workspace.game(name);
    const problem = gamePackage(game, seed);
    if (family !== undefined && size !== undefined) {
      const input = await drawOne(game, family, size, seed);
      if (out === undefined) return { json: { input: Buffer.from(input).toString() }, text: input };
      const { answer } = await problem.model.answer(input);
      return writeTests([{ name: `${family}-${size}-seed-${seed}`, load: () => ({ input, answer }) }], out, force);
    }
    if (out === undefined)
      throw new Refusal(`give --out DIR, or --size N and a --family (${game.description.families.join(', ')})`);
    return writeTests(await problem.tests.list(subtasksUpTo(problem, subtask)), out, force);
  },
});
