import type { ContestProblem } from '../../checker/contest/contest.js';
import type { Package } from '../../checker/package.js';
import { checkProblems, readyProblems } from '../cli/contest-problems.js';
import type { Workspace } from '../cli/workspace.js';
import { shown } from '../views/html/shown-text.js';
import type { ProblemTexts } from './site.js';

interface Opened {
  readonly problems: Map<string, ContestProblem>;
  readonly texts: Map<string, ProblemTexts>;
}

/** With all their tests and texts, so that a fault in a problem shows before the students come. */
export async function openProblems(
  workspace: Workspace,
  names: readonly string[],
  asked: Parameters<typeof readyProblems>[2],
): Promise<Opened> {
  const packages: Package[] = [];
  const texts = new Map<string, ProblemTexts>();
  for (const name of names) {
    const presented = await workspace.presented(name);
    const problem = await presented.forJudging(asked.timeLimit);
    const { id, limits } = problem.manifest;
    const note = (text: string): void => workspace.note(`${id}: ${text}`);
    const editorial = await presented.texts.editorial();
    const statement = shown(await presented.texts.statement(limits.timeSeconds), note);
    texts.set(id, { statement, editorial: editorial && shown(editorial, note) });
    packages.push(problem);
  }
  checkProblems(workspace, packages, names, asked);
  return { problems: await readyProblems(packages, names, asked), texts };
}
