const MAX_TERMS_SHOWN = 8;

/** The working of a sum of games: "values 1 ^ 3 = 2", shortened when there are many parts. */
export function describeXor(values: readonly (number | bigint)[]): string {
  const total = values.reduce<bigint>((xor, value) => xor ^ BigInt(value), 0n);
  if (values.length < 2) return `value ${total}`;
  const terms = values.slice(0, MAX_TERMS_SHOWN).join(' ^ ');
  return `values ${terms}${values.length > MAX_TERMS_SHOWN ? ' ^ …' : ''} = ${total}`;
}
