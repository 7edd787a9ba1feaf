/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Standing } from '../../../checker/camp/scoreboard.js';
import type { Unmatched } from '../../../checker/camp/submissions.js';
import { cellText, type Scoreboard } from '../camp.js';
import { printable } from '../terminal/printable.js';
import { page } from './page.js';
import { Feedback, ScoreTable, toneOf } from './results.js';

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
      <ScoreTable problems={problems} standings={standings} linkOf={(name) => pages.get(name)} />
      <NotJudged files={unmatched} />
    </main>,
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
          <Feedback
            assessment={one}
            ifUnfinished="Shrinking was cut short, so a smaller input may fail too. A later run of the judge will go on shrinking it."
          />
        </section>
      ))}
      <NotJudged files={unmatched.filter(({ student }) => student === name)} />
    </main>,
  );
}
