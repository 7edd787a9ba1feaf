import { HelperFault, type Helper } from '../judge/helper.js';
import { describeFault, type Package, type TestData } from '../package.js';
import type { Runner } from '../run/runner.js';

const SEED_MARK = '{seed}';

/** A user's generator. Batch k is its output for the seed plus k, so the default run tries the seeds of a shell loop. */
export class Generator {
  private readonly args: readonly string[];

  constructor(
    private readonly runner: Runner,
    private readonly helper: Helper,
    private readonly problem: Package,
    args: readonly string[] = [],
  ) {
    this.args = args.some((arg) => arg.includes(SEED_MARK)) ? args : [...args, SEED_MARK];
  }

  input(seed: number): Promise<Uint8Array> {
    const args = this.args.map((arg) => arg.replaceAll(SEED_MARK, String(seed)));
    return this.naming(seed, async () => (await this.helper.run(new Uint8Array(), args)).output);
  }

  inputs(seeds: readonly number[]): Promise<Uint8Array[]> {
    return this.runner.schedule.map(seeds, (seed) => this.input(seed));
  }

  /** The input with its answer. The reference is not blamed for failing on an input that is invalid. */
  async test(seed: number, validates: boolean): Promise<TestData> {
    const input = await this.input(seed);
    if (validates) await this.requireValid(seed, input);
    try {
      return { input, answer: (await this.naming(seed, () => this.problem.model.answer(input))).answer };
    } catch (error) {
      if (error instanceof HelperFault) await this.requireValid(seed, input);
      throw error;
    }
  }

  requireValid(seed: number, input: Uint8Array): Promise<void> {
    return this.naming(seed, async () => {
      const validation = await this.problem.inputs.validate(input);
      if (validation.kind === 'valid') return;
      throw new HelperFault(`${this.helper.title} made an input that is not valid: ${describeFault(validation.fault)}`);
    });
  }

  private async naming<Result>(seed: number, work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      throw error instanceof HelperFault ? new HelperFault(`with seed ${seed}, ${error.message}`) : error;
    }
  }
}
