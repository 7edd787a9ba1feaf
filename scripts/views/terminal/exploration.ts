import { LOSS } from '../../../solutions/explore/table.js';
import type { Exploration } from '../../explore/explore.js';
import { cellText, contentsOf, patternSentence, positionLists, remarksOn, sheetOf } from '../exploration.js';
import { printable } from './printable.js';
import { paint } from './style.js';

function sheetLines(exploration: Exploration): string[] {
  const { corner, columns, lines, caption } = sheetOf(exploration);
  const widest = (texts: readonly string[]): number => Math.max(...texts.map((text) => text.length));
  const textOf = (cell: number): string => cellText(exploration.table, cell);
  const labelWidth = widest([corner, ...lines.map((line) => line?.label ?? '')]);
  const width = widest([...columns, ...lines.flatMap((line) => line?.cells.map(textOf) ?? [])]);
  const painted = (cell: number): string => {
    const text = textOf(cell).padStart(width);
    return cell === LOSS ? paint(['bold', 'red'], text) : text;
  };
  return [
    paint('bold', `${corner.padStart(labelWidth)} | ${columns.map((title) => title.padStart(width)).join(' ')}`),
    ...lines.map((line) =>
      line ? `${line.label.padStart(labelWidth)} | ${line.cells.map(painted).join(' ')}` : '…'.padStart(labelWidth),
    ),
    ...(caption === undefined ? [] : [caption]),
  ];
}

export function explorationView(exploration: Exploration): string[] {
  return [
    `${printable(exploration.name)}: ${contentsOf(exploration)}`,
    '',
    ...sheetLines(exploration),
    '',
    ...positionLists(exploration),
    ...remarksOn(exploration),
    paint('bold', patternSentence(exploration)),
  ];
}
