/** Which wrong solution a student is given to hack, and how it is shown. */
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, extname, join, relative } from 'node:path';
import { cacheFolder, digest, fillOnce } from '../../checker/common/cache.js';
import type { Manifest, PackageSolution } from '../../checker/judging/package.js';
import { Refusal } from '../../checker/common/refusal.js';
import type { Runner } from '../../checker/programs/runner.js';
import type { BundledSolution } from '../../problem/game.js';
import { Random } from '../../problem/random.js';
import { indented } from '../views/terminal/layout.js';

export interface Victim extends PackageSolution {
  /** The first subtask in which it gives a wrong answer. */
  readonly subtask: string;
  /** It does its own reading and printing, so a student can run it. */
  readonly isWhole: boolean;
}

/** Picks a solution that fails on a small input, because the student must type that input. It prefers a whole program. */
export async function pickVictim(
  { id, subtasks, solutions }: Pick<Manifest, 'id' | 'subtasks' | 'solutions'>,
  bundled: readonly BundledSolution[],
  runner: Pick<Runner, 'lacks'>,
  seed: number,
): Promise<Victim> {
  const wholeNames = new Set(bundled.filter(({ kind }) => kind === 'program').map(({ name }) => name));
  const missing = new Set<string>();
  for (const { name: subtask } of subtasks) {
    const victims: Victim[] = [];
    for (const solution of solutions) {
      if (solution.role !== 'wrong' || solution.expected[subtask]?.join() !== 'WA') continue;
      const lacking = await runner.lacks(solution.program);
      if (lacking !== undefined) missing.add(lacking);
      else victims.push({ ...solution, subtask, isWhole: wholeNames.has(solution.program.name) });
    }
    const whole = victims.filter(({ isWhole }) => isWhole);
    if (victims.length > 0) return new Random(seed, 'hack').pick(whole.length > 0 ? whole : victims);
  }
  throw new Refusal(
    missing.size > 0
      ? `to hack a solution of ${id}, install ${[...missing].join(' or ')}`
      : `${id} has no wrong solution to hack`,
  );
}

/** A solver's source, and that of its helpers among the wrong solutions. The other imports are correct code. */
function solverListing(file: string): string[] {
  const source = readFileSync(file, 'utf8');
  const helpers = [...source.matchAll(/from '(\.\/[^']+)\.js'/g)].map(([, name]) => join(dirname(file), `${name}.ts`));
  const code = source.replace(/^import[^;]*;\n+/gm, '');
  return [
    ...indented(code, 4),
    ...helpers.flatMap((helper) => ['', `  ${relative(dirname(file), helper)}:`, ...solverListing(helper)]),
  ];
}

export async function presentation({ file, isWhole }: Victim): Promise<string[]> {
  if (!isWhole)
    return [
      'This solution is wrong. The mistake is in the code below, not in the library functions that it calls.',
      '',
      ...solverListing(file),
    ];
  // The name of the original gives its mistake away.
  const [source, name] = [readFileSync(file, 'utf8'), `program${extname(file)}`];
  const { folder } = await fillOnce(join(cacheFolder(), 'drills', digest([name, source])), (draft) =>
    writeFile(join(draft, name), source, { mode: 0o444 }),
  );
  return [
    'This program has one mistake.',
    '',
    ...indented(source, 4),
    '',
    `To run it yourself, copy this file: ${join(folder, name)}`,
  ];
}
