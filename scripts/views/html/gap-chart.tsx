/** @jsxRuntime automatic @jsxImportSource preact */
import * as Plot from '@observablehq/plot';
import type { JSX } from 'preact';
import columnsOf from 'string-width';
import type { Gap } from '../../../checker/search/gap/gap.js';
import { abridge } from '../../../problem/text.js';
import { formatTime } from '../figures.js';
import { curveOf, headline, largestSolved, methodsOf, whatStopped } from '../gap-words.js';
import { printable } from '../terminal/printable.js';
import { logTicks, sizeLabel } from './chart-ticks.js';
import { drawChart, widthOfLabels, type Canvas } from './chart.js';
import { placeLabels, type Box, type Point } from './line-labels.js';
import { TableHead } from './page.js';

/** Okabe and Ito's palette, which colour-blind readers can tell apart. */
const COLOURS = ['#009e73', '#e69f00', '#d55e00', '#0072b2', '#cc79a7', '#56b4e9', '#000000'];
const LIMIT_COLOUR = '#5b6475';
const LEAST_MS = 0.1;
/** In pixels: above the highest tick, for crosses and names. */
const HEADROOM = 28;
const INSET = 8;
/** Names are set in a fixed-width font, so that their width is known without a browser. */
const LETTER_EMS = 0.61;

interface Curve {
  readonly name: string;
  readonly colour: string;
  readonly points: readonly { readonly size: number; readonly ms: number; readonly passed?: boolean }[];
}

interface Scales {
  readonly x: Plot.Scale;
  readonly y: Plot.Scale;
}

const colourOf = (index: number): string => COLOURS[index % COLOURS.length]!;
const timeTick = (ms: number): string => (ms < 1 ? `${ms} ms` : formatTime(ms));

/** A long path loses its folders first. The legend has the whole name. */
function shortened(name: string, maxColumns: number): string {
  if (columnsOf(name) <= maxColumns) return name;
  const file = name.slice(name.lastIndexOf('/') + 1);
  return abridge(file, Math.floor((maxColumns * file.length) / columnsOf(file)));
}

function nameMarks(curves: readonly Curve[], { x, y }: Scales, frame: Box, { fontSize }: Canvas): Plot.Markish[] {
  const letterWidth = LETTER_EMS * fontSize;
  const maxColumns = Math.min(32, Math.floor((0.75 * (frame.right - frame.left)) / letterWidth));
  const names = curves.map(({ name }) => shortened(name, maxColumns));
  const lines = curves.map(({ points }, index) => ({
    points: points.map(({ size, ms }): Point => [x.apply(size), y.apply(ms)]),
    width: letterWidth * columnsOf(names[index]!),
    height: 1.35 * fontSize,
  }));
  const inData = ([across, down]: Point): Point => [x.invert!(across), y.invert!(down)];
  return placeLabels(lines, frame).flatMap((label, index) => {
    if (!label) return [];
    const { left, top, right, bottom } = label.box;
    // The pale colours are hard to read as text.
    const ink = `color-mix(in srgb, ${curves[index]!.colour} 70%, black)`;
    return [
      Plot.line(label.leader.map(inData), { stroke: ink, strokeWidth: 1, strokeDasharray: '1 2' }),
      Plot.text([inData([(left + right) / 2, (top + bottom) / 2])], {
        text: [names[index]],
        className: 'line-name',
        fontFamily: 'monospace',
        fontWeight: 'bold',
        fill: ink,
        stroke: 'white',
      }),
    ];
  });
}

function curveMarks({ points, colour }: Curve): Plot.Markish[] {
  const place = { x: 'size', y: 'ms' };
  const [passed, failed] = [points.filter((one) => one.passed), points.filter((one) => !one.passed)];
  return [
    Plot.line(points, { ...place, stroke: colour, strokeWidth: 2 }),
    Plot.dot(passed, { ...place, fill: colour, r: 2.5 }),
    Plot.dot(failed, { ...place, stroke: colour, symbol: 'times', r: 6, strokeWidth: 2.5 }),
  ];
}

