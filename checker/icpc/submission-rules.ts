/** Where the rules for a submission come from: its folder, submissions.yaml and DOMjudge's comment. */
import picomatch from 'picomatch';
import { z } from 'zod';
import type { FormatVerdict, Rule } from './expectations.js';
import type { PackageFolder } from './folder.js';
import { number, readYaml, words } from './yaml.js';

export const RULES_FILE = 'submissions/submissions.yaml';

const FOLDERS = new Map<string, Rule>([
  ['accepted', { permitted: ['AC'] }],
  ['wrong_answer', { permitted: ['AC', 'WA'], required: ['WA'] }],
  ['time_limit_exceeded', { permitted: ['AC', 'TLE'], required: ['TLE'] }],
  ['run_time_error', { permitted: ['AC', 'RTE'], required: ['RTE'] }],
  ['rejected', { required: ['WA', 'TLE', 'RTE'] }],
  ['brute_force', { permitted: ['AC', 'TLE', 'RTE'], required: ['TLE', 'RTE'] }],
]);
const LEGACY_FOLDERS = new Map<string, Rule>([
  ...FOLDERS,
  ['time_limit_exceeded', { permitted: ['AC', 'WA', 'TLE'], required: ['TLE'] }],
  ['run_time_error', { required: ['RTE'] }],
  ['partially_accepted', { isShortOfBest: true }],
]);
const DOMJUDGE_FOLDERS = [...FOLDERS.keys()].slice(0, 4);
const DOMJUDGE_RESULTS: Readonly<Record<FormatVerdict, RegExp>> = {
  AC: /CORRECT|ACCEPTED/i,
  WA: /WRONG.ANSWER|NO.OUTPUT/i,
  TLE: /TIME.?LIMIT/i,
  RTE: /RUN.(TIME.)?ERROR|OUTPUT.LIMIT/i,
};

const verdicts = words.pipe(z.array(z.enum(['AC', 'WA', 'TLE', 'RTE'])));
const lowerCase = z.string().toLowerCase();
const RULE = z
  .strictObject({
    permitted: verdicts,
    required: verdicts,
    score: z.union(
      [number.transform((score) => [score, score] as const), z.tuple([number, number])],
      'expected a number or two',
    ),
    message: z.string(),
    use_for_time_limit: lowerCase.pipe(z.enum(['false', 'true', 'lower', 'upper'])),
  })
  .partial();
const ABOUT = { language: z.string(), entrypoint: z.string(), authors: z.unknown(), model_solution: lowerCase };
const ENTRY = RULE.extend(ABOUT).partial().catchall(RULE);

export type RulesFile = Record<string, z.infer<typeof ENTRY>>;

export interface Terms {
  readonly rules: readonly Rule[];
  readonly language?: string;
  readonly entry?: string;
  readonly isModel: boolean;
}

export const readRulesFile = (folder: PackageFolder): RulesFile =>
  readYaml(folder, RULES_FILE, z.record(z.string().min(1), ENTRY));

function scopeOf(glob: string): NonNullable<Rule['scope']> {
  const matcher = picomatch(glob.replace(/\/$/, '') || '*', {
    nobracket: true,
    noextglob: true,
    noglobstar: true,
    nonegate: true,
  });
  return { glob, matches: (name) => matcher(name) };
}

function domjudgeRule(source: string): Rule | undefined {
  const listed = /@EXPECTED_RESULTS@:(.*)/.exec(source)?.[1];
  if (listed === undefined) return undefined;
  const known = Object.keys(DOMJUDGE_RESULTS) as FormatVerdict[];
  return { overall: known.filter((verdict) => DOMJUDGE_RESULTS[verdict].test(listed)) };
}

/** `name` is the submission's path under submissions/, and `source` its text if it is one file. */
export function termsFor(file: RulesFile, isLegacy: boolean, name: string, source = ''): Terms {
  const category = name.split('/')[0]!;
  const matching = Object.entries(file).filter(([glob]) =>
    [category, name].some((path) => scopeOf(glob).matches(path)),
  );
  const tagged = DOMJUDGE_FOLDERS.includes(category) ? undefined : domjudgeRule(source);
  const usual = tagged ?? (isLegacy ? LEGACY_FOLDERS : FOLDERS).get(category) ?? {};
  const rules = matching.flatMap(([glob, entry]): Rule[] => {
    const inner = Object.entries(entry).filter(([key]) => !(key in RULE.shape || key in ABOUT));
    const own = Object.fromEntries(Object.entries(entry).filter(([key]) => key in RULE.shape)) as Rule;
    return [
      glob === category ? { ...usual, ...own } : own,
      ...inner.map(([key, rule]) => ({ ...(rule as Rule), scope: scopeOf(key) })),
    ];
  });
  const entries = matching.map(([, entry]) => entry);
  return {
    rules: matching.some(([glob]) => glob === category) ? rules : [usual, ...rules],
    language: entries.findLast((entry) => entry.language)?.language,
    entry: entries.findLast((entry) => entry.entrypoint)?.entrypoint,
    isModel: entries.some((entry) => entry.model_solution === 'true'),
  };
}
