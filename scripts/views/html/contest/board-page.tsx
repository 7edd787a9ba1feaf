/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Contest } from '../../../../checker/contest/contest.js';
import { COACH } from '../../../../checker/contest/roster.js';
import { ScoreTable, TotalsTable } from '../results.js';
import { shortTime } from './clock.js';
import { barePage, Clock, framedPage, Live } from './frame.js';

function Scores({ contest, viewer }: { contest: Contest; viewer?: string }): JSX.Element {
  const board = contest.board(viewer);
  return (
    <Live id="board">
      {board.isFrozen && (
        <p class="notice partial">
          The scoreboard is frozen. It shows the scores as they were at {shortTime(contest.settings.frozenAt!)}.
        </p>
      )}
      <ScoreTable {...board} />
      <p class="clock">The best submission for each problem counts. A “?” marks one whose score is not shown yet.</p>
      {board.totals && [<h2>Totals of all days</h2>, <TotalsTable {...board.totals} />]}
    </Live>
  );
}

/** Only the view for the `coach` sees past a freeze. */
export function boardPage(contest: Contest, viewer: string | undefined, view: 'room' | 'projector' | 'coach'): string {
  if (view === 'projector')
    return barePage(
      'Scoreboard',
      <main class="projector">
        <header>
          <h1>Scoreboard</h1>
          <Clock contest={contest} />
        </header>
        <Scores contest={contest} />
      </main>,
    );
  const title = view === 'coach' ? 'Scoreboard for the coach, never frozen' : 'Scoreboard';
  return framedPage(
    { contest, viewer, title, isLive: true, isWide: true },
    <>
      <h1>{title}</h1>
      <Scores contest={contest} viewer={view === 'coach' ? COACH : undefined} />
      <p>
        <a href="/projector">In large letters, for a projector</a>
      </p>
    </>,
  );
}
