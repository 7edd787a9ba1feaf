/** A solution's expectations, in the four verdicts that the formats know. */
import type { Verdict } from '../../../problem/verdict.js';
import type { Group, ExportedSolution } from './contents.js';

export const VERDICTS = ['AC', 'WA', 'TLE', 'RTE'] as const;
export type FormatVerdict = (typeof VERDICTS)[number];

/** The verdicts that a group, or a run of groups, may end in. */
export type Permitted = readonly FormatVerdict[];

const IN_THE_FORMATS: Readonly<Record<Verdict, Permitted>> = {
  AC: ['AC'],
  PE: ['AC'],
  WA: ['WA'],
  TLE: ['TLE'],
  MLE: ['RTE'],
  RE: ['RTE'],
  OLE: ['WA', 'RTE'],
  CE: VERDICTS,
  JE: VERDICTS,
};

const FOLDERS: Readonly<Record<FormatVerdict, string>> = {
  AC: 'accepted',
  WA: 'wrong_answer',
  TLE: 'time_limit_exceeded',
  RTE: 'run_time_error',
};

export const union = (byGroup: readonly Permitted[]): Permitted =>
  VERDICTS.filter((verdict) => byGroup.some((verdicts) => verdicts.includes(verdict)));

export const mustFail = (verdicts: Permitted): boolean => !verdicts.includes('AC');
export const mustPass = (verdicts: Permitted): boolean => verdicts.every((verdict) => verdict === 'AC');

/** One for each group. */
export function permittedByGroup({ expected }: ExportedSolution, groups: readonly Group[]): Permitted[] {
  return groups.map(({ name }) => union(expected[name]?.map((verdict) => IN_THE_FORMATS[verdict]) ?? [VERDICTS]));
}

/** What the solution may get on these groups together. */
export function overall(byGroup: readonly Permitted[]): Permitted {
  return union(byGroup).filter((verdict) => verdict !== 'AC' || !byGroup.some(mustFail));
}

/** What it may get from a judge that stops at the first failure. */
export function untilFailure(byGroup: readonly Permitted[]): Permitted {
  return overall(byGroup.slice(0, byGroup.findIndex(mustFail) + 1 || undefined));
}

/** The standard folder, where there is only one verdict. */
export function folderFor([verdict, ...others]: Permitted): string | undefined {
  return verdict && others.length === 0 ? FOLDERS[verdict] : undefined;
}

export const noFolderFor = (verdicts: Permitted): string =>
  `it may get ${verdicts.join(' or ')}, and the format has no folder for that`;

/** The folder of a solution that got this verdict. A judge's error has none. */
export const folderOfVerdict = (verdict: Verdict): string | undefined =>
  folderFor(verdict === 'OLE' ? ['RTE'] : IN_THE_FORMATS[verdict]);
