import { expect } from 'vitest';
import type { Frame } from '../../../problem/shape/layout.js';
import { compareMeasures, type Shape } from '../../../problem/shape/shape.js';
import { LOWERING, SHORTENING } from '../../../problem/shape/shrinking/simplify.js';
import { textOf } from './examples.js';

export function expectValid(shape: Shape, frame: Frame) {
  const text = textOf(shape.write(frame));
  expect(textOf(shape.write(shape.read(text)))).toBe(text);
  return text;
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
