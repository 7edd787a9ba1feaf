/** What `camp` and `serve` share in opening their problems. */
import type { ClassProblem } from '../../checker/class/results/assessment.js';
import { sumOf } from '../../checker/class/scores/ranks.js';
import { subtasksUpTo, type Package } from '../../checker/judging/package.js';
import { Refusal } from '../../checker/common/refusal.js';
import { isInCatalogue } from '../catalogue.js';
import { limitsFrom, listOption } from '../options.js';
import type { Workspace } from './workspace.js';

interface Asked {
  readonly subtask?: string;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
}

export const EARLIER_OPTION = { earlier: listOption('The results of earlier days, to add up with this day') };

export async function requireSandbox(workspace: Workspace, command: string, asked: boolean | undefined): Promise<void> {
  const sandbox = await workspace.runner.sandboxStatus();
  if (sandbox.used || asked === false) return;
  throw new Refusal(
    `${command} runs other people's code, so it needs the sandbox, but ${sandbox.reason}\nWith --no-sandbox it runs anyway, but then any solution can read and change your files`,
  );
}

const hasSubtask = ({ manifest }: Package, asked?: string): boolean =>
  manifest.subtasks.some(({ name }) => name === asked);

/** Problems name their subtasks differently, so one that lacks the name asked for keeps its standard one. */
const subtasksOf = (problem: Package, asked?: string): string[] =>
  subtasksUpTo(problem, hasSubtask(problem, asked) ? asked : problem.manifest.standardSubtask);

/** Refuses problems that cannot be judged together, and remarks on what they leave out. `names` are as the user gave them. */
export function checkProblems(
  workspace: Workspace,
  packages: readonly Package[],
  names: readonly string[],
  asked: Asked,
): void {
  const ids = packages.map(({ manifest }) => manifest.id);
  const second = ids.findIndex((id, index) => ids.indexOf(id) < index);
  if (second >= 0) {
    const id = ids[second]!;
    throw new Refusal(
      `--problems names two problems with the id "${id}": ${names[ids.indexOf(id)]} and ${names[second]}. Leave one out, or rename it`,
    );
  }
  for (const { manifest } of packages) for (const text of manifest.notes) workspace.note(`${manifest.id}: ${text}`);
  if (asked.subtask !== undefined && packages.length > 0 && !packages.some((one) => hasSubtask(one, asked.subtask)))
    throw new Refusal(`no problem has a subtask "${asked.subtask}"`);
}

/** By their ids, in order, each with its tests. */
export async function readyProblems(
  packages: readonly Package[],
  names: readonly string[],
  asked: Asked,
): Promise<Map<string, ClassProblem>> {
  const problems = new Map<string, ClassProblem>();
  for (const [index, problem] of packages.entries()) {
    const { id, title, subtasks, limits } = problem.manifest;
    const counting = subtasksOf(problem, asked.subtask);
    problems.set(id, {
      id,
      title,
      maxScore: sumOf(subtasks.filter(({ name }) => counting.includes(name)).map(({ points }) => points)),
      problem,
      tests: await problem.tests.list(counting),
      limits: limitsFrom(asked, limits),
      isCatalogued: isInCatalogue(names[index]),
    });
  }
  return problems;
}
