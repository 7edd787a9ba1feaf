/** The values are in a table, so the size of the table limits the size of a heap. */
export const MAX_HEAP = 100_000;

/** The place of a heap in the table. */
export const standIn = (heap: bigint): number => Number(heap);
