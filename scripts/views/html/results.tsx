/** @jsxRuntime automatic @jsxImportSource preact */
/** The table of scores and the feedback on one solution, for `camp` and `serve` alike. */
import type { ComponentChildren, JSX } from 'preact';
import { TEXTS, type Assessment, type KeptFailure } from '../../../checker/class/results/assessment.js';
import { rounded, type Ranked } from '../../../checker/class/scores/ranks.js';
import type { DayScores, StudentScores } from '../../../checker/class/scores/scoreboard.js';
import type { Mark } from '../../../checker/class/scores/scoring.js';
import type { Totals } from '../../../checker/class/scores/totals.js';
import type { Verdict } from '../../../problem/verdict.js';
import { cellText, dayText } from '../camp.js';
import { printable } from '../terminal/printable.js';
import { TableHead } from './page.js';

const TITLES = { input: 'Input', expected: 'Expected', actual: 'Your output' };
const SHRINKAGE: Readonly<Record<KeptFailure['shrinkage'], string>> = {
  smallest: 'No smaller input fails.',
  shrunk: 'The judge made it as small as it could.',
  'more-seeds': 'It is the smallest one that the judge found.',
  'cut-short': 'The judge ran out of time while making it smaller, so a smaller input may fail too.',
  none: 'The judge did not try to make it smaller.',
};

export const VERDICT_WORDS: Readonly<Record<Verdict, string>> = {
  AC: 'Accepted',
  WA: 'Wrong answer',
  PE: 'Wrong output format',
  TLE: 'Too slow',
  MLE: 'Too much memory',
  OLE: 'Too much output',
  RE: 'Crashed',
  CE: 'Does not compile',
  JE: 'The judge failed',
};
export const PARTLY_RIGHT = 'Partly right';
export const JUDGE_FAILED = 'The judge could not finish. This is not your fault, and it will try again.';

export const toneOf = (best?: Mark): string =>
  !best || best.verdict === 'JE' ? '' : best.verdict === 'AC' ? 'passed' : best.score > 0 ? 'partial' : 'failed';

interface RowOptions {
  /** Where a name leads. */
  readonly linkOf?: (student: string) => string | undefined;
  /** The student who is looking, whose row is marked. */
  readonly own?: string;
}

interface RankTableProps<Row> extends RowOptions {
  /** Those of the sum and of its parts. */
  readonly titles: readonly string[];
  readonly rows: readonly Row[];
  readonly partsOf: (row: Row) => JSX.Element[];
}

function RankTable<Row extends Ranked>({ titles, rows, partsOf, linkOf, own }: RankTableProps<Row>): JSX.Element {
  const [sum, ...parts] = titles.map(printable);
  const hasPenalty = rows[0]?.penalty !== undefined;
  return (
    <table class="scores">
      <TableHead titles={['Rank', 'Student', sum!, hasPenalty && 'Penalty', ...parts]} />
      <tbody>
        {rows.map((row) => (
          <tr aria-current={row.name === own || undefined}>
            <td>{row.rank}</td>
            <td>{linkOf ? <a href={linkOf(row.name)}>{printable(row.name)}</a> : printable(row.name)}</td>
            <td>
              <strong>{rounded(row.score)}</strong>
            </td>
            {hasPenalty && <td>{row.penalty}</td>}
            {partsOf(row)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ScoreTableProps extends DayScores, RowOptions {
  /** Whether the student has a solution of the problem whose score the table does not hold yet. */
  readonly isOpen?: (student: string, problem: string) => boolean;
}

export function ScoreTable({ problems, scoring, standings, linkOf, isOpen, own }: ScoreTableProps): JSX.Element {
  const titles = [
    scoring.sumTitle,
    ...problems.map(({ title, maxScore }) => (scoring.hasPoints ? `${title} (${maxScore})` : title)),
  ];
  const partsOf = ({ name, best }: StudentScores): JSX.Element[] =>
    best.map((one, place) => (
      <td class={toneOf(one)}>
        {isOpen?.(name, problems[place]!.id) ? (one ? `${cellText(scoring, one)} ?` : '?') : cellText(scoring, one)}
      </td>
    ));
  return <RankTable titles={titles} rows={standings} partsOf={partsOf} linkOf={linkOf} own={own} />;
}

export function TotalsTable({ days, students, own }: Totals & RowOptions): JSX.Element {
  return (
    <>
      <RankTable
        titles={['Total', ...days]}
        rows={students}
        partsOf={({ scores }) => scores.map((one) => <td>{dayText(one)}</td>)}
        own={own}
      />
      {students.some(({ scores }) => scores.includes(undefined)) && <p>A dash marks a day that the student missed.</p>}
    </>
  );
}

function Counterexample({ evidence, children }: { evidence: KeptFailure; children: ComponentChildren }): JSX.Element {
  const { explanation, working, flaky, shrinkage, abridged } = evidence;
  // A communication task keeps no output and has no answer, so "nothing" would be untrue.
  const shown = evidence.expected || evidence.actual ? TEXTS : (['input'] as const);
  return (
    <>
      <p>Your solution fails on this input. {children || SHRINKAGE[shrinkage]}</p>
      {flaky && (
        <p>It does not fail every time. Look for uninitialised memory, a bad index, or a time near the limit.</p>
      )}
      <div class="columns">
        {shown.map((name) => (
          <div>
            <h3>{TITLES[name]}</h3>
            {abridged.includes(name) && <p>This is too long to show in full. The middle is left out, at the “…”.</p>}
            <pre>{printable(evidence[name]) || '(nothing)'}</pre>
          </div>
        ))}
      </div>
      <h3>Why</h3>
      <pre>{printable([explanation, ...working].join('\n'))}</pre>
    </>
  );
}

/** `ifUnfinished` is said of a counterexample that will be shrunk further. */
export function Feedback({ assessment, ifUnfinished }: { assessment: Assessment; ifUnfinished: string }): JSX.Element {
  const { verdict, message, counterexample, unfinished } = assessment;
  return (
    <>
      {verdict === 'JE' && <p>{JUDGE_FAILED}</p>}
      {counterexample ? (
        <Counterexample evidence={counterexample}>{unfinished && ifUnfinished}</Counterexample>
      ) : (
        message && <pre>{printable(message)}</pre>
      )}
    </>
  );
}
