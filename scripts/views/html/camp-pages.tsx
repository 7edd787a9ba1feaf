/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import { TEXTS, type Evidence } from '../../../checker/camp/assessment.js';
import type { Judged } from '../../../checker/camp/camp.js';
import type { Standing } from '../../../checker/camp/scoreboard.js';
import type { Unmatched } from '../../../checker/camp/submissions.js';
import { cellText, type Scoreboard } from '../camp.js';
import { printable } from '../terminal/printable.js';
import { page } from './page.js';

const TITLES = { input: 'Input', expected: 'Expected', actual: 'Your output' };
const SHRINKAGE: Readonly<Record<Evidence['shrinkage'], string>> = {
  smallest: 'No smaller input fails.',
  shrunk: 'The judge made it as small as it could.',
  'more-seeds': 'It is the smallest one that the judge found.',
  'cut-short': 'Shrinking was cut short, so a smaller input may fail too.',
  none: 'The judge did not try to make it smaller.',
};

const toneOf = (best?: Judged): string =>
  !best ? '' : best.verdict === 'AC' ? 'passed' : best.score > 0 ? 'partial' : 'failed';

function NotJudged({ files }: { files: readonly Unmatched[] }): JSX.Element | null {
  if (files.length === 0) return null;
  return (
    <section>
      <h2>Not judged</h2>
      <ul>
        {files.map(({ path, reason }) => (
          <li>
            <code>{printable(path)}</code>. {printable(reason)}.
          </li>
        ))}
      </ul>
    </section>
  );
}

export function scoreboardPage({ problems, standings, unmatched, pages }: Scoreboard): string {
  return page(
    'Scoreboard',
    <main>
      <h1>Scoreboard</h1>

      <table class="scores">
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
        {standings.map(({ rank, name, score, best }) => (
          <tr>
            <td>{rank}</td>
            <td>
              <a href={pages.get(name)}>{printable(name)}</a>
            </td>
            <td>
              <strong>{score}</strong>
            </td>
            {best.map((one) => (
              <td class={toneOf(one)}>{cellText(one)}</td>
            ))}
          </tr>
        ))}
      </table>
      <NotJudged files={unmatched} />
    </main>,
  );
}

function Counterexample({ evidence, isFinal }: { evidence: Evidence; isFinal: boolean }): JSX.Element {
  const { explanation, working, flaky, shrinkage, abridged } = evidence;
  return (
    <>
      <p>
        Your solution fails on this input. {SHRINKAGE[shrinkage]}
        {!isFinal && ' A later run of the judge will go on shrinking it.'}
      </p>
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

export function studentPage({ problems, unmatched }: Scoreboard, { name, rank, score, submissions }: Standing): string {
  return page(
    printable(name),
    <main>
      <nav>
        <a href="../scoreboard.html">Scoreboard</a>
      </nav>
      <h1>{printable(name)}</h1>
      <p>
        Rank {rank}, with {score} points.
      </p>
      {submissions.map((one) => (
        <section>
          <h2>
            {problems.find(({ id }) => id === one.problem)!.title}: <span class={toneOf(one)}>{cellText(one)}</span>
          </h2>
          <p>
            <code>{printable(one.file)}</code>
            {one.subtasks.map((subtask) => ` · ${subtask.name}: ${subtask.verdict}`)}
          </p>
          {one.verdict === 'JE' && <p>The judge could not finish. This is not your fault, and it will try again.</p>}
          {one.counterexample ? (
            <Counterexample evidence={one.counterexample} isFinal={!one.unfinished} />
          ) : (
            one.message && <pre>{printable(one.message)}</pre>
          )}
        </section>
      ))}
      <NotJudged files={unmatched.filter(({ student }) => student === name)} />
    </main>,
  );
}
