import { MissingToolchain, type Build, type BuildSettings } from '../../programs/build/builder.js';
import { CompileError, type Program } from '../../programs/program.js';
import type { PackageSolution } from '../package.js';
import type { Runner } from '../../programs/runner.js';

/** A solution to be judged. A package's own comes with what is expected of it. */
export interface ContestEntry extends Partial<Omit<PackageSolution, 'program'>> {
  readonly program: Program;
}

export type Contestant = ContestEntry & ({ readonly build: Build } | { readonly compileError: string });

export interface Skipped {
  readonly solution: string;
  readonly needs: string;
}

export interface BuildOptions extends BuildSettings {
  /** For solutions that the user did not name: if a compiler is missing, skip the solution and go on. */
  readonly skipUnbuildable?: boolean;
}

export async function buildContestants(
  runner: Runner,
  entries: readonly ContestEntry[],
  options: BuildOptions = {},
): Promise<{ contestants: Contestant[]; skipped: Skipped[] }> {
  const built = await Promise.all(
    entries.map(async (entry): Promise<Contestant | Skipped> => {
      try {
        return { ...entry, build: await runner.build(entry.program, options) };
      } catch (error) {
        if (error instanceof CompileError) return { ...entry, compileError: error.message.trim() };
        if (error instanceof MissingToolchain && options.skipUnbuildable)
          return { solution: entry.program.name, needs: error.needs };
        throw error;
      }
    }),
  );
  return { contestants: built.filter((one) => 'program' in one), skipped: built.filter((one) => 'needs' in one) };
}
