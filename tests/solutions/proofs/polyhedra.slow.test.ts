import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findUnproved, Region, valueAt } from './polyhedra.js';

const TOP = 4;
const sizes = Array.from({ length: TOP + 1 }, (_, size) => size);
const POINTS = sizes.flatMap((x) => sizes.flatMap((y) => sizes.map((z) => [1, x, y, z])));
const BOX = [
  [TOP, -1, 0, 0],
  [TOP, 0, -1, 0],
  [TOP, 0, 0, -1],
];
const inequalities = fc.array(fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 4, maxLength: 4 }), {
  maxLength: 4,
});
const meets = (point: readonly number[], forms: number[][]) => forms.every((form) => valueAt(form, point) >= 0);

test('a point without a proof is found exactly when trying every point finds one', () => {
  fc.assert(
    fc.property(inequalities, fc.array(inequalities, { maxLength: 4 }), (bounds, proofs) => {
      const proofAt = (point: readonly number[]) => proofs.find((proof) => meets(point, proof));
      const unproved = POINTS.filter((point) => meets(point, bounds) && !proofAt(point)).map(String);
      const found = findUnproved(Region.everything(3).where([...bounds, ...BOX]), proofAt);
      if (unproved.length === 0) expect(found).toBeUndefined();
      else expect(unproved).toContain(String(found));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('one point without a proof is found, however far out it lies', () => {
  const sides = [[[99_999, -1]], [[-100_001, 1]]];
  const found = findUnproved(Region.everything(1), (point) => sides.find((side) => meets(point, side)));
  expect(found).toEqual([1, 100_000]);
});
