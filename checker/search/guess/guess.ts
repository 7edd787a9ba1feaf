/**
 * Guesses a shape from example inputs. The smallest are studied together, which gives a draft. Then all are read one at a
 * time, and the draft is loosened until it fits each. So the memory that it takes does not grow with their number.
 */
import type { ReadError } from '../../../problem/reader.js';
import { ShapeError } from '../../../problem/shape/spec.js';
import { Refusal } from '../../common/refusal.js';
import { describeFault } from '../../judging/package.js';
import { ShapeFile } from '../../packages/shape/shape-file.js';
import { fieldsUnder, setting, whileChanged, type DraftRow } from './draft.js';
import { draftOf, settleBounds } from './draft-rows.js';
import { looseningsOf } from './evidence.js';
import { onlyAsSeen } from './field-types.js';
import { findOutline } from './find-outline.js';
import { Fitter } from './fitter.js';
import { exampleOf } from './outline.js';
import { nameFields, printDraft } from './print.js';
import { withGuessNotes } from './saved-guess.js';
import { ENOUGH_EVIDENCE } from './shown-rules.js';

export interface NamedInput {
  readonly name: string;
  readonly input: Uint8Array;
}

/** An example that is in memory only while it is needed. */
export interface StoredInput {
  readonly name: string;
  readonly bytes: number;
  load(): Uint8Array;
}

export interface Guess {
  /** It has every relation that the examples keep, even by chance. */
  readonly draft: DraftRow[];
  /** It has those for which there is enough evidence, and its text says that it is a guess. */
  readonly file: ShapeFile;
  /** The text of the narrowest shape that fits the examples, and their number. */
  readonly seen: string;
  readonly examples: number;
}

const STUDIED = { bytes: 300_000, turns: 2000 };
export const GUESS_NAME = 'the guessed shape';

export const shapeFileOf = (draft: readonly DraftRow[]): ShapeFile => new ShapeFile(GUESS_NAME, printDraft(draft));

export const markedFile = (text: string, { seen, examples }: Pick<Guess, 'seen' | 'examples'>): ShapeFile =>
  new ShapeFile(GUESS_NAME, withGuessNotes(text, seen, examples));

export const asStored = (example: NamedInput | StoredInput): StoredInput =>
  'input' in example ? { name: example.name, bytes: example.input.length, load: () => example.input } : example;

/** The one that passes the limit is among them, since tiny examples alone show few relations. */
function smallest(bySize: readonly StoredInput[]): StoredInput[] {
  let total = 0;
  return bySize.filter(({ bytes }) => (total += bytes) - bytes < STUDIED.bytes);
}

/** `unstudied` examples have kept the draft's relations too. */
function guessOf(draft: DraftRow[], examples: number, unstudied: number): Guess {
  settleBounds(draft);
  nameFields(draft);
  const print = (): string => printDraft(draft);
  const narrowing = fieldsUnder(draft).map((field) => setting(field, onlyAsSeen(field)));
  const shown = { seen: whileChanged(narrowing, print), examples };
  const doubts = looseningsOf(draft).filter(({ evidence }) => evidence() + unstudied < ENOUGH_EVIDENCE);
  const undos = doubts.map(({ apply }) => apply());
  return { draft, ...shown, file: markedFile(whileChanged(undos, print), shown) };
}

function study(examples: readonly StoredInput[]): Guess | string {
  const bySize = examples.toSorted((one, other) => one.bytes - other.bytes);
  const chosen = new Set(smallest(bySize));
  // In their own order, since the very smallest fit too many outlines.
  const studied = new Map(examples.filter((one) => chosen.has(one)).map((one) => [one, one.load()]));
  for (let mostTurns = STUDIED.turns; ;) {
    const parsed = [...studied].map(([{ name }, input]) => exampleOf(name, input));
    const outline = findOutline(parsed);
    if (typeof outline === 'string') return outline;
    const draft = draftOf(outline, parsed, mostTurns);
    nameFields(draft);
    const fitter = new Fitter(draft);
    let fault: ReadError | undefined;
    // The largest first, because it is the likeliest to have a new kind of row or of value.
    const misfit = bySize.findLast((one) => (fault = fitter.fit(studied.get(one) ?? one.load())));
    if (!misfit) return guessOf(draft, examples.length, examples.length - studied.size);
    if (!studied.has(misfit)) studied.set(misfit, misfit.load());
    else if (mostTurns < Infinity) mostTurns = Infinity;
    else return `the best guess does not fit ${misfit.name}, ${describeFault(fault!)}`;
  }
}

/** A shape that fits every example, or why none was found. Requires: there is an example. */
export function guessShape(examples: readonly (NamedInput | StoredInput)[]): Guess | string {
  try {
    return study(examples.map(asStored));
  } catch (error) {
    if (!(error instanceof Refusal && error.cause instanceof ShapeError)) throw error;
    return `the shape language cannot describe them (${error.cause.reason})`;
  }
}
