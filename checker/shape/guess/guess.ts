/** Guesses a shape from example inputs. */
import { ReadError } from '../../../problem/reader.js';
import { describeFault } from '../../package.js';
import { Refusal } from '../../refusal.js';
import { ShapeFile } from '../shape-file.js';
import { fieldsUnder, setting, whileChanged, type DraftRow } from './draft.js';
import { draftOf } from './draft-rows.js';
import { seenBounds } from './field-types.js';
import { findOutline } from './find-outline.js';
import { exampleOf, Follower, startOf, type Example } from './outline.js';
import { nameFields, printDraft } from './print.js';
import { withGuessNotes } from './saved-guess.js';

export interface NamedInput {
  readonly name: string;
  readonly input: Uint8Array;
}

export interface Guess {
  readonly draft: DraftRow[];
  /** Its text says that it is a guess. */
  readonly file: ShapeFile;
  /** The text of the narrowest shape that fits the examples, and their number. */
  readonly seen: string;
  readonly examples: number;
}

/** The smallest examples up to these sizes are studied. A larger one joins them only if the guess does not fit it. */
const STUDIED = { outlineBytes: 30_000, outlineExamples: 40, bytes: 1_000_000, misfits: 12 };
export const GUESS_NAME = 'the guessed shape';

function upTo<Item extends NamedInput>(inputs: readonly Item[], bytes: number, count = Infinity): Item[] {
  let total = 0;
  return inputs.filter(({ input }, place) => place < 2 || (place < count && (total += input.length) <= bytes));
}

export const shapeFileOf = (draft: readonly DraftRow[]): ShapeFile => new ShapeFile(GUESS_NAME, printDraft(draft));

export const markedFile = (text: string, { seen, examples }: Pick<Guess, 'seen' | 'examples'>): ShapeFile =>
  new ShapeFile(GUESS_NAME, withGuessNotes(text, seen, examples));

/** It only reads, which takes half as long as validating. */
export function faultIn({ whole }: ShapeFile, input: Uint8Array): ReadError | undefined {
  const result = whole.tryRead(input);
  return result instanceof ReadError ? result : undefined;
}

function guessFrom(inputs: readonly NamedInput[], forOutline: readonly NamedInput[], count: number): Guess | string {
  const examples = new Map(inputs.map((one) => [one, exampleOf(one.name, one.input)]));
  const searched: Example[] = forOutline.map((one) => examples.get(one)!);
  for (;;) {
    const outline = findOutline(searched);
    if (typeof outline === 'string') return outline;
    const misfit = [...examples.values()].find(
      (example) => new Follower().block(outline, startOf(example))?.at !== example.lines.length,
    );
    if (misfit) {
      searched.push(misfit);
      continue;
    }
    const draft = draftOf(outline, [...examples.values()]);
    nameFields(draft);
    try {
      const narrowing = fieldsUnder(draft).map((field) => setting(field, seenBounds(field)));
      const shown = { seen: whileChanged(narrowing, () => printDraft(draft)), examples: count };
      return { draft, ...shown, file: markedFile(printDraft(draft), shown) };
    } catch (error) {
      if (error instanceof Refusal) return `the shape language cannot describe them (${error.message.split('\n')[0]})`;
      throw error;
    }
  }
}

/** A shape that fits every example, or why none was found. Requires: there is an example. */
export function guessShape(inputs: readonly NamedInput[]): Guess | string {
  const bySize = inputs.toSorted((one, other) => one.input.length - other.input.length);
  const studied = upTo(bySize, STUDIED.bytes);
  // In their own order, since the very smallest fit too many outlines.
  const forOutline = upTo(
    inputs.filter((one) => studied.includes(one)),
    STUDIED.outlineBytes,
    STUDIED.outlineExamples,
  );
  for (let added = 0; ; added++) {
    const guess = guessFrom(studied, forOutline, inputs.length);
    if (typeof guess === 'string') return guess;
    let reason: string | undefined;
    // The largest first, because it most often settles all the bounds at once.
    const misfit = bySize.findLast(({ name, input }) => {
      const fault = faultIn(guess.file, input);
      reason = fault && `${name}, ${describeFault(fault)}`;
      return reason !== undefined;
    });
    if (!misfit) return guess;
    if (studied.includes(misfit) || added === STUDIED.misfits) return `the best guess does not fit ${reason}`;
    studied.push(misfit);
  }
}
