/** The charts hold no text of the user's. */
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { formatAmount } from '../../../problem/text.js';
import { heapNames } from '../../../solutions/explore/sentences.js';
import { LOSS, OUTCOMES, type Table } from '../../../solutions/explore/table.js';
import { gridSheet } from '../exploration.js';

/** By outcome, from Okabe and Ito's palette. */
const COLOURS = ['#d55e00', '#0072b2', '#999999'];
const PALE_WIN = '#dbe9f6';
/** Dots that would fall in one of these bins are drawn as one, which keeps the page of a long table small. */
const BINS_ACROSS = 300;
const BINS_UP = 80;
const MAX_MAP_SIZE = 120;

export interface Chart {
  readonly svg: string;
  readonly caption: string;
}

const draw = (options: Plot.PlotOptions): string =>
  Plot.plot({
    document: parseHTML('<html></html>').document,
    width: 600,
    marginLeft: 64,
    marginRight: 36,
    marginTop: 48,
    marginBottom: 48,
    style: { fontSize: '16px' },
    color: { type: 'identity' },
    ...options,
  }).outerHTML;

const wholeTicks = (tick: number): string => (Number.isInteger(tick) ? formatAmount(tick) : '');

function dotChart({ cells, holds }: Table): Chart {
  const largest = cells.reduce((one, other) => Math.max(one, other), 1);
  const bins = new Map<number, { row: number; value: number }>();
  cells.forEach((value, row) => {
    const bin = Math.floor((BINS_ACROSS * row) / cells.length) + BINS_ACROSS * Math.ceil((BINS_UP * value) / largest);
    if (!bins.has(bin)) bins.set(bin, { row, value });
  });
  const dots = [...bins.values()];
  const hasValues = holds === 'values';
  const svg = draw({
    ariaLabel: `The ${holds}, by n`,
    height: hasValues ? 380 : 200,
    inset: 8,
    x: { label: 'n', ticks: 4, tickFormat: wholeTicks },
    y: hasValues
      ? { label: 'Grundy value', grid: true, ticks: 6, tickFormat: wholeTicks }
      : { label: null, type: 'point' },
    marks: [
      Plot.dot(dots, {
        x: 'row',
        y: dots.map(({ value }) => (hasValues ? value : OUTCOMES[value])),
        fill: dots.map(({ value }) => COLOURS[hasValues ? Math.min(value, 1) : value]),
        r: cells.length > BINS_ACROSS ? 1.5 : 2.5,
      }),
    ],
  });
  return { svg, caption: 'Losing positions are orange.' };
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
  const every = [1, 2, 5, 10, 20].find((step) => lines.length <= 13 * step)!;
  const ticks = lines.map((_, size) => size).filter((size) => size % every === 0);
  const svg = draw({
    ariaLabel: `The ${table.holds}, as a heat map`,
    height: 560,
    marginBottom: 12,
    padding: 0,
    round: false,
    x: { label: acrossName, axis: 'top', ticks },
    y: { label: downName, ticks },
    marks: [
      Plot.cell(squares, {
        x: 'across',
        y: 'down',
        fill: squares.map(({ value }) => colourOf(value)),
        shapeRendering: 'crispEdges',
      }),
    ],
  });
  const key =
    table.holds === 'values'
      ? `The darker the blue, the larger the value, up to ${formatAmount(largest)}.`
      : 'Wins are blue, and any draws grey.';
  return { svg, caption: `Losing positions are orange. ${key} ${caption ?? ''}`.trim() };
}

export const chartOf = (table: Table): Chart => (table.heaps === 1 ? dotChart(table) : heatMap(table));
