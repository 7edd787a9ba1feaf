/** What is expected of a solution, in the four verdicts that the formats know. */
export const FORMAT_VERDICTS = ['AC', 'WA', 'TLE', 'RTE'] as const;
export type FormatVerdict = (typeof FORMAT_VERDICTS)[number];

/** The verdicts that a test, a group or a run of groups may end in. */
export type Permitted = readonly FormatVerdict[];

export interface TestRule {
  /** On every test. */
  readonly permitted: Permitted;
  /** One of these, on at least one test. */
  readonly required?: Permitted;
}

export const VERDICT_FOLDERS: Readonly<Record<FormatVerdict, string>> = {
  AC: 'accepted',
  WA: 'wrong_answer',
  TLE: 'time_limit_exceeded',
  RTE: 'run_time_error',
};

/** What the name of a folder of solutions means, where nothing else is said. */
export const USUAL_RULES: ReadonlyMap<string, TestRule> = new Map<string, TestRule>([
  ['accepted', { permitted: ['AC'] }],
  ['wrong_answer', { permitted: ['AC', 'WA'], required: ['WA'] }],
  ['time_limit_exceeded', { permitted: ['AC', 'TLE'], required: ['TLE'] }],
  ['run_time_error', { permitted: ['AC', 'RTE'], required: ['RTE'] }],
  ['rejected', { permitted: FORMAT_VERDICTS, required: ['WA', 'TLE', 'RTE'] }],
  ['brute_force', { permitted: ['AC', 'TLE', 'RTE'], required: ['TLE', 'RTE'] }],
]);

export const union = (byGroup: readonly Permitted[]): Permitted =>
  FORMAT_VERDICTS.filter((verdict) => byGroup.some((verdicts) => verdicts.includes(verdict)));

export const mustFail = (verdicts: Permitted): boolean => !verdicts.includes('AC');
export const mustPass = (verdicts: Permitted): boolean => verdicts.every((verdict) => verdict === 'AC');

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
  return verdict && others.length === 0 ? VERDICT_FOLDERS[verdict] : undefined;
}
