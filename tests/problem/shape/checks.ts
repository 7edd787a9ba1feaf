import { expect } from 'vitest';
import { drawInput } from '../../../generators/shape/draw.js';
import { allStructureNames } from '../../../generators/shape/structures/fitting.js';
import { Random } from '../../../problem/random.js';
import { IS_SWEEP } from '../../support/sweep.js';
import type { Frame } from '../../../problem/shape/layout.js';
import { compareMeasures, type Shape } from '../../../problem/shape/shape.js';
import { LOWERING, SHORTENING } from '../../../problem/shape/shrinking/simplify.js';
import { textOf } from './examples.js';

export function expectValid(shape: Shape, frame: Frame) {
  const text = textOf(shape.write(frame));
  expect(textOf(shape.write(shape.read(text)))).toBe(text);
  return text;
}

const FULL_SIZE = 300;

/** In every structure, and by construction: no draw has to fall back on simpler values. */
export function expectFullSize(shape: Shape) {
  const structures = allStructureNames(shape);
  for (const structure of structures) {
    const onRetreat = ({ source }) => expect.fail(`the structure ${structure} gave way to ${source}`);
    const frame = drawInput(shape, new Random(1), {
      size: FULL_SIZE,
      isFull: true,
      hasFewestCases: true,
      structure,
      onRetreat,
    });
    const { size, length } = shape.measure(shape.read(textOf(shape.write(frame))));
    expect(size, structure).toBeGreaterThanOrEqual(FULL_SIZE);
    // A matrix takes long, so `npm test` tries only one.
    if (!IS_SWEEP && length > FULL_SIZE ** 2) return;
  }
}

/** Takes the first simpler input for which `fails` holds, until there is none. */
export function shrunk(shape: Shape, start: Frame, fails: (text: string) => boolean) {
  let best = start;
  for (let before; before !== best;) {
    before = best;
    for (const edits of [...SHORTENING, ...LOWERING]) {
      const [earlier, measures] = [best, shape.measure(best)];
      for (const edit of edits(shape.layout, best)) {
        const input = shape.checked(edit);
        if (
          input &&
          compareMeasures(shape.measure(input.frame), measures) < 0 &&
          fails(expectValid(shape, input.frame))
        )
          best = input.frame;
        if (best !== earlier) break;
      }
      if (best !== earlier) break;
    }
  }
  return best;
}