function chartOptions(gap: Gap, canvas: Canvas): Plot.PlotOptions {
  const { width, fontSize, digitWidth } = canvas;
  const curves = gap.results.map((result, index) => ({
    name: printable(result.solution).replace(/\s/g, ' '),
    colour: colourOf(index),
    points: curveOf(result).map((point) => ({ ...point, ms: Math.max(point.ms, LEAST_MS) })),
  }));
  const points = curves.flatMap((curve) => curve.points);
  const limitMs = gap.timeLimitSeconds * 1000;
  const times = [limitMs, ...points.map(({ ms }) => ms)];
  const sizes = points.length > 0 ? points.map(({ size }) => size) : [1];

  // Many names need more room.
  const height = fontSize * Math.max(29, 11 + 3 * curves.length);
  const [top, bottom] = [2 * fontSize, height - 3.5 * fontSize];
  const yTicks = logTicks(Math.min(...times), Math.max(...times), ({ length }) => length <= 9);
  const left = widthOfLabels(yTicks.map(timeTick), canvas) + 10;
  const right = width - 2.5 * digitWidth;
  const xTicks = logTicks(Math.min(...sizes), Math.max(...sizes), (ticks) => {
    return (ticks.length - 1) * (widthOfLabels(ticks.map(sizeLabel), canvas) + 4) <= right - left - 2 * INSET;
  });
  const [least, most] = [xTicks[0]!, xTicks.at(-1)!];
  const x = Plot.scale({ x: { type: 'log', domain: [least, most], range: [left + INSET, right - INSET] } });
  const y = Plot.scale({
    y: { type: 'log', domain: [yTicks[0], yTicks.at(-1)], range: [bottom - INSET, top + HEADROOM] },
  });
  const limit = {
    name: `limit ${formatTime(limitMs)}`,
    colour: LIMIT_COLOUR,
    points: [least, most].map((size) => ({ size, ms: limitMs })),
  };
  return {
    height,
    marginLeft: left,
    marginRight: width - right,
    marginTop: top,
    marginBottom: height - bottom,
    ariaLabel: 'Time against size, on log scales',
    x,
    y,
    marks: [
      Plot.gridX(xTicks),
      Plot.gridY(yTicks),
      // With a `tickFormat`, a log scale would leave some of the labels out.
      Plot.axisX(xTicks, {
        text: sizeLabel,
        label: `size (${abridge(printable(gap.unit), Math.floor(width / digitWidth) - 10)})`,
      }),
      Plot.axisY(yTicks, { text: timeTick, label: 'time' }),
      Plot.ruleY([limitMs], { stroke: LIMIT_COLOUR, strokeDasharray: '6 4' }),
      curves.map(curveMarks),
      nameMarks([...curves, limit], { x, y }, { left: left + 2, top, right: width - 2, bottom }, canvas),
    ],
  };
}

/** The measured result, and what each method does. */
export function GapSummary({ gap }: { gap: Gap }): JSX.Element {
  const methods = methodsOf(gap).map(({ name, does }) => (
    <li>
      <code>{printable(name)}</code>: {printable(does)}
    </li>
  ));
  return (
    <>
      <p class="headline">{printable(headline(gap))}</p>
      {methods.length > 0 && <ul>{methods}</ul>}
    </>
  );
}

export const HOW_TO_READ =
  'Each solution ran on larger and larger inputs. A cross marks its first failure. Both scales are logarithmic: equal steps multiply by the same number.';

/** The table is the legend. It is part of the figure, so that the two are printed on one sheet. */
export function GapChart({ gap }: { gap: Gap }): JSX.Element {
  return (
    <figure>
      <div dangerouslySetInnerHTML={{ __html: drawChart((canvas) => chartOptions(gap, canvas)) }} />
      <table class="legend">
        <TableHead titles={['Solution', `Largest in ${gap.timeLimitSeconds} s`, 'How it ended']} />
        {gap.results.map((result, index) => (
          <tr>
            <td>
              <span style={{ color: colourOf(index) }}>●</span>
              {printable(result.solution)}
            </td>
            <td>{largestSolved(gap, result)}</td>
            <td>{whatStopped(result)}</td>
          </tr>
        ))}
      </table>
    </figure>
  );
}
