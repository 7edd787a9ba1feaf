import { edgeEndsUnder, hasFixedLength, partsUnder, type Part } from '../../problem/shape/layout.js';
import type { Shape } from '../../problem/shape/shape.js';
import { structuresOf } from './draw-graphs.js';
import { COLUMNS, ROW_SPELLERS, SPELLERS } from './draw-values.js';

const isGridRow = (part: Part): boolean =>
  part.kind === 'field' && part.item.kind === 'word' && part.item.letters.length > 1 && hasFixedLength(part);

/** The structures that `drawInput` has for this shape. */
export function structureNames({ layout }: Shape): string[] {
  const edgeEnds = edgeEndsUnder(layout.block);
  const names = partsUnder(layout.block).flatMap((part) => {
    if (part.kind === 'loop' && part.graph) return structuresOf(part.graph);
    if (part.kind === 'loop') return part.body.some(isGridRow) ? Object.keys(ROW_SPELLERS) : [];
    if (part.kind !== 'field' || part.isCount || part.name === undefined || edgeEnds.includes(part)) return [];
    return Object.keys(part.item.kind === 'word' ? SPELLERS : COLUMNS);
  });
  return [...new Set(['random', ...names])];
}
