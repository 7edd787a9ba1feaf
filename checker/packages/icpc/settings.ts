/** testdata.yaml, test_group.yaml and a test's own YAML file, under one set of names. */
import { parse } from 'node:path';
import { z } from 'zod';
import { NUMBER } from '../../judging/compare/tokens.js';
import type { Constants } from './constants.js';
import type { PackageFolder } from './folder.js';
import { noteIgnoredKeys, noteUnknownKeys, number, readYaml, words } from './yaml.js';

const validatorArgs = z.union(
  [words, z.record(z.string(), words)],
  'expected arguments, or arguments for each validator by its name',
);
const maxScore = z
  .union([number, z.literal('unbounded').transform(() => Infinity)], 'expected a number or unbounded')
  .refine((score) => score >= 0, 'expected a number that is 0 or more');
const boundOf = (word: string): number =>
  NUMBER.test(word) ? Number(word) : Number(/^[+-]?inf$/i.test(word) ? word.replace(/inf/i, 'Infinity') : NaN);
const range = words
  .transform((bounds) => bounds.map(boundOf))
  .refine((bounds) => bounds.length === 2 && bounds[0]! <= bounds[1]!, 'expected two numbers, the lower one first');
const aggregation = z.enum(['pass-fail', 'sum', 'min']);
/** The spelling of the 2023-07 draft. */
const DRAFT_SCORING = z.looseObject({ score: maxScore, aggregation, require_pass: words, 'require-pass': words });

const FILE = z.looseObject({
  args: words.optional(),
  input_validator_args: validatorArgs.optional(),
  input_validator_flags: validatorArgs.optional(),
  output_validator_args: words.optional(),
  output_validator_flags: validatorArgs.optional(),
  on_reject: z.enum(['break', 'continue']).optional(),
  grading: z.enum(['default', 'custom']).optional(),
  grader_flags: words.optional(),
  accept_score: number.optional(),
  reject_score: number.optional(),
  range: range.optional(),
  max_score: maxScore.optional(),
  score_aggregation: aggregation.optional(),
  require_pass: words.optional(),
  scoring: DRAFT_SCORING.partial().optional(),
});
const FOR_PEOPLE = ['full_feedback', 'hint', 'description', 'input_visualizer_args', 'output_visualizer_args'];
const STATIC_KEYS = ['static_validation_score', 'static_validator_args'];
/** The keys that only the legacy grader reads, and those that only the versions since 2023-07 read. */
export const GRADER_KEYS = ['grader_flags', 'accept_score', 'reject_score', 'range'];
export const GROUP_KEYS = ['max_score', 'score_aggregation', 'require_pass', 'scoring'];

/** For all validators alike, or by the validator's name. */
export type ValidatorArgs = string[] | Readonly<Record<string, string[]>>;

/** These have one spelling in all versions. */
type KeptKey = 'args' | 'on_reject' | 'grader_flags' | 'accept_score' | 'reject_score' | 'range';

/** The tests and folders in a folder inherit these, key by key. */
export interface Settings extends Pick<z.infer<typeof FILE>, KeptKey> {
  readonly inputArgs?: ValidatorArgs;
  readonly outputArgs?: ValidatorArgs;
}

/** How a group is scored since 2023-07. It holds for that group alone. */
export interface GroupScoring {
  readonly maxScore?: number;
  readonly aggregation?: 'pass-fail' | 'sum' | 'min';
  readonly requirePass?: readonly string[];
}

const stated = <Value extends object>(value: Value): Value =>
  Object.fromEntries(Object.entries(value).filter(([, given]) => given !== undefined)) as Value;

export interface SettingsFile {
  readonly name: string;
  readonly keys: readonly string[];
  readonly own: Settings;
  readonly scoring: GroupScoring;
}

/** The legacy format has the form { name: VALIDATOR, flags: ARGUMENTS } too. With no name, the flags are for all. */
function byValidator(args: ValidatorArgs): { forAll?: string[]; named: Map<string, string[]> } {
  if (Array.isArray(args)) return { forAll: args, named: new Map() };
  const { name, flags, ...others } = args;
  const named = new Map([...Object.entries(others), ...(name ?? []).map((one) => [one, flags ?? []] as const)]);
  return { forAll: name ? undefined : flags, named };
}

const namesOf = (validator: string): string[] => [parse(validator).base, parse(validator).name];

/** `validator` is its path in the package. */
export function argsFor(validator: string, args: ValidatorArgs = []): string[] {
  const { forAll = [], named } = byValidator(args);
  return (
    namesOf(validator)
      .map((name) => named.get(name))
      .find(Boolean) ?? forAll
  );
}

export function noteUnknownValidators(
  folder: PackageFolder,
  validators: readonly string[],
  allArgs: readonly (ValidatorArgs | undefined)[],
): void {
  const known = validators.flatMap(namesOf);
  for (const args of new Set(allArgs))
    for (const name of [...byValidator(args ?? []).named.keys()].filter((one) => !known.includes(one)))
      folder.notes.add(`The arguments for the validator "${name}" are ignored: no validator has that name.`);
}

export function readSettings(folder: PackageFolder, name: string, constants?: Constants): SettingsFile {
  const file = readYaml(folder, name, FILE, constants);
  const keys = Object.keys(file);
  noteUnknownKeys(folder, name, file, [...Object.keys(FILE.shape), ...FOR_PEOPLE, ...STATIC_KEYS]);
  noteUnknownKeys(folder, `${name}, scoring`, file.scoring ?? {}, Object.keys(DRAFT_SCORING.shape));
  for (const kind of ['input', 'output'].filter((one) => keys.includes(`${one}_validator_args`)))
    if (keys.includes(`${kind}_validator_flags`))
      noteIgnoredKeys(folder, name, [`${kind}_validator_flags`], `${kind}_validator_args replaces it`);
  if (keys.some((key) => STATIC_KEYS.includes(key))) folder.obstacles.add('static validators are not supported');
  if (file.grading === 'custom') folder.obstacles.add(`custom graders are not supported (${name})`);
  const own = stated({
    ...file,
    inputArgs: file.input_validator_args ?? file.input_validator_flags,
    outputArgs: file.output_validator_args ?? file.output_validator_flags,
  });
  const scoring = stated({
    maxScore: file.max_score ?? file.scoring?.score,
    aggregation: file.score_aggregation ?? file.scoring?.aggregation,
    requirePass: file.require_pass ?? file.scoring?.require_pass ?? file.scoring?.['require-pass'],
  });
  return { name, keys, own, scoring };
}
