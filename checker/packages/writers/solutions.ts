/** submissions/, where a solution's folder says what is expected of it. */
import type { DescribedSolution, ExpectedByTest, PackageDescription } from '../description/description.js';
import { inFolder, type PackageFile } from '../description/files.js';
import { folderFor, type Permitted } from '../description/verdicts.js';
import type { Omissions } from './writer.js';

/** A solution's folder, or why it has none. */
export type Filing = { readonly folder: string } | { readonly reason: string };

export interface FiledSolution extends DescribedSolution {
  readonly folder: string;
  /** Under submissions/. */
  readonly path: string;
}

export const noFolderFor = (verdicts: Permitted): Filing => ({
  reason: `it may get ${verdicts.join(' or ')}, and the format has no folder for that`,
});

export function filingFor(verdicts: Permitted): Filing {
  const folder = folderFor(verdicts);
  return folder === undefined ? noFolderFor(verdicts) : { folder };
}

export const unknownFolder = ({ folder, observed }: ExpectedByTest): Filing => ({
  reason: `the format has no folder ${folder}, and ${observed ? 'it fails no test' : 'it cannot be run here'}`,
});

const pathIn = (folder: string, { files }: DescribedSolution): string => `${folder}/${files[0]!.path.split('/')[0]}`;

/** A solution that stays in its author's folder keeps its name. One that is moved there cannot take it. */
export function fileSolutions(
  { solutions }: PackageDescription,
  omissions: Omissions,
  filingOf: (solution: DescribedSolution) => Filing,
): FiledSolution[] {
  const ownPath = (one: DescribedSolution): string | undefined =>
    one.expected.kind === 'by-test' ? pathIn(one.expected.folder, one) : undefined;
  const taken = new Set(solutions.map(ownPath));
  return solutions.flatMap((solution) => {
    const leaveOut = (reason: string): [] => {
      omissions.solutions.push({ solution: solution.name, reason });
      return [];
    };
    const filing = filingOf(solution);
    if ('reason' in filing) return leaveOut(filing.reason);
    const path = pathIn(filing.folder, solution);
    if (path !== (ownPath(solution) ?? path)) {
      if (taken.has(path))
        return leaveOut(`it belongs at submissions/${path}, but another submission is already there`);
      omissions.notes.add(`${solution.name} is moved to ${filing.folder} because of its results on the tests.`);
    }
    taken.add(path);
    return { ...solution, ...filing, path };
  });
}

export const solutionFiles = (solutions: readonly FiledSolution[]): PackageFile[] =>
  solutions.flatMap(({ folder, files }) => inFolder(`submissions/${folder}`, files));

export const hasJavaScriptSolution = (files: readonly PackageFile[]): boolean =>
  files.some(({ path }) => /^submissions\/.*\.js$/.test(path));
