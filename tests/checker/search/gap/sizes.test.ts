import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sizeToTry } from '../../../../checker/search/gap/sizes.js';

test('any threshold up to 10^18 is found to within 8%, in fewer than fifty runs', () => {
  fc.assert(
    fc.property(fc.double({ min: 0.5, max: 18.5, noNaN: true }), (exponent) => {
      const threshold = Math.floor(10 ** exponent);
      const range = { min: 3, max: 1e18 };
      let passed, failed;
      let runs = 0;
      for (let size = sizeToTry(range); size !== undefined; size = sizeToTry(range, passed, failed), runs++) {
        if (size <= threshold) passed = size;
        else failed = size;
      }
      expect(passed).toBeLessThanOrEqual(threshold);
      expect(passed! * 1.08).toBeGreaterThanOrEqual(Math.min(threshold, range.max));
      expect(runs).toBeLessThan(50);
    }),
    { seed: 1, numRuns: 300 },
  );
});
