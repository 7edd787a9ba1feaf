import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isFolder } from '../../../checker/common/files.js';
import {
  buildContestants,
  type BuildOptions,
  type Contestant,
  type ContestEntry,
  type Skipped,
} from '../../../checker/judging/judge/contestants.js';
import type { Package } from '../../../checker/judging/package.js';
import { Refusal } from '../../../checker/common/refusal.js';
import { indented, lines } from '../../views/terminal/layout.js';
import { printable } from '../../views/terminal/printable.js';
import type { Report } from './command.js';
import type { Workspace } from '../../workspace/workspace.js';

/** A file of the user's, or a bundled solution by its name or path. It has no expected verdicts, so it should pass. */
export function findSolution(problem: Package, name: string, language?: string): ContestEntry {
  const isFile = existsSync(name) && !isFolder(name);
  const bundled = problem.manifest.solutions.find(
    ({ file, program }) => file === resolve(name) || (!isFile && program.name === name),
  );
  if (bundled) return { program: { ...bundled.program, name }, file: bundled.file, isImported: bundled.isImported };
  if (isFolder(name) && !problem.manifest.acceptsFolders)
    throw new Refusal(`${name} is a folder: name the solution's source file`);
  if (!existsSync(name)) {
    const { id, solutions } = problem.manifest;
    const why = solutions.length > 0 ? `: it is neither a file nor a bundled solution of ${id}` : '';
    throw new Refusal(`cannot find ${name}${why}`);
  }
  const program = { name, path: name, language };
  return { program: problem.protocol.prepare(program) };
}

/** Builds the entries, and says once if the runs will not be measured. */
export async function prepare(
  workspace: Workspace,
  entries: readonly ContestEntry[],
  options: BuildOptions,
): Promise<{ contestants: Contestant[]; skipped: Skipped[]; measured: boolean }> {
  const [measured, built] = await Promise.all([
    workspace.runner.measures(),
    buildContestants(workspace.runner, entries, options),
  ]);
  if (!measured)
    workspace.note('With no C compiler, CPU time and memory are not measured: the time limit applies to wall time.');
  return { ...built, measured };
}

/** For a command that has one solution. `json` holds its usual fields, with nothing found. */
export function compileErrorReport(solution: string, compileError: string, json: object): Report {
  const text = lines(`${printable(solution)} does not compile:`, indented(printable(compileError)));
  return { json: { ...json, compileError }, text, status: 1 };
}
