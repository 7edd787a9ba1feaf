/** @jsxRuntime automatic @jsxImportSource preact */
import type { JSX } from 'preact';
import type { Gap, GapResult } from '../../../checker/search/gap/gap.js';
import { timeMs } from '../../../checker/judging/judge/results.js';
import { formatAmount } from '../../../problem/text.js';
import { formatMemory, formatTime } from '../figures.js';
import { uncheckedRemarks, verdictInWords } from '../gap-words.js';
import { printable } from '../terminal/printable.js';
import { GapChart, GapSummary, HOW_TO_READ } from './gap-chart.js';
import { page, TableHead } from './page.js';

function Runs({ result }: { result: GapResult }): JSX.Element {
  return (
    <details>
      <summary>{result.solution}</summary>
      {result.message && <pre>{printable(result.message)}</pre>}
      <table>
        <TableHead titles={['Size', 'Result', 'Time', 'Memory']} />
        {result.points.map((point) => (
          <tr>
            <td>{formatAmount(point.size)}</td>
            <td>{verdictInWords(point.verdict)}</td>
            <td>{formatTime(timeMs(point))}</td>
            <td>{formatMemory(point.memoryKiB)}</td>
          </tr>
        ))}
      </table>
    </details>
  );
}

export function gapPage(title: string, gap: Gap): string {
  const heading = `${title}: how far each solution gets`;
  const remarks = uncheckedRemarks(gap);
  return page(
    heading,
    <main>
      <h1>{heading}</h1>
      <GapSummary gap={gap} />
      <p>
        {HOW_TO_READ} The inputs are of the family “{gap.family}”.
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
