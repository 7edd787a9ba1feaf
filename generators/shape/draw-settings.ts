import type { Field } from '../../problem/shape/layout.js';
import type { Obstacle } from '../../problem/shape/obstacles.js';

export interface DrawSettings {
  /** Caps every count and length, as far as their lower bounds allow. */
  readonly size: number;
  /** Caps the other numbers in the same way. Default: no cap. */
  readonly maxValue?: number;
  /** Each count is as large as allowed, instead of random. */
  readonly isFull?: boolean;
  /** Where a file holds many cases, it gets as few as it may, or as many. */
  readonly hasFewestCases?: boolean;
  readonly hasMostCases?: boolean;
  /** Every field that has the structure of this name uses it, and the others are uniform. Default: the seed picks one for each field. */
  readonly structure?: string;
  /** This field is at one end of its range, whatever the size. */
  readonly edge?: { readonly field: Field; readonly end: 'min' | 'max' };
  /** Is called if a limit was met only by giving up these settings: at another size, or with simpler values. */
  readonly onRetreat?: (obstacle: Obstacle) => void;
}
