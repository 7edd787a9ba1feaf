/** The tests that are drawn from the shape, for one subtask. */
import { Random } from '../../problem/random.js';
import type { DrawSettings } from '../../problem/shape/draw-fields.js';
import { entryName } from '../export/contents.js';
import { drawPlanned, plannedInputs } from '../shape/planned-inputs.js';
import type { ShapeFile } from '../shape/shape-file.js';
import type { InputCheck } from './input-check.js';
import type { Job } from './job.js';
import { hashOf } from './ledger.js';
import type { ModelSolution } from './model-solution.js';
import { sizeOfTrial, trialsOfEachAnswer } from './rare-answers.js';
import { testName, type Recipe } from './recipe.js';

export async function shapeRecipes(
  { runner, memo, seed, notes }: Job,
  file: ShapeFile,
  subtask: string,
  check: InputCheck,
  model: ModelSolution,
): Promise<Recipe[]> {
  const shape = file.within(subtask);
  const key = [check.key, subtask, seed];
  const draw = async (name: string, settings: DrawSettings, isPlanned = true): Promise<Uint8Array | undefined> => {
    let refusal: string | undefined;
    const passes = async (input: Uint8Array): Promise<boolean> => (refusal = await check.refusal(input)) === undefined;
    const input = await drawPlanned(
      file,
      shape,
      passes,
      new Random(seed, `${subtask} ${name}`).below(2 ** 30),
      settings,
    );
    if (!input && refusal !== undefined && isPlanned)
      notes.add(`Some tests were left out, as your validator refused all that was drawn for them: ${refusal}`);
    return input;
  };
  const drawTrial = (index: number): Promise<Uint8Array | undefined> =>
    draw(`trial ${index}`, { size: sizeOfTrial(index), isFull: true, hasFewestCases: true }, false);

  runner.onProgress({ activity: 'Looking for inputs with each answer' });
  const trials = await memo.once([...key, model.key, 'trials'], () =>
    trialsOfEachAnswer(runner, async (index) => {
      const input = await drawTrial(index);
      const run = input && (await model.run(input));
      return run && 'answer' in run ? { input: hashOf(input), answer: run.answer } : undefined;
    }),
  );
  return [
    ...file
      .explaining(() => plannedInputs(shape))
      .map(({ name, kind, settings }) => ({
        name: testName(kind, entryName(name)),
        key: [...key, name],
        make: () => draw(name, settings),
      })),
    ...trials.map(({ index, kind }) => ({
      name: testName(
        'answer',
        `${entryName(kind.replace(/^-/, 'minus-')).slice(0, 20)}-${String(index).padStart(3, '0')}`,
      ),
      key: [...key, index],
      make: () => drawTrial(index),
    })),
  ];
}
