import { digest } from '../cache.js';
import { asBuffer } from '../files.js';
import { HelperFault } from '../judge/helper.js';
import { EDIT_KINDS, parseText, printText, type Text } from './text-edits.js';
import type { Shrinking } from './trials.js';

/** Shrinks an input of unknown format, through inputs that the validator accepts and no others. */
export async function shrinkText(shrinking: Shrinking): Promise<void> {
  const { problem } = shrinking.subject;
  let text = parseText(asBuffer(shrinking.best.data.input).toString('latin1'));
  const tried = new Set([digest([shrinking.best.data.input])]);

  const offer = async (candidate: Text): Promise<boolean> => {
    const input = Buffer.from(printText(candidate), 'latin1');
    const key = digest([input]);
    if (tried.has(key)) return false;
    tried.add(key);
    shrinking.keepGoing();
    try {
      if ((await problem.inputs.validate(input)).kind !== 'valid') return false;
      return await shrinking.offer({ input, answer: (await problem.model.answer(input)).answer });
    } catch (error) {
      // An input that the reference cannot answer proves nothing about the solution.
      if (error instanceof HelperFault) return false;
      throw error;
    }
  };

  /** Returns the place of the edit that was taken. */
  const takeFirst = async (edits: (typeof EDIT_KINDS)[number], from: number): Promise<number | undefined> => {
    let place = -1;
    for (const edit of edits(text)) {
      if (++place < from) continue;
      const candidate = edit();
      if (!(await offer(candidate))) continue;
      text = candidate;
      return place;
    }
    return undefined;
  };

  for (let before: Text | undefined; before !== text;) {
    before = text;
    for (const edits of EDIT_KINDS) {
      for (let from: number | undefined = 0; from !== undefined;) from = await takeFirst(edits, from);
    }
  }
}
