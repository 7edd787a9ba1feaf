/** testdata.yaml, test_group.yaml and a test's own YAML file, under one set of names. */
import { z } from 'zod';
import type { PackageFolder } from './folder.js';
import { noteUnknownKeys, number, readYaml, words } from './yaml.js';

const inputArgs = z.union([words, z.record(z.string(), words)], 'expected arguments, or some for each validator');
const maxScore = z.union([number, z.literal('unbounded').transform(() => Infinity)], 'expected a number or unbounded');
const aggregation = z.enum(['pass-fail', 'sum', 'min']);

const FILE = z.looseObject({
  args: words.optional(),
  input_validator_args: inputArgs.optional(),
  input_validator_flags: inputArgs.optional(),
  output_validator_args: words.optional(),
  output_validator_flags: words.optional(),
  on_reject: z.enum(['break', 'continue']).optional(),
  grading: z.enum(['default', 'custom']).optional(),
  grader_flags: words.optional(),
  accept_score: number.optional(),
  reject_score: number.optional(),
  range: words.optional(),
  max_score: maxScore.optional(),
  score_aggregation: aggregation.optional(),
  require_pass: words.optional(),
  // The spelling of the 2023-07 draft.
  scoring: z.object({ score: maxScore, aggregation, require_pass: words }).partial().optional(),
});
const UNUSED_KEYS = [
  ...['full_feedback', 'hint', 'description', 'input_visualizer_args', 'output_visualizer_args'],
  ...['static_validation_score', 'static_validator_args'],
];

/** What is handed down, key by key, from a folder to all that it holds. */
export interface Settings {
  readonly args?: readonly string[];
  readonly inputArgs?: string[] | Readonly<Record<string, string[]>>;
  readonly outputArgs?: readonly string[];
  readonly onReject?: 'break' | 'continue';
  readonly graderFlags?: readonly string[];
  readonly acceptScore?: number;
  readonly rejectScore?: number;
  readonly range?: readonly string[];
}

/** How a group is scored since 2023-07. It holds for that group alone. */
export interface GroupScoring {
  readonly maxScore?: number;
  readonly aggregation?: 'pass-fail' | 'sum' | 'min';
  readonly requirePass?: readonly string[];
}

const stated = <Value extends object>(value: Value): Value =>
  Object.fromEntries(Object.entries(value).filter(([, given]) => given !== undefined)) as Value;

export function readSettings(
  folder: PackageFolder,
  name: string | undefined,
  inherited: Settings,
): { settings: Settings; scoring: GroupScoring } {
  if (name === undefined || !folder.has(name)) return { settings: inherited, scoring: {} };
  const file = readYaml(folder, name, FILE);
  noteUnknownKeys(folder, name, file, [...Object.keys(FILE.shape), ...UNUSED_KEYS]);
  if (file.grading === 'custom') folder.obstacles.add(`custom graders are not supported (${name})`);
  const own = stated({
    args: file.args,
    inputArgs: file.input_validator_args ?? file.input_validator_flags,
    outputArgs: file.output_validator_args ?? file.output_validator_flags,
    onReject: file.on_reject,
    graderFlags: file.grader_flags,
    acceptScore: file.accept_score,
    rejectScore: file.reject_score,
    range: file.range,
  });
  const scoring = stated({
    maxScore: file.max_score ?? file.scoring?.score,
    aggregation: file.score_aggregation ?? file.scoring?.aggregation,
    requirePass: file.require_pass ?? file.scoring?.require_pass,
  });
  return { settings: { ...inherited, ...own }, scoring };
}
