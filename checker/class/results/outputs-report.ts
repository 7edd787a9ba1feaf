/** The result of each file in an output-only task: a line with its mark, and under it the checker's message, indented. */
import { asPercent, noOutputFile, type Package, type TestVerdict } from '../../judging/package.js';

const INDENT = '  ';

function linesOn(file: string, { verdict, share, message }: TestVerdict): string[] {
  if (message.startsWith(noOutputFile(file))) return [`${file}: not sent`];
  const mark = `${file}: ${verdict}${share === undefined ? '' : `, ${asPercent(share)} of its points`}`;
  return [mark, ...message.split('\n').flatMap((line) => (line ? INDENT + line : []))];
}

export function reportOnOutputs({ manifest: { outputFileOf } }: Package, results: readonly TestVerdict[]): string {
  const parts = results.flatMap((result) => {
    const file = outputFileOf?.get(result.name);
    return file === undefined ? [] : linesOn(file, result).join('\n');
  });
  // Subtasks may share an input.
  return [...new Set(parts)].join('\n');
}

/** A checker's message may quote the answer. */
export const withoutMessages = (report: string): string =>
  report
    .split('\n')
    .filter((line) => !line.startsWith(INDENT))
    .join('\n');
