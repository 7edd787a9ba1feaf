/** The values are in a table, so a heap can be no larger than the table can. */
export const MAX_HEAP = 100_000;

/** The place of a heap in the table. */
export const standIn = (heap: bigint): number => Number(heap);
