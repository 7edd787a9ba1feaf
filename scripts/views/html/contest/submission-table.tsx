/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Contest } from '../../../../checker/class/contest/contest.js';
import { OUTPUTS_NAME } from '../../../../checker/class/contest/outputs.js';
import type { Submission } from '../../../../checker/class/contest/submission-log.js';
import { rounded } from '../../../../checker/class/scores/ranks.js';
import { listOfNames } from '../../camp.js';
import { printable } from '../../terminal/printable.js';
import { TableHead } from '../page.js';
import { PARTLY_RIGHT, toneOf, VERDICT_WORDS } from '../results.js';
import { shortTime } from './clock.js';

export function VerdictOf({ contest, submission }: { contest: Contest; submission: Submission }): JSX.Element {
  const { mark, isWaiting, fault } = contest.desk.statusOf(submission);
  if (fault !== undefined) return <span class="verdict">{VERDICT_WORDS.JE}</span>;
  if (isWaiting || !mark) return <span class="verdict">{mark ? 'Judging again…' : 'Waiting…'}</span>;
  const isRightInPart = mark.verdict === 'AC' || (submission.fileName === OUTPUTS_NAME && mark.score > 0);
  const isPartial = isRightInPart && contest.lacksPoints(submission);
  const words = isPartial ? PARTLY_RIGHT : VERDICT_WORDS[mark.verdict];
  if (!contest.scoring.hasPoints)
    return <span class={`verdict ${isPartial ? 'failed' : toneOf({ ...mark, score: 0 })}`}>{words}</span>;
  return (
    <span class={`verdict ${isPartial ? 'partial' : toneOf(mark)}`}>
      {words}, {rounded(mark.score)} of {contest.problems.get(submission.problem)!.maxScore}
    </span>
  );
}

export const sameCodeText = (others: readonly string[]): string => printable(`Same code as ${listOfNames(others, 3)}`);

interface Props {
  readonly contest: Contest;
  readonly submissions: readonly Submission[];
  /** For the coach, who also sees whose each one is. */
  readonly copies?: ReadonlyMap<Submission, readonly string[]>;
}

export function SubmissionTable({ contest, submissions, copies }: Props): JSX.Element {
  if (submissions.length === 0) return <p>There are none yet.</p>;
  return (
    <table class="list">
      <TableHead titles={['Problem', copies !== undefined && 'Student', 'Result', 'Time']} />
      <tbody>
        {submissions.map((submission) => (
          <tr>
            <td>
              <a href={`/submissions/${submission.id}`}>
                #{submission.id} {contest.problems.get(submission.problem)!.title}
              </a>
            </td>
            {copies && <td>{printable(submission.student)}</td>}
            <td>
              <VerdictOf contest={contest} submission={submission} />
              {!contest.counts(submission) && <div>Does not count</div>}
              {copies?.has(submission) && (
                <div>
                  <span class="verdict partial">{sameCodeText(copies.get(submission)!)}</span>
                </div>
              )}
            </td>
            <td>{shortTime(submission.submittedAt)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
