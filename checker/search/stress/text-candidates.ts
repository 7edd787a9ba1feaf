import { digest } from '../../common/cache.js';
import { asBuffer } from '../../common/files.js';
import { HelperFault } from '../../judging/judge/helper.js';
import type { Candidate, PackageInputs, TestInput } from '../../judging/package.js';
import { pagedStep } from '../../judging/package/paged-step.js';
import { EDIT_KINDS, parseText, printText, type TokenLines } from './text-edits.js';

function candidateOf(inputs: PackageInputs, text: TokenLines): Candidate {
  const input = Buffer.from(printText(text), 'latin1');
  const load = async (): Promise<TestInput | undefined> => {
    try {
      return (await inputs.validate(input)).kind === 'valid' ? { input } : undefined;
    } catch (error) {
      if (error instanceof HelperFault) return undefined;
      throw error;
    }
  };
  const key = digest([input]);
  const differing = (edited: TokenLines): Candidate | undefined => {
    const candidate = candidateOf(inputs, edited);
    return candidate.key === key ? undefined : candidate;
  };
  return {
    key,
    load,
    steps: () =>
      EDIT_KINDS.map((edits) =>
        pagedStep(
          () => edits(text),
          (edit) => differing(edit()),
        ),
      ),
  };
}

/** An input of unknown format. Its steps are guesses, of which only those that the validator accepts are tried. */
export const openText = (inputs: PackageInputs, input: Uint8Array): Candidate =>
  candidateOf(inputs, parseText(asBuffer(input).toString('latin1')));
