/** The value of such a flag is itself a list of flags. */
const TAKES_FLAGS = ['--compiler-flags', '--generator-args'];

/** yargs takes a word that starts with a dash for a flag, unless `=` joins it to the flag before it. */
export function joinDashedValues(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const isValue = TAKES_FLAGS.includes(joined.at(-1) ?? '') && word.startsWith('-');
    joined.push(isValue ? `${joined.pop()}=${word}` : word);
  }
  return joined;
}
