import { describeFinding } from '../../solutions/explore/sentences.js';
import type { FoundPattern } from '../../solutions/explore/findings.js';
import { cellsWith, DRAW, heapsAt, LOSS, OUTCOMES } from '../../solutions/explore/table.js';
import type { Exploration } from './explore.js';

function nested(cells: readonly unknown[], side: number, heaps: number): readonly unknown[] {
  if (heaps === 1) return cells;
  const size = cells.length / side;
  return Array.from({ length: side }, (_, row) => nested(cells.slice(row * size, (row + 1) * size), side, heaps - 1));
}

function patternJson(finding: FoundPattern): object {
  const { pattern, provedBy, checkedUpTo, largestHeapTried } = finding;
  return {
    kind: pattern.kind,
    description: describeFinding(finding),
    proved: provedBy !== undefined,
    checkedUpTo,
    largestHeapTried,
    ...('period' in pattern && { period: pattern.period, from: pattern.from }),
    ...('saltus' in pattern && { saltus: pattern.saltus }),
  };
}

export function explorationJson({ table, finding, question, stoppedBy }: Exploration): object {
  const rowsWith = (value: number): unknown[] =>
    cellsWith(table, value).map((index) => (question.heaps === undefined ? index : heapsAt(table, index)));
  const cells = Array.from(table.cells, (cell) => (table.holds === 'values' ? cell : OUTCOMES[cell]));
  return {
    pattern: finding ? patternJson(finding) : null,
    upTo: table.upTo,
    stoppedBy,
    values: nested(cells, table.upTo + 1, table.heaps),
    losing: rowsWith(LOSS),
    ...(table.holds === 'outcomes' && { drawn: rowsWith(DRAW) }),
  };
}
