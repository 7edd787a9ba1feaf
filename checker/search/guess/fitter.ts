/**
 * Makes a draft fit one example after another, and keeps none of them. Each is read by the draft with its plain bounds
 * opened wide, which takes far less time and memory than to study it.
 */
import { ReadError } from '../../../problem/reader.js';
import { cellsOf, spansOf } from '../../../problem/shape/cells.js';
import { absolute, add, greatest, least, power, type Int } from '../../../problem/shape/integers.js';
import { rankOf, type Frame, type Layout } from '../../../problem/shape/layout.js';
import type { Shape } from '../../../problem/shape/shape.js';
import { ShapeFile } from '../../packages/shape/shape-file.js';
import { fieldsUnder, mayHaveSumLimit, setting, whileChanged, type DraftField, type DraftRow } from './draft.js';
import { looseningsOf, type Loosening } from './evidence.js';
import { printDraft } from './print.js';

/** The first is the largest that is read at full speed. A number above the second may well be a word of digits. */
const WIDE = [power(10, 15), power(10, 40)];
const VISIBLE_ASCII = Array.from({ length: 94 }, (_, above) => String.fromCharCode(33 + above));

function openedWide({ type, seen, letters }: DraftField): Partial<DraftField> {
  if (type === 'choice') return {};
  if (type === 'word') return { low: 1, high: WIDE[0], alphabet: [...new Set([...VISIBLE_ASCII, ...letters])] };
  const largest = greatest(absolute(seen.least), absolute(seen.most));
  const high = WIDE.find((wide) => wide >= largest) ?? power(10, String(largest).length);
  return { low: -high, high };
}

export class Fitter {
  private readonly fields: DraftField[];
  private shape: Shape;

  /** Requires: the fields have names. Throws a `Refusal` if the language cannot say what the draft does. */
  constructor(private readonly draft: readonly DraftRow[]) {
    this.fields = fieldsUnder(draft);
    this.shape = this.shapeWith([]);
  }

  /** Widens what was seen, and gives up the relations that the input breaks. Where that is not enough, it changes nothing. */
  fit(input: Uint8Array): ReadError | undefined {
    const frame = this.shape.tryRead(input);
    if (!(frame instanceof ReadError)) return this.takeIn(this.shape.layout, frame);

    let needed = looseningsOf(this.draft);
    const loosest = this.shapeWith(needed).tryRead(input);
    if (loosest instanceof ReadError) return loosest;
    for (const loosening of needed.toReversed()) {
      const others = needed.filter((other) => other !== loosening);
      if (!(this.shapeWith(others).tryRead(input) instanceof ReadError)) needed = others;
    }
    for (const { apply } of needed) apply();
    this.shape = this.shapeWith([]);
    return this.fit(input);
  }

  private shapeWith(loosenings: readonly Loosening[]): Shape {
    const undos = [
      ...loosenings.map(({ apply }) => apply()),
      ...this.fields.map((field) => setting(field, openedWide(field))),
    ];
    return new ShapeFile(
      'the guess',
      whileChanged(undos, () => printDraft(this.draft)),
    ).whole;
  }

  private takeIn(layout: Layout, frame: Frame): undefined {
    const spans = spansOf(layout, frame, ({ item }) => item.kind !== 'choice');
    for (const [place, own] of layout.fields.filter(({ name }) => name !== undefined).entries()) {
      const [field, span] = [this.fields[place]!, spans.get(own)];
      if (!span) continue;
      field.seen = { least: least(field.seen.least, span.least), most: greatest(field.seen.most, span.most) };
      const isSummed = mayHaveSumLimit(field, this.draft);
      if (!isSummed && field.type !== 'word') continue;
      const values = cellsOf(layout, frame, own).map(({ holder, index }) => holder[index]!);
      const sum = values.reduce<Int>((before, value) => add(before, rankOf(own, value)), 0);
      if (isSummed) field.largestSum = greatest(field.largestSum, sum);
      if (field.type === 'word')
        for (const word of values) for (const letter of word as string) field.letters.add(letter);
    }
    return undefined;
  }
}
