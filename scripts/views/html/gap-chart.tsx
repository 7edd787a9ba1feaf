/** @jsxRuntime automatic @jsxImportSource preact */
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { JSX } from 'preact';
import type { Gap } from '../../../checker/gap/gap.js';
import { timeMs } from '../../../checker/judge/results.js';
import { formatAmount } from '../../../problem/text.js';
import { curveOf, formatTime, largestSolved, whatStopped } from '../figures.js';

/** Okabe and Ito's palette, which colour-blind readers can tell apart. */
const COLOURS = ['#009e73', '#e69f00', '#d55e00', '#0072b2', '#cc79a7', '#56b4e9', '#000000'];

const colourOf = (index: number): string => COLOURS[index % COLOURS.length]!;
const onlyPowersOfTen = (format: (value: number) => string) => (value: number) =>
  /^10*$/.test(value.toFixed(0)) && value >= 1 ? format(value) : '';

/** It holds no text of the user's: solutions are named in the table, which doubles as the legend. */
function chartSvg(gap: Gap): string {
  const limitMs = gap.timeLimitSeconds * 1000;
  const points = gap.results.flatMap((result, series) =>
    curveOf(result).map((point) => ({
      series,
      size: point.size,
      ms: Math.max(timeMs(point), 0.1),
      passed: point.verdict === 'AC',
    })),
  );
  const place = { x: 'size', y: 'ms' };
  const colour = ({ series }: { series: number }): string => colourOf(series);
  return Plot.plot({
    document: parseHTML('<html></html>').document,
    width: 760,
    height: 400,
    marginLeft: 64,
    marginRight: 32,
    marginTop: 36,
    marginBottom: 48,
    inset: 10,
    style: { fontSize: '14px' },
    ariaLabel: 'Time against size, on log scales',
    x: { type: 'log', label: 'size', grid: true, tickFormat: onlyPowersOfTen(formatAmount) },
    y: { type: 'log', label: 'time', grid: true, tickFormat: onlyPowersOfTen(formatTime) },
    color: { type: 'identity' },
    marks: [
      Plot.ruleY([limitMs], { strokeDasharray: '6 4' }),
      Plot.text([`limit ${formatTime(limitMs)}`], { y: () => limitMs, frameAnchor: 'left', dx: 4, dy: 12 }),
      Plot.line(points, { ...place, z: 'series', stroke: colour, strokeWidth: 2 }),
      Plot.dot(
        points.filter((point) => point.passed),
        { ...place, fill: colour, r: 3 },
      ),
      Plot.dot(
        points.filter((point) => !point.passed),
        { ...place, stroke: colour, symbol: 'times', r: 7, strokeWidth: 3 },
      ),
    ],
  }).outerHTML;
}

export function GapChart({ gap }: { gap: Gap }): JSX.Element {
  return (
    <>
      <figure dangerouslySetInnerHTML={{ __html: chartSvg(gap) }} />
      <table>
        <tr>
          <th>Solution</th>
          <th>Largest in {gap.timeLimitSeconds} s</th>
          <th>Stopped by</th>
        </tr>
        {gap.results.map((result, index) => (
          <tr>
            <td>
              <span style={{ color: colourOf(index) }}>●</span> {result.solution}
            </td>
            <td>{largestSolved(gap, result)}</td>
            <td>{whatStopped(result)}</td>
          </tr>
        ))}
      </table>
    </>
  );
}
