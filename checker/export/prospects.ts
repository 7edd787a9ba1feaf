/** A solution's expectations, in the four verdicts that the formats know. */
import type { Verdict } from '../../problem/verdict.js';
import type { Group, Submission } from './contents.js';

export const VERDICTS = ['AC', 'WA', 'TLE', 'RTE'] as const;
export type FormatVerdict = (typeof VERDICTS)[number];

/** The verdicts that a group, or a run of groups, may end in. */
export type Prospect = readonly FormatVerdict[];

const IN_THE_FORMATS: Readonly<Record<Verdict, Prospect>> = {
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

export const union = (prospects: readonly Prospect[]): Prospect =>
  VERDICTS.filter((verdict) => prospects.some((prospect) => prospect.includes(verdict)));

export const mustFail = (prospect: Prospect): boolean => !prospect.includes('AC');
export const mustPass = (prospect: Prospect): boolean => prospect.every((verdict) => verdict === 'AC');

/** One for each group. */
export function prospectsOf({ expected }: Submission, groups: readonly Group[]): Prospect[] {
  return groups.map(({ name }) => union(expected[name]?.map((verdict) => IN_THE_FORMATS[verdict]) ?? [VERDICTS]));
}

/** What the solution may get on these groups together. */
export function overall(prospects: readonly Prospect[]): Prospect {
  return union(prospects).filter((verdict) => verdict !== 'AC' || !prospects.some(mustFail));
}

/** What it may get from a judge that stops at the first failure. */
export function untilFailure(prospects: readonly Prospect[]): Prospect {
  return overall(prospects.slice(0, prospects.findIndex(mustFail) + 1 || undefined));
}

/** The standard folder, where there is only one verdict. */
export function folderFor([verdict, ...others]: Prospect): string | undefined {
  return verdict && others.length === 0 ? FOLDERS[verdict] : undefined;
}

export const noFolderFor = (prospect: Prospect): string => `it may get ${prospect.join(' or ')}, and no folder says so`;
