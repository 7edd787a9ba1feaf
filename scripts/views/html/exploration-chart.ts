/** The charts hold no text of the user's. */
import * as Plot from '@observablehq/plot';
import { formatAmount } from '../../../problem/text.js';
import { heapNames } from '../../../solutions/explore/sentences.js';
import { LOSS, OUTCOMES, type Table } from '../../../solutions/explore/table.js';
import { gridSheet } from '../exploration.js';
import { wholeTicks } from './chart-ticks.js';
import { drawChart, widthOfLabels, type Canvas } from './chart.js';

/** By outcome, from Okabe and Ito's palette. */
const COLOURS = ['#d55e00', '#0072b2', '#999999'];
const PALE_WIN = '#dbe9f6';
/** Dots that would fall in one of these bins are drawn as one, which keeps the page of a long table small. */
const BINS_ACROSS = 300;
const BINS_UP = 80;
const MAX_MAP_SIZE = 120;
const MAX_MAP_PIXELS = 500;

export interface Chart {
  readonly html: string;
  readonly caption: string;
}

/** Ticks from 0 to `most`, whose labels have room side by side on an axis of this length. */
function ticksAlong(length: number, most: number, canvas: Canvas): number[] {
  const room = widthOfLabels([formatAmount(most)], canvas) + canvas.fontSize;
  return wholeTicks(most, (ticks) => ticks.length <= 13 && (ticks.length - 1) * room <= length);
}

function dotChart({ cells, holds }: Table): Chart {
  const largest = cells.reduce((one, other) => Math.max(one, other), 1);
  const bins = new Map<number, { row: number; value: number }>();
  cells.forEach((value, row) => {
    const bin = Math.floor((BINS_ACROSS * row) / cells.length) + BINS_ACROSS * Math.ceil((BINS_UP * value) / largest);
    if (!bins.has(bin)) bins.set(bin, { row, value });
  });
  const dots = [...bins.values()];
  const hasValues = holds === 'values';
  const lastRow = Math.max(1, cells.length - 1);
  const valueTicks = wholeTicks(largest, ({ length }) => length <= 9);
  const html = drawChart((canvas) => {
    const { width, fontSize } = canvas;
    const marginLeft = widthOfLabels(hasValues ? valueTicks.map(formatAmount) : OUTCOMES, canvas) + 12;
    const marginRight = widthOfLabels([formatAmount(lastRow)], canvas) / 2;
    const ticks = ticksAlong(width - marginLeft - marginRight, lastRow, canvas);
    return {
      ariaLabel: `The ${holds}, by n`,
      height: fontSize * (hasValues ? 26 : 13),
      marginLeft,
      marginRight,
      marginTop: 2.5 * fontSize,
      marginBottom: 3.5 * fontSize,
      inset: 8,
      x: { label: 'size n', domain: [0, lastRow], ticks, tickFormat: formatAmount },
      y: hasValues
        ? { label: 'Grundy value', domain: [0, largest], grid: true, ticks: valueTicks, tickFormat: formatAmount }
        : { label: 'outcome for the player to move', labelAnchor: 'top', type: 'point' },
      marks: [
        Plot.dot(dots, {
          x: 'row',
          y: dots.map(({ value }) => (hasValues ? value : OUTCOMES[value])),
          fill: dots.map(({ value }) => COLOURS[hasValues ? Math.min(value, 1) : value]),
          r: cells.length > width / 2 ? 1.5 : 2.5,
        }),
      ],
    };
  });
  return { html, caption: 'Losing positions are orange.' };
}

function heatMap(table: Table): Chart {
  const { lines, caption } = gridSheet(table, MAX_MAP_SIZE);
  const squares = lines.flatMap((line, down) => line!.cells.map((value, across) => ({ down, across, value })));
  const largest = squares.reduce((most, { value }) => Math.max(most, value), 1);
  const colourOf = (value: number): string => {
    if (value === LOSS) return COLOURS[LOSS]!;
    if (table.holds === 'outcomes') return OUTCOMES[value] === 'win' ? PALE_WIN : COLOURS[value]!;
    return `hsl(208, 65%, ${Math.round(94 - (66 * value) / largest)}%)`;
  };
  const [downName, acrossName] = heapNames(table.heaps).slice(-2);
  const html = drawChart((canvas) => {
    const margin = 4 * canvas.fontSize;
    const side = Math.min(MAX_MAP_PIXELS, canvas.width - margin - canvas.fontSize);
    const ticks = ticksAlong(side, lines.length - 1, canvas);
    return {
      ariaLabel: `The ${table.holds}, as a heat map`,
      height: margin + side + canvas.fontSize,
      marginLeft: margin,
      marginTop: margin,
      marginRight: canvas.width - margin - side,
      marginBottom: canvas.fontSize,
      padding: 0,
      round: false,
      x: { label: `size of heap ${acrossName}`, axis: 'top', ticks },
      y: { label: `size of heap ${downName}`, ticks },
      marks: [
        Plot.cell(squares, {
          x: 'across',
          y: 'down',
          fill: squares.map(({ value }) => colourOf(value)),
          shapeRendering: 'crispEdges',
        }),
      ],
    };
  });
  const key =
    table.holds === 'values'
      ? `The darker the blue, the larger the value, up to ${formatAmount(largest)}.`
      : 'Wins are blue, and any draws grey.';
  return { html, caption: `Losing positions are orange. ${key} ${caption ?? ''}`.trim() };
}

export const chartOf = (table: Table): Chart => (table.heaps === 1 ? dotChart(table) : heatMap(table));
