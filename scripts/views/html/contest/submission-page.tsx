/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import { languageByName } from '../../../../checker/programs/languages/languages.js';
import type { Contest } from '../../../../checker/class/contest/contest.js';
import { COACH } from '../../../../checker/class/contest/roster.js';
import type { Submission } from '../../../../checker/class/contest/submission-log.js';
import { lacksPoints, pointsOf, type Assessment } from '../../../../checker/class/results/assessment.js';
import { rounded } from '../../../../checker/class/scores/ranks.js';
import { areNumbered } from '../../../../checker/judging/package.js';
import { printable } from '../../terminal/printable.js';
import { Feedback, JUDGE_FAILED, PARTLY_RIGHT, VERDICT_WORDS } from '../results.js';
import { zonedTime } from './clock.js';
import { framedPage, Live, problemPath } from './frame.js';
import { sameCodeText, VerdictOf } from './submission-table.js';

interface Props {
  readonly contest: Contest;
  readonly viewer: string;
  readonly submission: Submission;
}

const LATER = 'After the end of the contest, this page will show an input on which your solution fails.';
const LACKS = {
  held: LATER,
  searching: 'The judge is looking for an input that it may show you. It will appear here.',
  secret: `Your solution fails on a secret test, and the judge found no other input that breaks it. ${LATER}`,
};

/** Subtasks are called as in the statement's table. */
function Subtasks({
  contest,
  submission,
  marks,
}: Omit<Props, 'viewer'> & { marks: Assessment['subtasks'] }): JSX.Element {
  const problem = contest.problems.get(submission.problem)!;
  const names = problem.problem.manifest.subtasks.map(({ name }) => name).filter((name) => name !== 'sample');
  const titleOf = (name: string): string =>
    name === 'sample' ? 'Samples' : `Subtask ${areNumbered(names) ? names.indexOf(name) + 1 : name}`;
  return (
    <ul>
      {marks.map((mark) => {
        const { name, verdict, score } = mark;
        const points = pointsOf(problem, name);
        const words =
          verdict === 'AC' && score > 0 && lacksPoints(problem, mark) ? PARTLY_RIGHT : VERDICT_WORDS[verdict];
        return (
          <li>
            {titleOf(name)}: {words}
            {contest.scoring.hasPoints && points > 0 && `, ${rounded(score)} of ${rounded(points)}`}
          </li>
        );
      })}
    </ul>
  );
}

function Result({ contest, viewer, submission }: Props): JSX.Element {
  const { fault } = contest.desk.statusOf(submission);
  const feedback = contest.feedback(viewer, submission);
  if (fault !== undefined)
    return (
      <>
        <p>{JUDGE_FAILED}</p>
        {viewer === COACH && <pre>{printable(fault)}</pre>}
      </>
    );
  if (!feedback) return <p>Your solution is saved. The verdict will appear here, and you do not need to reload.</p>;
  return (
    <>
      {feedback.subtasks.length > 1 && <Subtasks contest={contest} submission={submission} marks={feedback.subtasks} />}
      {feedback.verdict === 'CE' && (
        <p>
          It was compiled as {languageByName(submission.fileName)!.name}. If that is wrong, choose your language and
          submit again.
        </p>
      )}
      {feedback.lack && <p>{LACKS[feedback.lack]}</p>}
      <Feedback assessment={feedback} ifUnfinished="The judge is looking for a smaller one, which will appear here." />
    </>
  );
}

function CoachTools({ contest, submission }: Props): JSX.Element {
  const others = contest.copies().get(submission);
  return (
    <form class="controls" method="post" action={`/submissions/${submission.id}/judge-again`}>
      <button>Judge again</button>
      {others && <span class="verdict partial">{sameCodeText(others)}</span>}
    </form>
  );
}

/** In an output-only task, the names of the files. */
type Content = { readonly source: string } | { readonly outputs: readonly string[] };

function Outputs({ given, wanted }: Record<'given' | 'wanted', readonly string[]>): JSX.Element {
  const missing = wanted.filter((name) => !given.includes(name));
  return (
    <p>
      It has {given.length} of the {wanted.length} outputs, counting those that you sent earlier.
      {missing.length > 0 && ` Missing: ${printable(missing.join(', '))}.`}
    </p>
  );
}

function Sent({ contest, submission: { id, problem }, content }: Props & { content: Content }): JSX.Element {
  const { manifest } = contest.problems.get(problem)!.problem;
  return (
    <>
      <h2>{'source' in content ? 'The code' : 'The outputs'}</h2>
      <p class="controls">
        <a href={`${problemPath(problem)}#submit`}>Submit another solution</a>
        <a href={`/submissions/${id}/source`}>Save the file</a>
      </p>
      {'source' in content ? (
        <pre>{printable(content.source)}</pre>
      ) : (
        <Outputs given={content.outputs} wanted={manifest.outputFiles ?? []} />
      )}
    </>
  );
}

/** The content is left out for a page that has it already. */
export function submissionPage(contest: Contest, viewer: string, submission: Submission, content?: Content): string {
  const { id, problem, student, fileName, submittedAt } = submission;
  const { title } = contest.problems.get(problem)!;
  const props = { contest, viewer, submission };
  return framedPage(
    { contest, viewer, title: `#${id} ${title}` },
    <>
      <h1>
        #{id} <a href={problemPath(problem)}>{title}</a>
      </h1>
      <Live id="about">
        <p>
          <code>{printable(fileName)}</code>, from {printable(student)} at {zonedTime(submittedAt)}.
        </p>
        {!contest.counts(submission) && <p class="notice partial">It does not count for the scoreboard.</p>}
      </Live>
      {viewer === COACH && <CoachTools {...props} />}
      <div aria-live="polite">
        <Live id="verdict">
          <h2>
            <VerdictOf contest={contest} submission={submission} />
          </h2>
        </Live>
      </div>
      <Live id="result">
        <Result {...props} />
      </Live>
      {content && <Sent {...props} content={content} />}
    </>,
  );
}
