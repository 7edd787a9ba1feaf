/** @jsxRuntime automatic @jsxImportSource preact */
/** The table of scores and the feedback on one solution, for `camp` and `serve` alike. */
import type { ComponentChildren, JSX } from 'preact';
import { TEXTS, type Assessment, type Evidence } from '../../../checker/class/camp/assessment.js';
import type { Scored, ScoredProblem, Standing } from '../../../checker/class/camp/scoreboard.js';
import type { Totals } from '../../../checker/class/camp/totals.js';
import type { Verdict } from '../../../problem/verdict.js';
import { cellText, dayText, rounded } from '../camp.js';
import { printable } from '../terminal/printable.js';

const TITLES = { input: 'Input', expected: 'Expected', actual: 'Your output' };
const SHRINKAGE: Readonly<Record<Evidence['shrinkage'], string>> = {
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
export const JUDGE_FAILED = 'The judge could not finish. This is not your fault, and it will try again.';

export const toneOf = (best?: Pick<Scored, 'verdict' | 'score'>): string =>
  !best || best.verdict === 'JE' ? '' : best.verdict === 'AC' ? 'passed' : best.score > 0 ? 'partial' : 'failed';

interface TableProps {
  readonly problems: readonly ScoredProblem[];
  readonly standings: readonly Standing<Scored>[];
  /** Where a name leads. */
  readonly linkOf?: (student: string) => string | undefined;
  /** Whether the student has a solution of the problem whose score the table does not hold yet. */
  readonly isOpen?: (student: string, problem: string) => boolean;
  /** The student who is looking, whose row is marked. */
  readonly own?: string;
}

export function ScoreTable({ problems, standings, linkOf, isOpen, own }: TableProps): JSX.Element {
  return (
    <table class="scores">
      <thead>
        <tr>
          <th>Rank</th>
          <th>Student</th>
          <th>Score</th>
          {problems.map(({ title, maxScore }) => (
            <th>
              {title} ({maxScore})
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ rank, name, score, best }) => (
          <tr aria-current={name === own || undefined}>
            <td>{rank}</td>
            <td>{linkOf ? <a href={linkOf(name)}>{printable(name)}</a> : printable(name)}</td>
            <td>
              <strong>{rounded(score)}</strong>
            </td>
            {best.map((one, place) => (
              <td class={toneOf(one)}>
                {isOpen?.(name, problems[place]!.id) ? (one ? `${cellText(one)} ?` : '?') : cellText(one)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TotalsTable({ days, students, own }: Totals & Pick<TableProps, 'own'>): JSX.Element {
  return (
    <>
      <table class="scores">
        <thead>
          <tr>
            {['Rank', 'Student', 'Total', ...days].map((title) => (
              <th>{printable(title)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {students.map(({ rank, name, score, scores }) => (
            <tr aria-current={name === own || undefined}>
              <td>{rank}</td>
              <td>{printable(name)}</td>
              <td>
                <strong>{rounded(score)}</strong>
              </td>
              {scores.map((one) => (
                <td>{dayText(one)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {students.some(({ scores }) => scores.includes(undefined)) && <p>A dash marks a day that the student missed.</p>}
    </>
  );
}

function Counterexample({ evidence, children }: { evidence: Evidence; children: ComponentChildren }): JSX.Element {
  const { explanation, working, flaky, shrinkage, abridged } = evidence;
  return (
    <>
      <p>Your solution fails on this input. {children || SHRINKAGE[shrinkage]}</p>
      {flaky && (
        <p>It does not fail every time. Look for uninitialised memory, a bad index, or a time near the limit.</p>
      )}
      <div class="columns">
        {TEXTS.map((name) => (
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
