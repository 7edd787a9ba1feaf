/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Judged } from '../../../checker/camp/camp.js';
import type { Evidence } from '../../../checker/camp/result-store.js';
import type { Standing } from '../../../checker/camp/scoreboard.js';
import type { Unmatched } from '../../../checker/camp/submissions.js';
import { cellText, studentPagePath, type Scoreboard } from '../camp.js';
import { printable } from '../terminal/printable.js';
import { page } from './page.js';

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
            <code>{printable(path)}</code>: {reason}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function scoreboardPage({ problems, standings, unmatched }: Scoreboard): string {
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
              <a href={studentPagePath(name)}>{printable(name)}</a>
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

function Counterexample({ evidence }: { evidence: Evidence }): JSX.Element {
  const { input, expected, actual, explanation, working, flaky } = evidence;
  return (
    <>
      {flaky && (
        <p>
          This failure does not always repeat: look for uninitialised memory, a bad index, or a time near the limit.
        </p>
      )}
      <div class="columns">
        {Object.entries({ Input: input, Expected: expected, 'Your output': actual }).map(([title, text]) => (
          <div>
            <h3>{title}</h3>
            <pre>{printable(text) || '(nothing)'}</pre>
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
          {one.counterexample ? (
            <Counterexample evidence={one.counterexample} />
          ) : (
            one.message && <pre>{printable(one.message)}</pre>
          )}
        </section>
      ))}
      <NotJudged files={unmatched.filter(({ student }) => student === name)} />
    </main>,
  );
}
