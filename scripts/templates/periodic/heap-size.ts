// The values repeat, as the editorial shows. That is proved only for these rules. If you change them, run `grundy new` again.
const PERIOD = 12n;
/** From here on, even the larger part of a split heap lies where the values repeat. */
const LARGE = 144n;

export const MAX_HEAP = 10n ** 18n;

/** A small heap that has the same value, and whose moves lead to the same values. */
export const standIn = (heap: bigint): number => Number(heap < LARGE ? heap : LARGE + ((heap - LARGE) % PERIOD));
