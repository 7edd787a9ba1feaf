/** The inputs that an audit's searches share. Each is made, validated and answered once. */
import { digest } from '../../common/cache.js';
import type { Batch, Model, ModelRun, Package, Source } from '../../judging/package.js';
import { MODEST } from '../stress/pacer.js';

export class DrawnInputs {
  /** The package without its largest inputs, because a stress search would try those without checking the answers. */
  readonly problem: Package;
  /** Valid inputs on which the model crashed. The small ones are kept out of the searches, because they would end a search. */
  readonly crashing: Uint8Array[] = [];
  /** Present if the package has inputs at its limits. Gives undefined if the validator refuses one. */
  readonly largest?: (index: number) => Promise<Uint8Array | undefined>;
  private readonly runs = new Map<string, ModelRun>();

  constructor(
    private readonly original: Package,
    private readonly subtask: string,
    private readonly seed: number,
  ) {
    const { inputs, model } = original;
    const batches: Promise<Batch | undefined>[] = [];
    const source: Source | undefined = inputs.source && {
      limitsOf: inputs.source.limitsOf,
      batch: (_subtask, _seed, index) => (batches[index] ??= this.batch(index)),
    };
    const largestOnes: Promise<Uint8Array | undefined>[] = [];
    const largest = inputs.source?.largest;
    this.largest = largest && ((index) => (largestOnes[index] ??= largest(subtask, seed, index)));
    const run: Model['run'] = model.run && ((input, seconds) => this.run(input, seconds));
    this.problem = { ...original, inputs: { ...inputs, source }, model: { ...model, run } };
  }

  private async batch(index: number): Promise<Batch | undefined> {
    const source = this.original.inputs.source!;
    const batch = await source.batch(this.subtask, this.seed, index);
    const isSmall = (source.limitsOf?.(this.subtask, index).size ?? Infinity) <= MODEST.size;
    if (!batch || !isSmall || !this.original.model.run) return batch;
    const run = await this.run(batch.data.input, this.original.manifest.limits.timeSeconds);
    return 'verdict' in run && run.verdict === 'RE' ? undefined : batch;
  }

  private async run(input: Uint8Array, seconds: number): Promise<ModelRun> {
    const key = digest([input]);
    const known = this.runs.get(key);
    if (known) return known;
    const run = await this.original.model.run!(input, seconds);
    this.runs.set(key, run);
    if ('verdict' in run && run.verdict === 'RE') this.crashing.push(input);
    return run;
  }
}
