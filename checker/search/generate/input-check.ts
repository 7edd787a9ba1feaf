/** Whether an input is valid by the shape and by the setter's own validators. */
import { digest } from '../../common/cache.js';
import { inputValidation } from '../../packages/icpc/input-validators.js';
import { whyNotValid, type Validation } from '../../judging/package.js';
import type { ShapeFile } from '../../packages/shape/shape-file.js';
import { validateByShape } from '../../packages/shape/shaped-inputs.js';
import type { Job } from './job.js';

export const SHAPE_VALIDATOR = 'input_validators/shape.py';

export interface InputCheck {
  /** Changes with the shape and the validators. */
  readonly key: string;
  /** The subtasks in the result are the shape's. */
  validate(input: Uint8Array): Promise<Validation>;
  /** For an input that the shape has made: why a validator refuses it, if one does. */
  refusal(input: Uint8Array): Promise<string | undefined>;
}

/** The validator that is written from the shape says what the shape says, so it needs no run if it is the only one. */
export async function inputCheck({ runner, files, ledger, notes }: Job, shape?: ShapeFile): Promise<InputCheck> {
  const { folder, metadata, scoring } = files;
  const setters = ['input_validators', 'input_format_validators']
    .flatMap((name) => folder.files(name))
    .filter((path) => ledger.isUsers(path));
  // The groups that are there now may be about to change, so their validator arguments are ignored.
  const parts = scoring.parts.slice(-1).map((part) => ({ ...part, tests: [] }));
  const own = setters.length > 0 ? await inputValidation(runner, folder, metadata, parts) : undefined;
  if (!shape && !own?.hasValidator)
    notes.add('The inputs were not checked: the package has no shape and no validator.');
  return {
    key: digest([
      shape?.text ?? '',
      folder.text('problem.yaml') ?? '',
      ...setters.map((path) => ledger.hashAt(path) ?? ''),
    ]),
    async validate(input) {
      const byShape: Validation = shape ? validateByShape(shape, input) : { kind: 'valid', subtasks: [] };
      if (byShape.kind === 'invalid' || !own) return byShape;
      const byOwn = await own.validate(byShape.kind === 'untidy' ? byShape.clean : input);
      return byOwn.kind === 'valid' ? byShape : ({ ...byOwn, subtasks: byShape.subtasks } as Validation);
    },
    refusal: async (input) => own && whyNotValid(await own.validate(input)),
  };
}
