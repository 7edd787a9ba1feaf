/** How one input is made. */
export interface Recipe {
  /** The test's name within its group. It does not depend on the other tests, so that adding one renames none. */
  readonly name: string;
  /** Holds all that the input depends on. */
  readonly key: readonly unknown[];
  /** Gives undefined if there is no such input, or if it has been reported as a fault. */
  make(): Promise<Uint8Array | undefined>;
}

/** Judges run tests in the order of their names, and a small test is the better one to fail on. */
const KINDS = ['edge', 'small', 'answer', 'own', 'large'] as const;

export const testName = (kind: (typeof KINDS)[number], name: string): string =>
  `${KINDS.indexOf(kind) + 1}-${kind}-${name}`;
