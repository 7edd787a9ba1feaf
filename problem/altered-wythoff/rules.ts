import { minOf } from '../arithmetic.js';
import { loweredPlaces, nimMoves } from '../heap-moves.js';
import { withHeaps, type Heaps } from '../heaps.js';
import type { Rules } from '../rules.js';
import { isSamePair, pairOf, showPair, takenBetween } from '../two-heaps.js';

export const LABELS = ['P', 'N'] as const;

export interface Mark {
  readonly cell: Heaps;
  readonly label: (typeof LABELS)[number];
}

export interface AlteredWythoff {
  /** The cell (x, y). */
  readonly heaps: Heaps;
  readonly marks: readonly Mark[];
}

export function labelAt(marks: readonly Mark[], cell: Heaps): Mark['label'] | undefined {
  return marks.find((mark) => isSamePair(mark.cell, cell))?.label;
}

const writeMark = ({ cell, label }: Mark): string => `${cell.join(' ')} ${label}`;

function* wythoffMoves(position: AlteredWythoff): Generator<Heaps> {
  yield* nimMoves(position);
  const [x, y] = pairOf(position.heaps);
  for (let taken = minOf([x, y]); taken > 0n; taken--) yield [x - taken, y - taken];
}

export const rules: Rules<AlteredWythoff, Heaps> = {
  *moves(position) {
    if (labelAt(position.marks, position.heaps) === 'P') return;
    for (const cell of wythoffMoves(position)) if (labelAt(position.marks, cell) !== 'N') yield cell;
  },
  whyIllegal({ heaps, marks }, after) {
    if (labelAt(marks, heaps) === 'P') return `${showPair(heaps)} is marked P, so there is no move from it`;
    const lowered = loweredPlaces(heaps, after);
    if (typeof lowered === 'string') return lowered;
    const [fromX, fromY] = takenBetween(heaps, after);
    if (lowered.length === 2 && fromX !== fromY) return `it takes ${fromX} from x and ${fromY} from y, which differ`;
    return labelAt(marks, after) === 'N' ? `${showPair(after)} is marked N, so nobody may land on it` : undefined;
  },
  play: withHeaps,
  key: ({ heaps, marks }) => `${heaps.join()} ${marks.map(writeMark).join()}`,
};
