/** Where the rules for a submission come from: its folder, submissions.yaml and DOMjudge's comment. */
import picomatch from 'picomatch';
import { z } from 'zod';
import { FORMAT_VERDICTS, USUAL_RULES, type TestRule } from '../description/verdicts.js';
import { domjudgeTerms, followsDomjudge } from './domjudge.js';
import { covers, type Rule } from './expectations.js';
import type { PackageFolder } from './folder.js';
import type { Metadata } from './metadata.js';
import { number, readYaml, truth, words } from './yaml.js';

export const RULES_FILE = 'submissions/submissions.yaml';

export const LEGACY_RULES = new Map<string, TestRule>([
  ...USUAL_RULES,
  ['time_limit_exceeded', { permitted: ['AC', 'WA', 'TLE'], required: ['TLE'] }],
  ['run_time_error', { permitted: FORMAT_VERDICTS, required: ['RTE'] }],
]);
const LEGACY_FOLDERS = new Map<string, Rule>([...LEGACY_RULES, ['partially_accepted', { isShortOfBest: true }]]);

const verdicts = words.pipe(z.array(z.enum(FORMAT_VERDICTS)));
const RULE = z
  .strictObject({
    permitted: verdicts,
    required: verdicts,
    score: z.union(
      [number.transform((score) => [score, score] as const), z.tuple([number, number])],
      'expected one number, or a list of two',
    ),
    message: z.string(),
    use_for_time_limit: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['false', 'true', 'lower', 'upper'])),
  })
  .partial();
const ABOUT = { language: z.string(), entrypoint: z.string(), authors: z.unknown(), model_solution: truth };
const ENTRY = RULE.extend(ABOUT).partial().catchall(RULE);

export type RulesFile = Record<string, z.infer<typeof ENTRY>>;

export interface Terms {
  readonly rules: readonly Rule[];
  readonly language?: string;
  readonly entry?: string;
  readonly isModel: boolean;
  /** Whether it is filed as a right solution. */
  readonly isAccepted: boolean;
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

const concerns = (glob: string, name: string): boolean =>
  [name.split('/')[0]!, name].some((path) => scopeOf(glob).matches(path));

/** The format defines `lower` and `upper` by these verdicts. */
function withTimeBound(rule: Rule): Rule[] {
  const { use_for_time_limit: use, scope } = rule;
  if (use === 'lower') return [rule, { scope, permitted: ['AC', 'WA', 'RTE'] }];
  return use === 'upper' ? [rule, { scope, required: ['TLE'] }] : [rule];
}

/** An entry's own rule, and then those for its tests and groups. */
function rulesIn(entry: RulesFile[string], usual: Rule = {}): Rule[] {
  const inner = Object.entries(entry).filter(([key]) => !(key in RULE.shape || key in ABOUT));
  const own = Object.fromEntries(Object.entries(entry).filter(([key]) => key in RULE.shape)) as Rule;
  return [{ ...usual, ...own }, ...inner.map(([key, rule]) => ({ ...(rule as Rule), scope: scopeOf(key) }))].flatMap(
    withTimeBound,
  );
}

export const phrasesIn = (file: RulesFile): string[] => [
  ...new Set(Object.values(file).flatMap((entry) => rulesIn(entry).flatMap(({ message }) => message || []))),
];

/** A misspelt pattern would otherwise be a rule that always holds. `names` are paths under submissions/. */
export function noteUnmatchedPatterns(
  folder: PackageFolder,
  file: RulesFile,
  names: readonly string[],
  tests: readonly string[],
): void {
  for (const [glob, entry] of Object.entries(file)) {
    if (!names.some((name) => concerns(glob, name)))
      folder.notes.add(`${RULES_FILE}: "${glob}" matches no submission.`);
    for (const rule of rulesIn(entry).filter((one) => one.scope && !tests.some((test) => covers(one, test))))
      folder.notes.add(`${RULES_FILE}: "${rule.scope!.glob}" matches no test or group.`);
  }
}

/** What is expected of a submission before submissions.yaml is applied. */
function usualRule(
  folder: PackageFolder,
  { isLegacy, domjudgeSign }: Metadata,
  name: string,
  category: string,
): Rule | undefined {
  const path = `submissions/${name}`;
  const { byFolder, byTag, score } = domjudgeTerms(folder, path, category);
  const asksOnlyFirstFailure = domjudgeSign !== undefined && byFolder !== undefined && !byFolder.includes('AC');
  if (asksOnlyFirstFailure)
    folder.notes.add(`Only a submission's first failure must match its folder. ${followsDomjudge(domjudgeSign)}`);
  const standard = asksOnlyFirstFailure
    ? undefined
    : (isLegacy ? LEGACY_FOLDERS : USUAL_RULES).get(byFolder?.includes('AC') ? 'accepted' : category);
  const disagree = byFolder && byTag && byFolder.some((verdict) => !byTag.includes(verdict));
  const isTagFirst = isLegacy || !standard;
  if (disagree)
    folder.notes.add(
      `${path}: its tag and its folder expect different results. ${isTagFirst ? 'The tag counts, as in DOMjudge' : 'The folder counts'}.`,
    );
  const followsTag = byTag && (!byFolder || (disagree && isTagFirst));
  const rule = followsTag ? { overall: byTag } : (standard ?? (byFolder && { overall: byFolder }));
  return score ? { ...rule, score } : rule;
}

/** `name` is the submission's path under submissions/. */
export function termsFor(folder: PackageFolder, file: RulesFile, metadata: Metadata, name: string): Terms {
  const category = name.split('/')[0]!;
  const matching = Object.entries(file).filter(([glob]) => concerns(glob, name));
  const usual = usualRule(folder, metadata, name, category);
  const stated = matching.flatMap(([glob, entry]) => rulesIn(entry, glob === category ? usual : undefined));
  const rules = matching.some(([glob]) => glob === category) ? stated : [usual ?? {}, ...stated];
  if (rules.every((rule) => Object.keys(rule).length === 0))
    folder.notes.add(`submissions/${name} has no expected verdict: neither its folder nor ${RULES_FILE} gives a rule.`);
  const entries = matching.map(([, entry]) => entry);
  return {
    rules,
    language: entries.findLast((entry) => entry.language)?.language,
    entry: entries.findLast((entry) => entry.entrypoint)?.entrypoint,
    isModel: entries.some((entry) => entry.model_solution),
    isAccepted: /^(accepted|correct)$/i.test(category) && (usual?.overall?.join() ?? 'AC') === 'AC',
  };
}
