import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describeFault, type Package, type PackageSolution, type TestData } from '../../checker/package.js';
import { Refusal } from '../../checker/refusal.js';
import type { Runner } from '../../checker/run/runner.js';
import type { Sample } from '../../problem/problem.js';
import { Random } from '../../problem/random.js';
import { indented } from '../views/terminal/layout.js';
import type { Drill } from './play.js';

/** One that fails on a small input, if there is any, since the student has to type it. */
function pickVictim(problem: Package, seed: number): PackageSolution {
  for (const { name } of problem.manifest.subtasks) {
    const victims = problem.manifest.solutions.filter(
      ({ role, expected }) => role === 'wrong' && expected[name]?.join() === 'WA',
    );
    if (victims.length > 0) return new Random(seed, 'hack').pick(victims);
  }
  throw new Refusal(`${problem.manifest.id} has no wrong solution to hack`);
}

/** Its source, and that of its helpers among the wrong solutions. The other imports are correct code. */
function listing(file: string): string[] {
  const source = readFileSync(file, 'utf8');
  const helpers = [...source.matchAll(/from '(\.\/[^']+)\.js'/g)].map(([, name]) => join(dirname(file), `${name}.ts`));
  const code = source.replace(/^import[^;]*;\n+/gm, '');
  return [
    ...indented(code, 4),
    ...helpers.flatMap((helper) => ['', `  ${relative(dirname(file), helper)}:`, ...listing(helper)]),
  ];
}

/** Read a wrong solution, and give an input that breaks it. */
export async function hack(
  { dialogue, tutor, seed }: Drill,
  problem: Package,
  runner: Runner,
  sample: Sample | undefined,
): Promise<void> {
  const victim = pickVictim(problem, seed);
  const build = await runner.build(victim.program);
  dialogue.say(
    'This solution is wrong. The functions that it uses from elsewhere are right.',
    '',
    listing(victim.file),
    '',
  );
  dialogue.say(
    'Type an input that breaks it, and then an empty line; or hint, or quit. The count of cases may be left out.',
  );
  dialogue.say(sample && ['An input looks like this:', ...indented(sample.input, 4)], '');

  const readTest = async (first: string): Promise<TestData | string> => {
    let typed = first;
    for (let line = await dialogue.line('       '); line; line = await dialogue.line('       ')) typed += `\n${line}`;
    const parsed = await tutor.inputFrom(typed);
    if ('fault' in parsed) return parsed.fault;
    const input = Buffer.from(parsed.input);
    const validation = await problem.inputs.validate(input);
    return validation.kind === 'invalid'
      ? describeFault(validation.fault)
      : { input, answer: (await problem.model.answer(input)).answer };
  };
  for (;;) {
    const data = await dialogue.ask('Input: ', [`It ${victim.summary}.`], readTest);
    const { verdict, message } = await problem.protocol.run(runner, build, data, problem.manifest.limits);
    if (verdict === 'JE') throw new Refusal(message);
    if (verdict !== 'AC')
      return dialogue.say('', `Hacked! It gets ${verdict}:`, indented(message), `The mistake: it ${victim.summary}.`);
    dialogue.say('  It gets that one right. Try another.');
  }
}
