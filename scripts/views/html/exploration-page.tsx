/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import { capitalise } from '../../../problem/text.js';
import { LOSS } from '../../../solutions/explore/table.js';
import type { Exploration } from '../../explore/explore.js';
import { cellText, contentsOf, patternSentence, positionLists, remarksOn, sheetOf } from '../exploration.js';
import { chartsOf } from './exploration-chart.js';
import { page, TableHead } from './page.js';

/** In pixels, as the style sheet sets a sheet, with the widest of the usual fonts. */
const CHARACTER = 10;
const PADDING = 8;
/** By the class with which the style sheet shows one of them. */
const WIDTHS = { 'sheets-wide': 830, 'sheets-narrow': 356 };

/** Columns that do not fit the width go on in another table, so that none is hidden. */
function Sheets({ exploration, width }: { exploration: Exploration; width: number }): JSX.Element {
  const { corner, columns, lines } = sheetOf(exploration, width / CHARACTER);
  const textOf = (cell: number): string => cellText(exploration.table, cell);
  const roomFor = (texts: readonly string[]): number =>
    PADDING + CHARACTER * Math.max(...texts.map(({ length }) => length));
  const labelRoom = roomFor([corner, ...lines.map((line) => line?.label ?? '')]);
  const cellRoom = roomFor([...columns, ...lines.flatMap((line) => line?.cells.map(textOf) ?? [])]);
  const count = Math.ceil(columns.length / Math.floor((width - labelRoom) / cellRoom));
  const each = Math.ceil(columns.length / count);
  const part = <Item,>(items: readonly Item[], index: number): Item[] => items.slice(index * each, (index + 1) * each);
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <table class="sheet">
          <TableHead titles={[corner, ...part(columns, index)]} />
          {lines.map((line) => (
            <tr>
              <th>{line?.label ?? '…'}</th>
              {part(line?.cells ?? [], index).map((cell) => (
                <td class={cell === LOSS ? 'failed' : undefined}>{textOf(cell)}</td>
              ))}
            </tr>
          ))}
        </table>
      ))}
    </>
  );
}

export function explorationPage(exploration: Exploration): string {
  const { caption } = sheetOf(exploration);
  return page(
    exploration.name,
    <main>
      <h1>{exploration.name}</h1>
      <p>{[`${capitalise(contentsOf(exploration))}.`, ...remarksOn(exploration)].join(' ')}</p>
      <p>
        <b>{patternSentence(exploration)}</b>
      </p>
      {chartsOf(exploration).map((chart) => (
        <figure>
          <div dangerouslySetInnerHTML={{ __html: chart.html }} />
          <figcaption>{chart.caption}</figcaption>
        </figure>
      ))}
      {Object.entries(WIDTHS).map(([name, width]) => (
        <div class={name}>
          <Sheets exploration={exploration} width={width} />
        </div>
      ))}
      {caption && <p>{caption}</p>}
      {positionLists(exploration).map((list) => (
        <p>{list}</p>
      ))}
    </main>,
  );
}
