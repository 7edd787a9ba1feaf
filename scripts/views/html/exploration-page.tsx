/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import { capitalise } from '../../../problem/text.js';
import { LOSS } from '../../../solutions/explore/table.js';
import type { Exploration } from '../../explore/explore.js';
import { cellText, contentsOf, patternSentence, positionLists, remarksOn, sheetOf } from '../exploration.js';
import { chartOf } from './exploration-chart.js';
import { page } from './page.js';

function SheetTable({ exploration }: { exploration: Exploration }): JSX.Element {
  const { corner, columns, lines, caption } = sheetOf(exploration);
  return (
    <>
      <table class="sheet">
        <thead>
          <tr>
            {[corner, ...columns].map((title) => (
              <th>{title}</th>
            ))}
          </tr>
        </thead>
        {lines.map((line) => (
          <tr>
            <th>{line?.label ?? '…'}</th>
            {line?.cells.map((cell) => (
              <td class={cell === LOSS ? 'failed' : undefined}>{cellText(exploration.table, cell)}</td>
            ))}
          </tr>
        ))}
      </table>
      {caption && <p>{caption}</p>}
    </>
  );
}

export function explorationPage(exploration: Exploration): string {
  const chart = chartOf(exploration.table);
  return page(
    exploration.name,
    <main>
      <h1>{exploration.name}</h1>
      <p>{[`${capitalise(contentsOf(exploration))}.`, ...remarksOn(exploration)].join(' ')}</p>
      <p>
        <b>{patternSentence(exploration)}</b>
      </p>
      <figure>
        <div dangerouslySetInnerHTML={{ __html: chart.html }} />
        <figcaption>{chart.caption}</figcaption>
      </figure>
      <SheetTable exploration={exploration} />
      {positionLists(exploration).map((list) => (
        <p>{list}</p>
      ))}
    </main>,
  );
}
