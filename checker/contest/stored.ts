/** The JSON files of a contest's folder. */
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { causeOf, Refusal } from '../refusal.js';

const FORMAT_VERSION = 1;

export const storedText = (content: object): string =>
  `${JSON.stringify({ formatVersion: FORMAT_VERSION, ...content }, null, 2)}\n`;

/** Throws a `Refusal` that names the file, since to go on without it would lose somebody's work in silence. */
export function readStored<Content>(path: string, schema: z.ZodType<Content>): Content {
  try {
    const json: unknown = JSON.parse(readFileSync(path, 'utf8'));
    const { formatVersion } = z.object({ formatVersion: z.int() }).parse(json);
    if (formatVersion > FORMAT_VERSION) throw new Error('a newer version of grundy wrote it, so use that version');
    return schema.parse(json);
  } catch (error) {
    const isDamaged = error instanceof z.ZodError || error instanceof SyntaxError;
    throw new Refusal(
      `cannot read ${path}: ${isDamaged ? 'it is damaged. Put back a copy, or move it away' : causeOf(error)}`,
    );
  }
}
