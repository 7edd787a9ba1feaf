import { readSync } from 'node:fs';

/** The lines of standard input as they arrive. Reading stops after an unfinished line that is longer than `maxLength`. */
export function* linesOfStdin(maxLength = Infinity): Generator<string, void> {
  const chunk = Buffer.alloc(1 << 16);
  let unread = '';
  for (let length = readSync(0, chunk); length > 0; length = readSync(0, chunk)) {
    const lines = (unread + chunk.toString('latin1', 0, length)).split('\n').map((line) => line.trimStart());
    unread = lines.pop()!;
    yield* lines;
    if (unread.length > maxLength) break;
  }
  if (unread !== '') yield unread;
}
