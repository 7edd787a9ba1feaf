/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Gap, GapResult } from '../../../checker/gap/gap.js';
import { timeMs } from '../../../checker/judge/results.js';
import { formatAmount } from '../../../problem/text.js';
import { formatMemory, formatTime, uncheckedRemarks } from '../figures.js';
import { printable } from '../terminal/printable.js';
import { GapChart } from './gap-chart.js';
import { page } from './page.js';

function Runs({ result }: { result: GapResult }): JSX.Element {
  return (
    <details>
      <summary>{result.solution}</summary>
      {result.message && <pre>{printable(result.message)}</pre>}
      <table>
        <tr>
          {['Size', 'Verdict', 'Time', 'Memory'].map((title) => (
            <th>{title}</th>
          ))}
        </tr>
        {result.points.map((point) => (
          <tr>
            {[formatAmount(point.size), point.verdict, formatTime(timeMs(point)), formatMemory(point.memoryKiB)].map(
              (text) => (
                <td>{text}</td>
              ),
            )}
          </tr>
        ))}
      </table>
    </details>
  );
}

export function gapPage(title: string, gap: Gap): string {
  const heading = `${title}: time against ${gap.unit}`;
  const remarks = uncheckedRemarks(gap);
  return page(
    heading,
    <main>
      <h1>{heading}</h1>
      <p>
        Each solution ran on ever larger inputs of the family “{gap.family}”, and each answer was checked. Both scales
        are logarithmic. A cross marks the first failure.
      </p>
      <GapChart gap={gap} />
      {remarks.map((remark) => (
        <p>{printable(remark)}</p>
      ))}
      <h2>Every run</h2>
      {gap.results.map((result) => (
        <Runs result={result} />
      ))}
    </main>,
  );
}
