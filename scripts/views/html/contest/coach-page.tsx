/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Contest } from '../../../../checker/contest/contest.js';
import { COACH } from '../../../../checker/contest/roster.js';
import type { Settings } from '../../../../checker/contest/settings.js';
import type { Submission } from '../../../../checker/contest/submission-log.js';
import { counted } from '../../../../problem/text.js';
import { printable } from '../../terminal/printable.js';
import { localMinute } from './clock.js';
import { Alert, framedPage, Live } from './frame.js';
import { SubmissionTable } from './submission-table.js';

const ROWS_A_PAGE = 100;
const TIMES = { startsAt: 'Start', endsAt: 'End', frozenAt: 'Freeze the scoreboard' } as const;
const HOLDS = {
  holdsCounterexamples: 'Hold counterexamples back until the end',
  holdsEditorials: 'Hold editorials back until the end',
} as const;

/** An empty text stands for all. */
export interface Filter {
  readonly student: string;
  readonly problem: string;
  /** Only those whose code another student has sent too. */
  readonly copies: boolean;
  readonly page: number;
}

const queryOf = ({ student, problem, copies }: Filter): Record<string, string> => ({
  student,
  problem,
  copies: copies ? 'on' : '',
});

function Buttons({ contest }: { contest: Contest }): JSX.Element {
  const button = (action: string, text: string, question?: string): JSX.Element => (
    <button name="action" value={action} data-confirm={question}>
      {text}
    </button>
  );
  return (
    <form class="controls" method="post" action="/coach/now">
      {contest.phase === 'before' && button('start', 'Start now')}
      {contest.phase === 'running' &&
        button('end', 'End now', 'End the contest now? Students will see all that was held back.')}
      {contest.board().isFrozen ? button('unfreeze', 'Unfreeze') : button('freeze', 'Freeze now')}
      <a href="/projector">Scoreboard for a projector</a>
      <a href="/coach/scoreboard">Scoreboard for you, never frozen</a>
    </form>
  );
}

/** The settings as the form holds them. A time that is not set is an empty text. */
export type SettingsFields = Record<keyof typeof TIMES, string> & Record<keyof typeof HOLDS, boolean>;

/** A form that could not be saved. */
interface Refused {
  readonly typed: SettingsFields;
  readonly shown: SettingsFields;
  readonly message: string;
}

function fieldsOf({ startsAt, endsAt, frozenAt, ...holds }: Settings): SettingsFields {
  const minute = (time: string | null): string => (time === null ? '' : localMinute(time));
  return { startsAt: minute(startsAt), endsAt: minute(endsAt), frozenAt: minute(frozenAt), ...holds };
}

function SettingsForm({ contest, refused }: { contest: Contest; refused?: Refused }): JSX.Element {
  const shown = refused?.shown ?? fieldsOf(contest.settings);
  const settings = refused?.typed ?? shown;
  const asSent = Object.entries(shown).map(([name, value]) => [name, value ? String(value) : '']);
  return (
    <form method="post" action="/coach">
      <Alert message={refused && `Not saved. ${refused.message}`} />
      <input type="hidden" name="shown" value={String(new URLSearchParams(asSent))} />
      <p class="controls">
        {(Object.keys(TIMES) as (keyof typeof TIMES)[]).map((name) => (
          <label>
            {TIMES[name]}
            <br />
            <input type="datetime-local" name={name} value={settings[name]} />
          </label>
        ))}
      </p>
      <p class="clock">
        A time may stay empty. With no start, the contest is open now. Times are on the clock of the computer that runs
        the judge ({Intl.DateTimeFormat().resolvedOptions().timeZone}).
      </p>
      <p class="controls">
        {(Object.keys(HOLDS) as (keyof typeof HOLDS)[]).map((name) => (
          <label>
            <input type="checkbox" name={name} checked={settings[name]} /> {HOLDS[name]}
          </label>
        ))}
        <button>Save</button>
      </p>
    </form>
  );
}

function FilterForm({ contest, filter }: { contest: Contest; filter: Filter }): JSX.Element {
  const choice = (name: 'student' | 'problem', values: readonly string[]): JSX.Element => (
    <select name={name} aria-label={name}>
      <option value="">Every {name}</option>
      {values.map((value) => (
        <option value={value} selected={value === filter[name]}>
          {printable(value)}
        </option>
      ))}
    </select>
  );
  return (
    <form class="controls" action="/coach">
      {choice('student', [...contest.students, COACH])}
      {choice('problem', [...contest.problems.keys()])}
      <label>
        <input type="checkbox" name="copies" checked={filter.copies} /> Only those with the same code as another
        student's
      </label>
      <button>Show</button>
    </form>
  );
}

function Chosen({
  contest,
  filter,
  chosen,
}: {
  contest: Contest;
  filter: Filter;
  chosen: readonly Submission[];
}): JSX.Element {
  const end = filter.page * ROWS_A_PAGE;
  const link = (page: number, text: string): JSX.Element => (
    <a href={`/coach?${new URLSearchParams({ ...queryOf(filter), page: String(page) })}`}>{text}</a>
  );
  return (
    <>
      <SubmissionTable contest={contest} submissions={chosen.slice(end - ROWS_A_PAGE, end)} copies={contest.copies()} />
      <form class="controls" method="post" action="/coach/judge-again">
        {filter.page > 1 && link(filter.page - 1, 'Newer')}
        {end < chosen.length && link(filter.page + 1, 'Older')}
        {Object.entries(queryOf(filter)).map(([name, value]) => (
          <input type="hidden" name={name} value={value} />
        ))}
        {chosen.length > 0 && (
          <button data-confirm={`Judge ${counted(chosen.length, 'submission')} again? Scores may change.`}>
            Judge {counted(chosen.length, 'submission')} again
          </button>
        )}
      </form>
    </>
  );
}

export function coachPage(contest: Contest, filter: Filter, chosen: readonly Submission[], refused?: Refused): string {
  const statuses = contest.submissions.map((one) => contest.desk.statusOf(one));
  const faults = statuses.flatMap(({ fault }) => fault ?? []);
  return framedPage(
    { contest, viewer: COACH, title: 'Coach', isLive: true, isWide: true },
    <>
      <h1>Coach</h1>
      <Live id="buttons">
        <Buttons contest={contest} />
      </Live>
      <SettingsForm contest={contest} refused={refused} />
      <h2>Submissions</h2>
      <Live id="queue">
        <p>
          {statuses.length} in all, and {statuses.filter(({ isWaiting }) => isWaiting).length} waiting for the judge.
        </p>
        <Alert
          message={
            faults[0] &&
            `The judge failed on ${counted(faults.length, 'submission')}, and will try again. The first cause: ${faults[0]}`
          }
        />
      </Live>
      <FilterForm contest={contest} filter={filter} />
      <Live id="submissions">
        <Chosen contest={contest} filter={filter} chosen={chosen} />
      </Live>
    </>,
  );
}
