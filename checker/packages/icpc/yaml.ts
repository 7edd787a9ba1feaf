/** Every scalar is read as text, so that an argument such as 010 or 1e-6 reaches its program as it was written. */
import { CST, isNode, isScalar, Lexer, LineCounter, parseDocument, Parser, visit, type Document } from 'yaml';
import { z } from 'zod';
import { formatAmount } from '../../../problem/text.js';
import { NUMBER } from '../../judging/compare/tokens.js';
import { Refusal } from '../../common/refusal.js';
import { withConstants, type Constants } from './constants.js';
import type { PackageFolder } from './folder.js';

const MAX_LENGTH = 1 << 20;
const MAX_DEPTH = 32;
const MAX_PIECES = 20_000;
const UNCOUNTED: readonly unknown[] = ['space', 'newline', 'comment', 'scalar'];
const NOTHING = ['', '~', 'null'];
const SECOND_DOCUMENT =
  'a second document starts here, and the file may hold only one. Remove the line with --- or ...';

export const number = z.string('expected a number').regex(NUMBER, 'expected a number').transform(Number);
export const amount = (max: number): z.ZodType<number> =>
  number.refine((value) => value > 0 && value <= max, `expected a number above 0 and at most ${max}`);
export const truth = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['true', 'false']))
  .transform((word) => word === 'true');
export const words = z.union(
  [z.string().transform((text) => text.split(/\s+/).filter(Boolean)), z.array(z.string())],
  'expected words, or a list of them',
);

const isNothing = (node: unknown): boolean =>
  node === null || (isScalar(node) && node.type === 'PLAIN' && NOTHING.includes(String(node.value)));

function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length === 0 ? 0 : offsetOf(document, path.slice(0, -1));
}

/** Runs before the document is built, because building recurses and compares every two keys of a map. */
function exceededLimit(text: string): string | undefined {
  const parser = new Parser();
  let pieces = 0;
  for (const piece of new Lexer().lex(text)) {
    Array.from(parser.next(piece));
    // The stack also holds the document and the scalar that is being read.
    if (parser.stack.length > MAX_DEPTH + 2) return `is nested deeper than the limit of ${MAX_DEPTH} levels`;
    if (!UNCOUNTED.includes(CST.tokenType(piece)) && ++pieces > MAX_PIECES)
      return `has more than the limit of ${formatAmount(MAX_PIECES)} keys, values and punctuation marks`;
  }
  return undefined;
}

/** A missing file counts as empty, and a key with no value as absent. Any fault is a `Refusal` that gives its place. */
export function readYaml<Value>(
  folder: PackageFolder,
  name: string,
  schema: z.ZodType<Value>,
  constants: Constants = new Map(),
): Value {
  const text = withConstants(folder.text(name) ?? '', constants).replace(/\r\n?/g, '\n');
  if (text.length > MAX_LENGTH) throw folder.fault(name, 'is larger than the limit of 1 MiB');
  const excess = exceededLimit(text);
  if (excess !== undefined) throw folder.fault(name, excess);
  const lineCounter = new LineCounter();
  const faultAt = (offset: number, reason: string): Refusal => {
    const { line, col } = lineCounter.linePos(offset);
    // Text pasted from a web page has these, and they look just like spaces.
    const hint = text.split('\n')[line - 1]?.includes('\u00a0') ? ' (the line holds a no-break space)' : '';
    return folder.fault(name, `line ${line}, column ${col}: ${reason}${hint}`);
  };
  try {
    const options = { schema: 'failsafe', merge: true, prettyErrors: false, logLevel: 'error', lineCounter } as const;
    const document = parseDocument(text, options);
    const [error] = document.errors;
    if (error) throw faultAt(error.pos[0], error.code === 'MULTIPLE_DOCS' ? SECOND_DOCUMENT : error.message);
    visit(document, { Pair: (_, pair) => (isNothing(pair.value) ? visit.REMOVE : undefined) });
    const result = schema.safeParse(isNothing(document.contents) ? {} : document.toJS());
    if (result.success) return result.data;
    const { path, message } = result.error.issues[0]!;
    const reason = path.length === 0 ? 'expected lines of the form "key: value"' : `${path.join('.')}: ${message}`;
    throw faultAt(offsetOf(document, path), reason);
  } catch (error) {
    // Aliases that are unknown or multiply without end are found only as the value is built.
    throw error instanceof Refusal ? error : faultAt(0, (error as Error).message);
  }
}

/** Keys that are given, and change nothing here. `why` follows "because": "the problem has no scores". */
export function noteIgnoredKeys(folder: PackageFolder, name: string, given: readonly string[], why: string): void {
  for (const key of given) folder.notes.add(`${name}: the key "${key}" is ignored because ${why}.`);
}

/** A misspelt key would otherwise change verdicts with no warning. */
export function noteUnknownKeys(folder: PackageFolder, name: string, value: object, known: readonly string[]): void {
  const unknown = Object.keys(value).filter((key) => !known.includes(key));
  noteIgnoredKeys(folder, name, unknown, 'it is not part of the format');
}
