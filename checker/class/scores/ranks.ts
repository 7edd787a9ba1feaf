/** How every row of a table of scores starts. */
export interface Ranked {
  /** Equal scores share a rank, and the next rank leaves a gap. */
  readonly rank: number;
  readonly name: string;
  readonly score: number;
}

/** Rounded, since the scores of a package's tests may be fractions whose sums differ in the last bit. */
export const sumOf = (scores: readonly (number | undefined)[]): number =>
  Number(scores.reduce((sum: number, score) => sum + (score ?? 0), 0).toFixed(6));

/** By falling score. Equal scores keep their order, and share a rank. */
export function ranked<Row extends { readonly score: number }>(rows: readonly Row[]): (Row & { rank: number })[] {
  const ordered = rows.toSorted((one, other) => other.score - one.score);
  return ordered.map((row) => ({ ...row, rank: 1 + ordered.findIndex(({ score }) => score === row.score) }));
}
