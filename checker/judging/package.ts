/** The one interface through which problems are judged, whatever they are made from. */
import type { PackageInputs } from './package/inputs.js';
import type { Manifest } from './package/manifest.js';
import type { Model } from './package/model.js';
import type { Protocol } from './package/protocol.js';
import type { Tests } from './package/tests.js';
import { Refusal } from '../common/refusal.js';

export type * from './package/changes.js';
export * from './package/inputs.js';
export * from './package/manifest.js';
export type * from './package/model.js';
export type * from './package/protocol.js';
export type * from './package/shrinking.js';
export * from './package/tests.js';

/** Its parts vary independently. No code asks what a package was made from: a fact is a field with its own name. */
export interface Package {
  readonly manifest: Manifest;
  readonly inputs: PackageInputs;
  readonly model: Model;
  readonly protocol: Protocol;
  readonly tests: Tests;
  /** Changes with anything that can change a verdict or a score. Whatever is stored about a package is keyed by it. */
  fingerprint(): Promise<string>;
}

/** The named subtask and those before it; with no name, all. */
export function subtasksUpTo(problem: Package, last?: string): string[] {
  const names = problem.manifest.subtasks.map((subtask) => subtask.name);
  if (last === undefined) return names;
  if (!names.includes(last))
    throw new Refusal(`${problem.manifest.id} has no subtask "${last}". It has: ${names.join(', ')}`);
  return names.slice(0, names.indexOf(last) + 1);
}
