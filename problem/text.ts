/** Keeps both ends of a long text. */
export function abridge(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const kept = Math.floor((maxLength - 3) / 2);
  return `${text.slice(0, kept)} … ${text.slice(-kept)}`;
}

/** Quotes a user's token for a message. It escapes all but printable ASCII, because look-alike characters are a common mistake. */
export function quote(token: string): string {
  const escaped = token.slice(0, 40).replace(/[^ -~]/gu, (character) => {
    const hex = character.codePointAt(0)!.toString(16).padStart(2, '0');
    return hex.length === 2 ? `\\x${hex}` : `\\u{${hex}}`;
  });
  return `"${escaped}${token.length > 40 ? '…' : ''}"`;
}

/** 20000 as "20,000", and from a million on a power of ten as "10^6". */
export function formatAmount(amount: number | bigint): string {
  const digits = BigInt(amount).toString();
  return /^10{6,}$/.test(digits) ? `10^${digits.length - 1}` : digits.replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(amount: number | bigint, noun: string, plural = `${noun}s`): string {
  return `${formatAmount(amount)} ${Number(amount) === 1 ? noun : plural}`;
}

/** "1, 2 and 3", or "1, 2 and 40 more" when there are more than `maxShown`. */
export function listInWords(items: readonly (string | number | bigint)[], maxShown = 8, conjunction = 'and'): string {
  const shown = items.slice(0, maxShown).map(String);
  if (items.length > maxShown) shown.push(`${formatAmount(items.length - maxShown)} more`);
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Cells in a row, under their numbers. */
export function numberedCells(cells: string): string {
  const line = (items: readonly (string | number)[]): string => items.map((item) => String(item).padStart(2)).join(' ');
  return `${line([...cells].map((_, index) => index + 1))}\n${line([...cells])}`;
}

const UTF_16 = new TextDecoder('utf-16le', { ignoreBOM: true });

/** For a long text, this is many times quicker than joining its characters. */
export const textOfCodes = (codes: Uint16Array): string => UTF_16.decode(codes);
