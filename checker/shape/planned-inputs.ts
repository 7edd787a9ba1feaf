/** A first set of tests for a shape. */
import type { DrawSettings } from '../../problem/shape/draw-fields.js';
import type { Shape } from '../../problem/shape/shape.js';

const SMALL_SIZE = 8;

/** The smallest input, and each structure at a small size and at the limits. */
export function plannedInputs({ structures, layout }: Shape): { name: string; settings: DrawSettings }[] {
  const largest = { size: Infinity, isFull: true, hasFewestCases: true };
  return [
    { name: 'smallest', settings: { size: 0, structure: 'smallest', hasFewestCases: true } },
    ...structures.map((structure) => ({
      name: `${structure}-small`,
      settings: { size: SMALL_SIZE, isFull: true, structure },
    })),
    ...structures.map((structure) => ({ name: `${structure}-max`, settings: { ...largest, structure } })),
    ...(layout.fields.some(({ countsCases }) => countsCases)
      ? [{ name: 'most-cases', settings: { size: Infinity, isFull: true, hasMostCases: true } }]
      : []),
  ];
}
