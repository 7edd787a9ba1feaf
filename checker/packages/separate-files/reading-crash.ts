/** Students' interactors seldom check what they read, so a bad solution can make one crash. */
import type { DialogueEnd } from '../../judging/protocol/program-interactor.js';

export const CRASH_CAUSES = {
  silence: 'the solution stopped before the conversation was over',
  'bad-line': 'the solution printed a line that the interactor cannot read',
};

const READS_THE_SOLUTION = /\binput\(\)|\bstdin\b/;
const READING_ERROR = /^(ValueError|IndexError|StopIteration)\b/;

/** The error of a Python or Java trace. For Python, also the lines of source that led to it. */
function partsOf(trace: string): { error: string; sources: string[] } {
  const lines = trace.trimEnd().split('\n');
  const java = /^Exception in thread "[^"]*" (?:\w+\.)*(.*)/m.exec(trace)?.[1];
  const sources = lines.filter((line, index) => /^ {4}\S/.test(line) && lines[index - 1]?.startsWith('  File '));
  return { error: java ?? lines.at(-1)!, sources };
}

/** Whether the error is what a line of so many tokens would cause. */
function fitsTokenCount(error: string, source: string, count: number): boolean {
  const tooFew = /^ValueError: not enough values to unpack .* got (\d+)/.exec(error);
  if (tooFew) return count === Number(tooFew[1]);
  const tooMany = /^ValueError: too many values to unpack \(expected (\d+)/.exec(error);
  if (tooMany) return count > Number(tooMany[1]);
  // Tokens are taken in their order, so a short line fails at the first one that it lacks.
  return error.startsWith('IndexError') && new RegExp(`(?<!argv)\\[${count}\\]`).test(source);
}

/**
 * What the solution did to cause the crash, if the trace and the dialogue together make that plain.
 * An interactor that has said nothing may have died on its own input file, so more evidence is needed then.
 */
export function causeInSolution(trace: string, dialogue: DialogueEnd): 'silence' | 'bad-line' | undefined {
  const { error, sources } = partsOf(trace);
  const { heardLines, hasSpoken, isCutOff } = dialogue;
  const source = sources.at(-1) ?? '';
  const tokensOf = (line: string): string[] => line.split(/\s+/).filter(Boolean);
  const quoted = /^(?:ValueError|NumberFormatException).*: b?['"](.*?)(?:\\r)?(?:\\n)?['"]$/.exec(error)?.[1]?.trim();
  if (quoted)
    return heardLines.some((line) => [line.trim(), ...tokensOf(line)].includes(quoted)) ? 'bad-line' : undefined;
  if (error.startsWith('EOFError')) return isCutOff ? 'silence' : undefined;

  const isReading = READING_ERROR.test(error) && READS_THE_SOLUTION.test(source);
  if (!hasSpoken && !isReading) return undefined;
  const fits = (count: number): boolean => (quoted === '' ? count === 0 : fitsTokenCount(error, source, count));
  const last = heardLines.at(-1);
  if (last !== undefined && (error.startsWith('InputMismatchException') || fits(tokensOf(last).length)))
    return 'bad-line';
  return isCutOff && (fits(0) || /^(NoSuchElementException|StopIteration)/.test(error)) ? 'silence' : undefined;
}
