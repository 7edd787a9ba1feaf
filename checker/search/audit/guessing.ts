/** Shapes for a package that does not describe its inputs. */
import { listInWords } from '../../../problem/text.js';
import { subtasksUpTo, type PackageInputs, type Test } from '../../judging/package.js';
import type { GuessScope, PackageShape } from '../guess/package-shape.js';
import type { AuditedTests } from './data.js';
import { notChecked, type Finding } from './findings.js';
import { areSamples, targetSubtasks, type Audited } from './audited.js';

export interface GuessedShape {
  readonly subtasks: readonly string[];
  readonly shape: string;
}

export interface Guesses {
  readonly bySubtask: ReadonlyMap<string, PackageInputs>;
  readonly shapes: readonly GuessedShape[];
  readonly findings: readonly Finding[];
}

/** A subtask for which the validator refuses some test has limits of its own. The others share one shape, of all the tests. */
async function scopesOf(
  audited: Audited,
  fits: AuditedTests['fits'],
): Promise<{ subtasks: string[]; scope: GuessScope }[]> {
  const { problem, tests } = audited;
  const names = targetSubtasks(audited).filter((name) => !areSamples(audited, name));
  if (!fits)
    return [{ subtasks: names, scope: { tests: [...(await problem.tests.list(subtasksUpTo(problem))), ...tests] } }];
  const valid = tests.filter((test) => fits.has(test));
  const validOf = (name: string): Test[] | undefined =>
    valid.length < tests.length ? valid.filter((test) => test.subtask === name) : undefined;
  const narrow = names.filter((name) => valid.some((test) => !fits.get(test)!.includes(name)));
  const isEveryTest = valid.length === tests.length && audited.subtasks.length === problem.manifest.subtasks.length;
  return [
    ...narrow.map((subtask) => ({ subtasks: [subtask], scope: { subtask, tests: validOf(subtask) } })),
    { subtasks: names.filter((name) => !narrow.includes(name)), scope: isEveryTest ? {} : { tests: valid } },
  ].filter(({ subtasks }) => subtasks.length > 0);
}

export async function guessShapes(audited: Audited, fits: AuditedTests['fits']): Promise<Guesses> {
  const { guessPackageShape } = await import('../guess/package-shape.js');
  const { runner, problem } = audited;
  const scopes = await scopesOf(audited, fits);
  const found: (PackageShape & { subtasks: string[] })[] = [];
  const failed = new Map<string, string[]>();
  const guesses = await runner.schedule.map(scopes, ({ scope }) => guessPackageShape(runner, problem, scope));
  for (const [place, guess] of guesses.entries()) {
    const { subtasks } = scopes[place]!;
    if (typeof guess === 'string') failed.set(guess, [...(failed.get(guess) ?? []), ...subtasks]);
    else found.push({ ...guess, subtasks });
  }

  const findings = [...failed].map(([reason, subtasks]) => {
    const where = scopes.length > 1 ? ` for ${listInWords(subtasks)}` : '';
    return notChecked(
      `Bounds were not checked and no new input was made${where}: ${reason}. Describe the input in generators/input.shape, or give --shape.`,
    );
  });
  const unlimited = [...new Set(found.flatMap((guess) => guess.unlimited))];
  if (unlimited.length > 0)
    findings.push(
      notChecked(
        `The validator seems to set no limit on ${listInWords(unlimited)}. New inputs stay within the range that the tests have.`,
      ),
    );
  return {
    bySubtask: new Map(found.flatMap((guess) => guess.subtasks.map((name) => [name, guess.problem.inputs] as const))),
    shapes: found.map(({ subtasks, file }) => ({ subtasks, shape: file.text })),
    findings,
  };
}
