import { formatAmount } from '../../../problem/text.js';
import { formatTime } from '../figures.js';
import { paint } from './style.js';

export interface Series {
  /** One character, painted already. */
  readonly mark: string;
  readonly points: readonly { readonly size: number; readonly ms: number }[];
}

const WIDTH = 68;
const HEIGHT = 8;
const LABEL_WIDTH = 7;

function logScale(min: number, max: number, steps: number): (value: number) => number {
  const span = Math.log(max / min) || 1;
  return (value) => Math.min(1, Math.max(0, Math.log(value / min) / span)) * (steps - 1);
}

function powersOfTen(min: number, max: number): number[] {
  return Array.from({ length: 19 }, (_, exponent) => Number(`1e${exponent}`)).filter(
    (power) => power >= min && power <= max,
  );
}

/** Time against size, both on log scales. The top row is the time limit. */
export function chart(series: readonly Series[], limitMs: number): string[] {
  const points = series.flatMap((one) => one.points);
  if (points.length === 0) return [];
  const sizes = points.map((point) => point.size);
  const [minSize, maxSize] = [Math.min(...sizes), Math.max(...sizes)];
  const minMs = Math.min(limitMs / 10, Math.max(1, Math.min(...points.map((point) => point.ms))));
  const toColumn = logScale(minSize, maxSize, WIDTH);
  const toRow = logScale(minMs, limitMs, HEIGHT);

  const grid = Array.from({ length: HEIGHT }, (_, row) =>
    Array<string>(WIDTH).fill(row === HEIGHT - 1 ? paint('dim', '-') : ' '),
  );
  for (const { mark, points: own } of series) {
    const places = own.map(({ size, ms }) => ({ x: toColumn(size), y: toRow(ms) }));
    for (const [index, to] of places.entries()) {
      const from = places[index - 1] ?? to;
      const steps = Math.max(1, Math.ceil(Math.abs(to.y - from.y)), Math.floor((to.x - from.x) / 2));
      for (let step = 1; step <= steps; step++) {
        const between = (start: number, end: number): number => Math.round(start + ((end - start) * step) / steps);
        grid[between(from.y, to.y)]![between(from.x, to.x)] = mark;
      }
    }
  }

  const labels = new Map(
    [minMs, ...powersOfTen(minMs, limitMs), limitMs].map((ms) => [Math.round(toRow(ms)), formatTime(ms)]),
  );
  const axis = Array<string>(WIDTH).fill('─');
  let sizeLabels = '';
  for (const size of [minSize, ...powersOfTen(minSize, maxSize)]) {
    const column = Math.round(toColumn(size));
    if (sizeLabels !== '' && column <= sizeLabels.length) continue;
    axis[column] = '┬';
    sizeLabels = sizeLabels.padEnd(column) + formatAmount(size);
  }
  const margin = ' '.repeat(LABEL_WIDTH);
  return [
    ...grid
      .map((row, index) => `${(labels.get(index) ?? '').padStart(LABEL_WIDTH)} │${row.join('')}`.trimEnd())
      .reverse(),
    `${margin} └${axis.join('')}`,
    `${margin}  ${sizeLabels}`,
  ];
}
