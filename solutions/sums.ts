const MAX_TERMS_SHOWN = 8;

/** The working of a sum of games: "values 1 ^ 3 = 2", shortened when there are many parts. */
export function describeXor(values: readonly (number | bigint)[]): string {
  const total = values.reduce<bigint>((xor, value) => xor ^ BigInt(value), 0n);
  if (values.length < 2) return `value ${total}`;
  const terms = values.slice(0, MAX_TERMS_SHOWN).join(' ^ ');
  return `values ${terms}${values.length > MAX_TERMS_SHOWN ? ' ^ …' : ''} = ${total}`;
}

/**
 * The sum rule: which part to move in, and to which value. Nothing if the sum is lost.
 * Checked through the games that use it.
 */
export function sumRule<Value extends number | bigint>(
  values: readonly Value[],
): { index: number; target: Value } | undefined {
  // Both operands are always of one type, which TypeScript cannot express. Numbers must be below 2^31.
  const xor = (one: Value, other: Value): Value => ((one as number) ^ (other as number)) as Value;
  if (values.length === 0) return undefined;
  const total = values.reduce(xor);
  const index = values.findIndex((value) => xor(value, total) < value);
  return index < 0 ? undefined : { index, target: xor(values[index]!, total) };
}

/** The least whole number that is not among the values. */
export function mex(values: Iterable<number>): number {
  const present = new Set(values);
  let least = 0;
  while (present.has(least)) least++;
  return least;
}
