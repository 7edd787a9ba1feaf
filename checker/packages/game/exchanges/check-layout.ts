import { Reader } from '../../../../problem/reader.js';
import { quote } from '../../../../problem/text.js';
import type { OutputCheck } from '../../../judging/package.js';

/** Requires: the output's tokens are those of the clean answers. Only their lines may differ. */
export function checkLayout(output: string, cleanAnswers: readonly string[], noun: string): OutputCheck {
  const actual = new Reader(output, 'output');
  let linesBefore = 0;
  for (const [caseIndex, answer] of cleanAnswers.entries()) {
    const clean = new Reader(answer, 'output');
    while (!clean.atEnd()) {
      const token = clean.word('a token');
      actual.word('a token');
      const wanted = linesBefore + clean.line;
      if (actual.line === wanted) continue;
      const missesEmptyLine =
        clean.line === 1 && actual.line === wanted - 1 && cleanAnswers[caseIndex - 1]?.endsWith('\n\n');
      const hint = missesEmptyLine ? `: an empty line must follow ${cleanAnswers[caseIndex - 1]!.trim()}` : '';
      const message = `output line ${actual.line}: ${quote(token)}, for ${noun} ${caseIndex + 1}, belongs on line ${wanted}${hint}`;
      return { verdict: 'PE', message, caseIndex };
    }
    linesBefore += clean.upcomingLine - 1;
  }
  return { verdict: 'AC' };
}
