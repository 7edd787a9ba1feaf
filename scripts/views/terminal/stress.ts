import type { Cases } from '../../../checker/package.js';
import type { Coverage } from '../../../checker/stress/coverage.js';
import type { Counterexample, Shrinkage } from '../../../checker/stress/stress.js';
import { abridge, counted, formatAmount } from '../../../problem/text.js';
import { indented } from './layout.js';
import { printable } from './printable.js';
import { paint, paintVerdict } from './style.js';

const MAX_LINES = 12;
const MAX_LINE_LENGTH = 240;

const SHRINKAGE: Readonly<Record<Shrinkage, string>> = {
  smallest: 'No smaller input fails.',
  shrunk: 'No step that was tried makes it smaller.',
  'more-seeds':
    'It is the smallest that the generator gave: with a validator (--validator) it would be shrunk further.',
  'cut-short': 'Shrinking was cut short, so a smaller input may fail too.',
  none: 'It is not shrunk: that takes a validator (--validator).',
};

const FLAKY =
  'The failure is flaky: the same input did not fail in the same way again. Look for uninitialised memory, a bad index ' +
  '(--sanitize finds those), randomness, or a time near the limit.';

/** "every board up to 15 cells, and 210,000 larger ones" */
export function describeCoverage(coverage: Coverage, cases: Cases | undefined, isWhole: boolean): string {
  if (!cases) return counted(coverage.runs, 'input');
  const { completeUpTo } = coverage;
  const larger = completeUpTo === undefined ? coverage.cases : coverage.casesLargerThan(completeUpTo);
  if (!isWhole || larger === coverage.cases) return counted(coverage.cases, cases.noun);
  const every = [`every ${cases.noun} up to ${formatAmount(completeUpTo!)} ${cases.unit}`, cases.enumerationScope]
    .filter(Boolean)
    .join(' ');
  return larger === 0 ? every : `${every}, and ${counted(larger, 'larger one')}`;
}

function block(title: string, bytes: Uint8Array): string[] {
  const all = Buffer.from(bytes).toString().replace(/\n$/, '').split('\n');
  const shown = all
    .slice(0, MAX_LINES)
    .map((line) => `  ${printable(abridge(line.trimEnd(), MAX_LINE_LENGTH))}`.trimEnd());
  if (all.length > MAX_LINES) shown.push(`  (${counted(all.length - MAX_LINES, 'more line')})`);
  return [paint('bold', title), ...(bytes.length === 0 ? ['  (nothing)'] : shown)];
}

export function counterexampleView(solution: string, found: Counterexample): string[] {
  return [
    `${paint('bold', printable(solution))} gets ${paintVerdict(found.verdict)} on this input. ${found.flaky ? FLAKY : SHRINKAGE[found.shrinkage]}`,
    '',
    ...block('Input', found.data.input),
    ...block('Expected', found.data.answer),
    ...block('Your output', found.run.output),
    paint('bold', 'Why'),
    ...indented(printable(found.message)),
    ...(found.working.length > 0 ? [paint('bold', 'Working'), ...indented(found.working.join('\n'))] : []),
  ];
}
