/** Which structures fit which part of a shape. */
import { extremesOf } from '../../../problem/shape/extremes.js';
import { hasFixedLength, partsUnder } from '../../../problem/shape/layout.js';
import type { Field, Layout, Loop, Part } from '../../../problem/shape/layout.js';
import type { Shape } from '../../../problem/shape/shape.js';
import { structuresOfGraph } from './graphs.js';
import { NUMBERS } from './numbers.js';
import type { FieldSite, Structure } from './structure.js';
import { GRID_ROWS, WORDS } from './words.js';

const isGridRow = (part: Part): boolean =>
  part.kind === 'field' && part.item.kind === 'word' && part.item.letters.length > 1 && hasFixedLength(part);

function largestValue(layout: Layout, { high, pointsInto }: Field): number {
  if (high.fields.size === 0 && !high.usesIndex) return Number(high.evaluate([...layout.registers]));
  return pointsInto ? 0 : extremesOf(layout).maxValue;
}

export function siteOf(layout: Layout, field: Field): FieldSite {
  const rows = partsUnder(layout.block).findLast(
    (part): part is Loop => part.kind === 'loop' && partsUnder(part.body).includes(field),
  );
  return {
    isAlone: !rows && !field.length,
    isWeight: rows?.graph !== undefined && !field.length,
    isGridRow: rows !== undefined && isGridRow(field),
    most: largestValue(layout, field),
  };
}

/** Counts and the ends of edges have no structure of their own. */
const hasStructure = (part: Part): part is Field =>
  part.kind === 'field' && part.name !== undefined && !part.isCount && !part.isEnd;

/** The structures that suit the part, if it has any. */
export function structuresFor(layout: Layout, part: Part): readonly Structure[] {
  if (part.kind === 'loop' && part.graph) return structuresOfGraph(part.graph);
  if (!hasStructure(part)) return [];
  const site = siteOf(layout, part);
  const all: readonly Structure[] = part.item.kind === 'word' ? [...WORDS, ...GRID_ROWS] : NUMBERS;
  return all.filter(({ suits }) => suits?.(site) ?? true);
}

const namesOf = (structures: readonly Structure[]): string[] => structures.map(({ name }) => name);

/** The structures that `stress` and `generate` go through. A number that stands alone counts as a list of one. */
export function usualStructureNames({ layout }: Shape): string[] {
  const structures = partsUnder(layout.block).flatMap((part): readonly Structure[] => {
    if (part.kind === 'loop' && part.graph) return structuresOfGraph(part.graph);
    if (part.kind === 'loop') return part.body.some(isGridRow) ? GRID_ROWS : [];
    if (!hasStructure(part)) return [];
    return part.item.kind === 'word' ? WORDS : NUMBERS;
  });
  return [...new Set(['random', ...namesOf(structures.filter(({ findsBugs }) => findsBugs))])];
}

/** All that `--family` accepts. */
export function allStructureNames(shape: Shape): string[] {
  const fitting = partsUnder(shape.layout.block).flatMap((part) => structuresFor(shape.layout, part));
  return [...new Set([...usualStructureNames(shape), ...namesOf(fitting)])];
}
