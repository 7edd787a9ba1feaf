/** The tests that are drawn from the shape, for one subtask. */
import { Random } from '../../../problem/random.js';
import type { DrawSettings } from '../../../generators/shape/draw-settings.js';
import { listInWords } from '../../../problem/text.js';
import { entryName } from '../../packages/description/names.js';
import { plannedInputs } from '../../../generators/shape/planned.js';
import { drawPlanned } from '../../packages/shape/shape-scale.js';
import type { ShapeFile } from '../../packages/shape/shape-file.js';
import { COMMAND_LIST } from './command-list.js';
import type { InputCheck } from './input-check.js';
import type { Job } from './job.js';
import { hashOf } from './ledger.js';
import type { ModelSolution } from './model-solution.js';
import { trialsOfEachAnswer, type SizedDraw } from './rare-answers.js';
import { testName, withDistinctNames, type WantedTest } from './wanted-test.js';

const wordFor = (answer: string): string => entryName(answer.replace(/^-/, 'minus-')).slice(0, 20);

export async function shapeTests(
  { runner, memo, seed, notes }: Job,
  file: ShapeFile,
  subtask: string,
  check: InputCheck,
  model: ModelSolution,
): Promise<WantedTest[]> {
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
      (note) => isPlanned && notes.add(note),
    );
    if (!input && refusal !== undefined && isPlanned)
      notes.add(
        `Some tests were left out, because your validator refused every input that was made for them: ${refusal}`,
      );
    return input;
  };
  const drawTrial = ({ index, size }: SizedDraw): Promise<Uint8Array | undefined> =>
    draw(`trial ${index}`, { size, isFull: true, hasFewestCases: true }, false);

  runner.onProgress({ activity: 'Looking for inputs with each answer' });
  const { trials, neverLarge } = await memo.once([...key, model.key, 'trials'], () =>
    trialsOfEachAnswer(runner, shape.largestSize, async (trial) => {
      const input = await drawTrial(trial);
      const run = input && (await model.run(input));
      return run && 'answer' in run ? { input: hashOf(input), answer: run.answer } : undefined;
    }),
  );
  if (neverLarge.length > 0)
    notes.add(
      `The search found no large input with the answer ${listInWords(neverLarge)}, so a solution might guess on large tests. Add a generator for such inputs to ${COMMAND_LIST}.`,
    );
  const planned = file.explaining(() => plannedInputs(shape));
  return withDistinctNames([
    ...planned.map(({ name, kind, settings }) => ({
      name: testName(kind, entryName(name.replace(/-small$/, ''))),
      key: [...key, name],
      make: () => draw(name, settings),
    })),
    ...trials.map((trial) => ({
      name: testName('answer', `${wordFor(trial.kind)}-${String(trial.index).padStart(3, '0')}`),
      key: [...key, trial.index, trial.size],
      make: () => drawTrial(trial),
    })),
  ]);
}
