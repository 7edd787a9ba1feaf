/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import { languageByName } from '../../../../checker/build/languages.js';
import { MAX_SOURCE_BYTES, TOO_LARGE } from '../../../../checker/contest/admission.js';
import type { Contest, ContestProblem } from '../../../../checker/contest/contest.js';
import { listInWords } from '../../../../problem/text.js';
import { Writing, type ShownText } from '../shown-text.js';
import { Alert, framedPage, problemPath } from './frame.js';

/** What a student had pasted into the form. */
export interface Draft {
  readonly source: string;
  /** Of a file's name, such as ".cpp". */
  readonly ending: string;
}

interface Refused {
  readonly draft?: Draft;
  readonly message: string;
}

interface FormProps {
  readonly contest: Contest;
  readonly viewer: string;
  readonly problem: ContestProblem;
  readonly refused?: Refused;
}

function SubmitForm({ contest, viewer, problem, refused }: FormProps): JSX.Element {
  const lastFile = contest.submissions.findLast(({ student }) => student === viewer)?.fileName;
  const usual = languageByName(refused?.draft ? `pasted${refused.draft.ending}` : (lastFile ?? 'first.cpp'));
  return (
    <form id="submit" method="post" action={problemPath(problem.id)} enctype="multipart/form-data">
      <h2>Submit a solution</h2>
      <Alert message={refused && `Not submitted. ${refused.message}`} />
      {contest.phase === 'over' && (
        <p class="notice partial">The contest is over. You can still submit for practice, but it will not count.</p>
      )}
      <p class="controls">
        <label for="source">Paste your code</label>
        <select name="ending" aria-label="Language of the pasted code">
          {contest.languages.map((language) => (
            <option value={language.extensions[0]} selected={language === usual}>
              {language.name}
            </option>
          ))}
        </select>
      </p>
      <textarea
        id="source"
        name="source"
        rows={14}
        spellcheck={false}
        autocapitalize="none"
        // A browser drops the first line break in a text box.
        value={`\n${refused?.draft?.source ?? ''}`}
      />
      <p class="controls">
        <label>
          Or choose a file{' '}
          <input type="file" name="file" data-max-bytes={MAX_SOURCE_BYTES} data-too-large={TOO_LARGE} />
        </label>
        <button>Submit</button>
      </p>
    </form>
  );
}

/** The statement is the problem's own, so it may name subtasks and limits that this contest does not use. */
function Differences({ problem: { problem, tests, limits } }: { problem: ContestProblem }): JSX.Element | null {
  const { subtasks, limits: stated } = problem.manifest;
  const unused = subtasks.map(({ name }) => name).filter((name) => !tests.some(({ subtask }) => subtask === name));
  const differences = [
    unused.length > 0 && `These subtasks are not judged: ${listInWords(unused)}.`,
    limits.timeSeconds !== stated.timeSeconds && `The time limit is ${limits.timeSeconds} s.`,
    limits.memoryMiB !== stated.memoryMiB && `The memory limit is ${limits.memoryMiB} MiB.`,
  ].filter(Boolean);
  return differences.length > 0 ? <p class="notice partial">In this contest: {differences.join(' ')}</p> : null;
}

export function problemPage(
  contest: Contest,
  viewer: string,
  problem: ContestProblem,
  { statement }: { statement: ShownText },
  refused?: Refused,
): string {
  const form = <SubmitForm contest={contest} viewer={viewer} problem={problem} refused={refused} />;
  return framedPage(
    { contest, viewer, title: problem.title },
    <>
      {refused ? form : <a href="#submit">Go to the form, to submit a solution</a>}
      <Writing {...statement} />
      <Differences problem={problem} />
      {!refused && form}
    </>,
  );
}

export function editorialPage(
  contest: Contest,
  viewer: string,
  { title }: ContestProblem,
  editorial: ShownText,
): string {
  return framedPage({ contest, viewer, title: `${title}: editorial` }, <Writing {...editorial} />);
}
