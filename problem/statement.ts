import { limitLabel, limitRange } from './limits.js';
import type { Problem, Sample } from './problem.js';
import { capitalise } from './text.js';

/** The subtasks as a Markdown table, from the very limits that the validator applies. */
export function subtaskTable<Position, Move>({ subtasks, caseFormat }: Problem<Position, Move>): string {
  const labels = [...new Set(subtasks.flatMap((subtask) => subtask.limits.map(limitLabel)))];
  const rows = [
    ['Subtask', ...subtasks.map((subtask) => `\`${subtask.name}\``)],
    ['Points', ...subtasks.map((subtask) => String(subtask.points))],
    [
      `${capitalise(caseFormat.noun)}s in a file`,
      ...subtasks.map(({ maxCases }) => (maxCases === 1 ? '1' : limitRange({ min: 1, max: maxCases }))),
    ],
    ...labels.map((label) => [
      // A letter of the statement keeps its case.
      /^\S\S/.test(label) ? capitalise(label) : label,
      ...subtasks.map(({ limits }) => {
        const limit = limits.find((candidate) => limitLabel(candidate) === label);
        return limit ? limitRange(limit) : '-';
      }),
    ]),
    ...(subtasks.some(({ condition }) => condition)
      ? [['Also', ...subtasks.map(({ condition }) => (condition ? `\`${condition.text}\`` : '-'))]]
      : []),
  ];
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const divider = widths.map((width) => '-'.repeat(width));
  const line = (row: string[]): string => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`;
  return rows.toSpliced(1, 0, divider).map(line).join('\n');
}

export interface StatementParts {
  readonly title: string;
  /** The text of statement.md. */
  readonly prose: string;
  readonly timeLimitSeconds: number;
  readonly memoryLimitMiB: number;
  /** A sample's output is then the whole dialogue. */
  readonly isInteractive: boolean;
  readonly subtaskTable: string;
  readonly samples: readonly (Sample & { readonly output: string })[];
}

const DIALOGUE = 'You read the lines marked `<`, and print those marked `>`';

const listing = (title: string, text: string): string => `${title}:\n\n\`\`\`\n${text}\`\`\``;

export function writeStatement(parts: StatementParts): string {
  const samples = parts.samples.flatMap(({ input, output, note }, index) => [
    `## Sample ${index + 1}`,
    ...(parts.isInteractive ? [listing(DIALOGUE, output)] : [listing('Input', input), listing('Output', output)]),
    note,
  ]);
  const sections = [
    `# ${parts.title}`,
    parts.prose.trim(),
    '## Limits',
    `Each test allows ${parts.timeLimitSeconds} s of CPU time and ${parts.memoryLimitMiB} MiB of memory.`,
    parts.subtaskTable,
    ...samples,
  ];
  return `${sections.join('\n\n')}\n`;
}

/** For a contest system, which adds the title, the time limit and the samples itself. */
export function writeStatementBody({ prose, subtaskTable, samples }: StatementParts): string {
  const notes = samples.flatMap(({ note }, index) => (note.trim() === '' ? [] : [`**Sample ${index + 1}.** ${note}`]));
  const sections = [prose.trim(), '## Limits', subtaskTable, ...(notes.length > 0 ? ['## Notes', ...notes] : [])];
  return `${sections.join('\n\n')}\n`;
}
