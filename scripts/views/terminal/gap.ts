import { basename } from 'node:path';
import { isOutOfTimeOrMemory, type Gap } from '../../../checker/search/gap/gap.js';
import { curveOf, headline, largestSolved, methodsOf, uncheckedRemarks, whatStopped } from '../gap-words.js';
import { chart } from './chart.js';
import { indented, paragraph, table } from './layout.js';
import { printable } from './printable.js';
import { paint, type TextStyle } from './style.js';

const COLOURS: readonly TextStyle[] = ['green', 'yellow', 'red', 'cyan', 'magenta', 'blue'];

/** A letter of each solution's name that no other has taken, so that the chart reads without colour. */
function marksFor(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name, index) => {
    const initials = basename(name)
      .split(/\W/)
      .map((word) => word.charAt(0))
      .join('');
    const letter = [...`${initials}${name}0123456789`].find((one) => /\w/.test(one) && !taken.has(one)) ?? '*';
    taken.add(letter);
    return paint(COLOURS[index % COLOURS.length]!, letter);
  });
}

export function gapView(gap: Gap): string[] {
  const marks = marksFor(gap.results.map((result) => result.solution));
  const series = gap.results.map((result, index) => ({ mark: marks[index]!, points: curveOf(result) }));
  const rows = gap.results.map((result, index) => [
    `${marks[index]} ${printable(result.solution)}`,
    largestSolved(gap, result),
    whatStopped(result),
  ]);
  const faults = gap.results.filter(({ verdict }) => verdict !== 'AC' && !isOutOfTimeOrMemory(verdict));
  const methods = methodsOf(gap).flatMap(({ name, does }) =>
    paragraph(printable(`${name}: ${does}`), 76).map((line, index) => `${index === 0 ? '  ' : '    '}${line}`),
  );
  return [
    ...paragraph(printable(headline(gap))).map((line) => paint('bold', line)),
    ...(methods.length > 0 ? ['', ...methods] : []),
    '',
    `Time against ${gap.unit} (inputs of the family "${gap.family}", log scales)`,
    ...chart(series, gap.timeLimitSeconds * 1000),
    ...table(['  solution', `largest in ${gap.timeLimitSeconds} s`, 'how it ended'], rows),
    ...uncheckedRemarks(gap).map(printable),
    ...faults.flatMap((result) => [
      '',
      printable(`${result.solution}: ${whatStopped(result)}`),
      ...indented(printable(result.message)),
    ]),
  ];
}
