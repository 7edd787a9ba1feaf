import { HelperFault, sayingWhere, type Helper } from '../../judging/judge/helper.js';
import { whyNotValid, type Package, type TestData } from '../../judging/package.js';
import type { Runner } from '../../programs/runner.js';

const SEED_MARK = '{seed}';
const EXAMPLES = { most: 200, atOnce: 10, bytes: 200_000, ms: 3000 };
const withSeed = (seed: number): string => `with seed ${seed}, `;

export interface GeneratorCall {
  readonly seed: number;
  readonly args: readonly string[];
}

/** A user's generator. Batch k is its output for the seed plus k, so the default run tries the seeds of a shell loop. */
export class Generator {
  private readonly args: readonly string[];
  private readonly firstInputs = new Map<number, Uint8Array>();
  private readonly seeds = new WeakMap<Uint8Array, number>();

  constructor(
    private readonly runner: Runner,
    private readonly helper: Helper,
    private readonly problem: Package,
    args: readonly string[] = [],
  ) {
    this.args = args.some((arg) => arg.includes(SEED_MARK)) ? args : [...args, SEED_MARK];
  }

  async input(seed: number): Promise<Uint8Array> {
    const input =
      this.firstInputs.get(seed) ??
      (await sayingWhere(withSeed(seed), this.helper.run(new Uint8Array(), this.argsFor(seed)))).output;
    if (this.firstInputs.size < EXAMPLES.most && input.length < EXAMPLES.bytes) this.firstInputs.set(seed, input);
    this.seeds.set(input, seed);
    return input;
  }

  /** The seed and arguments that made this very array, if the generator did make it. */
  callFor(input: Uint8Array): GeneratorCall | undefined {
    const seed = this.seeds.get(input);
    return seed === undefined ? undefined : { seed, args: this.argsFor(seed) };
  }

  /** Its inputs for the first seeds: enough to guess their shape from, or as many as come in a few seconds. */
  async examples(firstSeed: number): Promise<{ name: string; input: Uint8Array }[]> {
    const endsAtMs = performance.now() + EXAMPLES.ms;
    const examples = [];
    for (let bytes = 0; examples.length < EXAMPLES.most && bytes < EXAMPLES.bytes && performance.now() < endsAtMs;) {
      const seeds = Array.from({ length: EXAMPLES.atOnce }, (_, more) => firstSeed + examples.length + more);
      for (const [place, input] of (await this.inputs(seeds)).entries()) {
        examples.push({ name: `the input for seed ${seeds[place]}`, input });
        bytes += input.length;
      }
    }
    return examples;
  }

  inputs(seeds: readonly number[]): Promise<Uint8Array[]> {
    return this.runner.schedule.map(seeds, (seed) => this.input(seed));
  }

  /** The input with its answer. The reference is not blamed for failing on an input that is invalid. */
  async test(seed: number, validates: boolean): Promise<TestData> {
    const input = await this.input(seed);
    if (validates) await this.requireValid(seed, input);
    try {
      return { input, answer: (await sayingWhere(withSeed(seed), this.problem.model.answer(input))).answer };
    } catch (error) {
      if (error instanceof HelperFault) await this.requireValid(seed, input);
      throw error;
    }
  }

  async requireValid(seed: number, input: Uint8Array): Promise<void> {
    const fault = whyNotValid(await sayingWhere(withSeed(seed), this.problem.inputs.validate(input)));
    if (fault === undefined) return;
    throw new HelperFault(`${withSeed(seed)}${this.helper.title} made an input that is not valid: ${fault}`);
  }

  private argsFor(seed: number): string[] {
    return this.args.map((arg) => arg.replaceAll(SEED_MARK, String(seed)));
  }
}
