/** problem.yaml in all its versions, and DOMjudge's files beside it. */
import { z } from 'zod';
import type { Limits } from '../package.js';
import { Refusal } from '../refusal.js';
import type { PackageFolder } from './folder.js';
import { DOMJUDGE_INI, MANIFEST } from './recognise.js';
import { amount, noteUnknownKeys, readYaml, words } from './yaml.js';

const seconds = amount(3600);
const mebibytes = amount(1 << 20).transform(Math.ceil);
const factor = amount(1000);
const wordsOf = (...known: string[]): z.ZodType<string[]> =>
  words.refine((given) => given.every((word) => known.includes(word)), `expected some of ${known.join(', ')}`);

const LIMITS = z.looseObject({
  time_limit: seconds.optional(),
  time_resolution: seconds.default(1),
  time_multiplier: factor.default(5),
  time_safety_margin: factor.default(2),
  time_multipliers: z
    .object({ ac_to_time_limit: factor.default(2), time_limit_to_tle: factor.default(1.5) })
    .prefault({}),
  memory: mebibytes.default(2048),
  output: amount(1024).default(8),
  validation_time: seconds.default(60),
  validation_memory: mebibytes.default(2048),
  validation_output: amount(1024).default(8),
});
const UNUSED_LIMITS = ['code', 'compilation_time', 'compilation_memory', 'validation_passes'];

const PROBLEM = z.looseObject({
  problem_format_version: z.enum(['legacy', 'legacy-icpc', '2023-07-draft', '2023-07', '2025-09']).default('legacy'),
  name: z.union([z.string(), z.record(z.string(), z.string())], 'expected a name, or one for each language').optional(),
  type: wordsOf('pass-fail', 'scoring', 'interactive', 'multi-pass', 'submit-answer').default([]),
  validation: wordsOf('default', 'custom', 'interactive', 'score', 'multi-pass').default([]),
  validator_flags: words.default([]),
  grading: z.object({ objective: z.enum(['min', 'max']).optional() }).optional(),
  scoring: z.object({ objective: z.enum(['min', 'max']).optional() }).optional(),
  constants: z.record(z.string(), z.unknown()).default({}),
  limits: LIMITS.prefault({}),
});
const UNUSED_KEYS = [
  ...['uuid', 'version', 'author', 'credits', 'source', 'source_url', 'license', 'rights_owner', 'keywords'],
  ...['languages', 'allow_file_writing', 'embargo_until'],
];

export interface Manifest {
  readonly isLegacy: boolean;
  readonly title: string;
  readonly isScored: boolean;
  readonly isMinimised: boolean;
  readonly isInteractive: boolean;
  /** A legacy package has to ask for its output validator, and for the scores that this gives. */
  readonly asksForValidator: boolean;
  readonly asksForScores: boolean;
  readonly validatorFlags: readonly string[];
  readonly statedSeconds?: number;
  readonly resolutionSeconds: number;
  readonly timeMargins: { readonly accepted: number; readonly tooSlow: number };
  readonly limits: Omit<Limits, 'timeSeconds'>;
  readonly validatorLimits: Limits;
}

function readIni(folder: PackageFolder): Map<string, string> {
  const pairs = (folder.text(DOMJUDGE_INI) ?? '').matchAll(/^[ \t]*([\w-]+)[ \t]*=(.*)$/gm);
  return new Map([...pairs].map(([, key, value]) => [key!, value!.trim().replace(/^(["'])(.*)\1(\s*;.*)?$/, '$2')]));
}

function statedSeconds(folder: PackageFolder, inYaml?: number, inIni?: string): number | undefined {
  const texts = {
    [MANIFEST]: inYaml?.toString(),
    '.timelimit': folder.text('.timelimit')?.trim(),
    [DOMJUDGE_INI]: inIni,
  };
  const stated = Object.entries(texts).flatMap(([name, text]) => {
    if (!text) return [];
    const { data: value } = seconds.safeParse(text);
    if (value === undefined) throw folder.fault(name, `the time limit must be seconds, up to 3600, not "${text}"`);
    return [{ name, value }];
  });
  const [first] = stated;
  for (const other of stated.filter(({ value }) => value !== first!.value))
    folder.notes.add(
      `The time limit is the ${first!.value} s of ${first!.name}, not the ${other.value} s of ${other.name}.`,
    );
  return first?.value;
}

export function readManifest(folder: PackageFolder): Manifest {
  const problem = readYaml(folder, MANIFEST, PROBLEM);
  const { name, limits } = problem;
  noteUnknownKeys(folder, MANIFEST, problem, [...Object.keys(PROBLEM.shape), ...UNUSED_KEYS]);
  noteUnknownKeys(folder, `${MANIFEST}, limits`, limits, [...Object.keys(LIMITS.shape), ...UNUSED_LIMITS]);
  if (Object.keys(problem.constants).length > 0)
    throw new Refusal(`${folder.place} cannot be used: constants in ${MANIFEST} are not supported`);

  const kinds = [...problem.type, ...problem.validation];
  for (const kind of ['multi-pass', 'submit-answer'].filter((one) => kinds.includes(one)))
    folder.obstacles.add(`${kind} problems are not supported`);
  const ini = readIni(folder);
  const asksForValidator = kinds.includes('custom') || kinds.includes('interactive');
  for (const key of ['special_run', 'special_compare'].filter((one) => ini.get(one) && !asksForValidator))
    folder.obstacles.add(`${key} in ${DOMJUDGE_INI} names a program that only its DOMjudge server has`);

  const isLegacy = problem.problem_format_version.startsWith('legacy');
  const { ac_to_time_limit: accepted, time_limit_to_tle: tooSlow } = limits.time_multipliers;
  return {
    isLegacy,
    title: (typeof name === 'object' ? (name.en ?? Object.values(name)[0]) : name) ?? ini.get('name') ?? folder.id,
    isScored: kinds.includes('scoring'),
    isMinimised: (problem.grading ?? problem.scoring)?.objective === 'min',
    isInteractive: kinds.includes('interactive'),
    asksForValidator,
    asksForScores: kinds.includes('score'),
    validatorFlags: problem.validator_flags,
    statedSeconds: statedSeconds(folder, limits.time_limit, ini.get('timelimit')),
    resolutionSeconds: limits.time_resolution,
    timeMargins: isLegacy
      ? { accepted: limits.time_multiplier, tooSlow: limits.time_safety_margin }
      : { accepted, tooSlow },
    limits: { memoryMiB: limits.memory, outputMiB: limits.output },
    validatorLimits: {
      timeSeconds: limits.validation_time,
      memoryMiB: limits.validation_memory,
      outputMiB: limits.validation_output,
    },
  };
}
