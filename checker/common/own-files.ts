import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface OwnBuild {
  /** No two states of the judge's sources have the same. */
  readonly id: string;
  /** The way from the build's folder to the package's top folder. */
  readonly top: string;
}

/** scripts/bundle.ts fills it in. */
declare const OWN_BUILD: OwnBuild | undefined;

/** Absent when the judge runs from its sources. */
export const ownBuild = typeof OWN_BUILD === 'undefined' ? undefined : OWN_BUILD;

/** The path of a file that ships with the judge, given from the package's top folder. */
export function ownFile(path: string): string {
  return join(dirname(fileURLToPath(import.meta.url)), ownBuild?.top ?? '../..', path);
}
