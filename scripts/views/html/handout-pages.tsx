/** @jsxRuntime automatic @jsxImportSource preact */
import type { Gap } from '../../../checker/gap/gap.js';
import { GapChart } from './gap-chart.js';
import { Markdown } from './markdown.js';
import { page } from './page.js';

export interface HandoutProblem {
  readonly id: string;
  readonly title: string;
  readonly topic?: string;
  readonly statement: string;
  readonly editorial: string;
  readonly gap: Gap;
  readonly boardScript?: string;
}

export const INDEX_PATH = 'index.html';
export const statementPath = (id: string): string => `${id}.html`;
export const editorialPath = (id: string): string => `${id}-editorial.html`;

const toIndex = (
  <nav>
    <a href={INDEX_PATH}>All problems</a>
  </nav>
);

export function indexPage(problems: readonly HandoutProblem[]): string {
  return page(
    'Impartial games',
    <main>
      <h1>Impartial games</h1>
      <table>
        <tr>
          <th>Problem</th>
          <th>Topic</th>
          <th>Afterwards</th>
        </tr>
        {problems.map(({ id, title, topic }) => (
          <tr>
            <td>
              <a href={statementPath(id)}>{title}</a>
            </td>
            <td>{topic}</td>
            <td>
              <a href={editorialPath(id)}>Editorial</a>
            </td>
          </tr>
        ))}
      </table>
    </main>,
  );
}

/** It has no link to the editorial, so that it can be handed out alone. */
export function statementPage({ title, statement, boardScript }: HandoutProblem): string {
  return page(
    title,
    <main>
      {toIndex}
      <Markdown text={statement} />
      {boardScript && (
        <section class="screen-only">
          <h2>Play it</h2>
          <p>Click a cell, or use Tab and the arrow keys, and then Enter.</p>
          <div id="board" />
          <script dangerouslySetInnerHTML={{ __html: boardScript }} />
        </section>
      )}
    </main>,
  );
}

export function editorialPage({ title, editorial, gap }: HandoutProblem): string {
  return page(
    `${title}: editorial`,
    <main>
      {toIndex}
      <Markdown text={editorial} />
      <section>
        <h2>The gap</h2>
        <p>
          Time against {gap.unit}, on log scales, as measured when this page was made. A cross marks the first failure.
        </p>
        <GapChart gap={gap} />
      </section>
    </main>,
  );
}
