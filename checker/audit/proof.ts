import type { Build } from '../build/builder.js';
import type { Batch, Package, Source } from '../package.js';
import { stress, type Counterexample } from '../stress/stress.js';
import { Subject } from '../judge/trials.js';
import type { Audited } from './subject.js';

const SEED = 1;
/** A count and not a time, so that a second audit finds what the first did. */
const BATCHES = { cases: 48, generator: 150 };
const MOST_SECONDS = 30;
const MOST_SHRUNK = 5;
const LONGEST_QUOTED_INPUT = 240;

export interface Search {
  readonly proof?: Counterexample;
  /** "150 inputs". Nothing if there were none to try. */
  readonly tried?: string;
  /** An input failed once and then not again, which proves nothing. */
  readonly wasFlaky?: boolean;
}

/** Looks for inputs that prove solutions wrong. All of them meet the same batches, which are made once. */
export class Prover {
  private readonly problem: Package;
  private shrunk = 0;

  constructor(private readonly audited: Audited) {
    const { problem } = audited;
    const { source } = problem.inputs;
    const batches: Promise<Batch | undefined>[] = [];
    const batch: Source['batch'] = (name, seed, index) => (batches[index] ??= source!.batch(name, seed, index));
    this.problem = { ...problem, inputs: { ...problem.inputs, source: source && { ...source, batch } } };
  }

  get hasInputs(): boolean {
    return (this.audited.generator ?? this.problem.inputs.source) !== undefined;
  }

  async disprove(build: Build): Promise<Search> {
    if (!this.hasInputs) return {};
    const { runner, limits, subtasks, generator } = this.audited;
    const subject = new Subject(runner, this.problem, build, limits, subtasks.at(-1)!);
    const options = { seconds: MOST_SECONDS, seed: SEED, generator };
    const maxBatches = generator ? BATCHES.generator : BATCHES.cases;
    const { counterexample: found, coverage } = await stress(subject, { ...options, maxBatches, shrinks: false });
    runner.signal.throwIfAborted();
    const tried = coverage.describeInputs();
    if (!found || found.flaky) return { tried, wasFlaky: found !== undefined };
    if (found.verdict === 'TLE' || this.shrunk++ >= MOST_SHRUNK) return { tried, proof: found };
    const { counterexample: small } = await stress(subject, { ...options, start: found.data });
    return { tried, proof: small && !small.flaky ? small : found };
  }
}

export const inputOf = ({ data }: Counterexample): string => Buffer.from(data.input).toString();

/** "gets WA on the input "1\n...\n"" */
export function describeProof(proof: Counterexample): string {
  const input = inputOf(proof);
  const shown =
    input.length <= LONGEST_QUOTED_INPUT
      ? `the input ${JSON.stringify(input)}`
      : `an input of ${input.length} bytes (\`--json\` holds it)`;
  return `gets ${proof.verdict} on ${shown}`;
}
