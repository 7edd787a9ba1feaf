import type { Build } from '../build/builder.js';
import { Answers } from './answers.js';
import { failureOf, type JudgedRun } from './failures.js';
import type { Limits, Package, TestData, TestInput } from '../package.js';
import { Refusal } from '../refusal.js';
import type { Runner } from '../run/runner.js';

/** One run of the solution, with its verdict. */
export interface Trial extends JudgedRun {
  readonly data: TestData;
  /** If false, the answer is empty, and only a crash or a limit could fail the run. */
  readonly isAnswered: boolean;
}

/** One solution of one problem, ready to be tried on inputs. */
export class Subject {
  readonly answers: Answers;

  constructor(
    readonly runner: Runner,
    readonly problem: Package,
    readonly build: Build,
    readonly limits: Limits,
    readonly subtask: string,
  ) {
    this.answers = new Answers(problem.model);
  }

  /** Asks the model for a missing answer. Throws for a fault of the judge. */
  async try(given: TestInput): Promise<Trial> {
    const answer = given.answer ?? (await this.problem.model.answer(given.input)).answer;
    return refuseJudgeFault(await this.tryAsGiven({ ...given, answer }));
  }

  /** Nothing if the model fails on the input, or takes long. */
  private async tryIfAnswered(given: TestInput): Promise<Trial | undefined> {
    if (given.answer) return this.try(given);
    const run = await this.answers.ask(given.input);
    return 'answer' in run ? this.try({ ...given, answer: run.answer }) : undefined;
  }

  /** For an input that is too large for the model. */
  async tryAlone(input: Uint8Array): Promise<Trial> {
    return refuseJudgeFault(await this.tryAsGiven({ input }));
  }

  /** Tries a smaller input in the same way as the failure: with an answer, or alone. Nothing if the model cannot answer it. */
  tryLike(failure: Trial, given: TestInput): Promise<Trial | undefined> {
    return failure.isAnswered ? this.tryIfAnswered(given) : this.tryAlone(given.input);
  }

  /** With no answer, the output is not checked, unless the problem is interactive or has several passes. */
  async tryAsGiven(given: TestInput): Promise<Trial> {
    const { build } = this;
    const trial = await this.runOn(build, given);
    // A forked run is quick, but only a fresh process can fail a solution.
    return trial.verdict === 'AC' || !build.fresh ? trial : this.runOn(build.fresh, given);
  }

  again({ data, isAnswered }: Trial): Promise<Trial> {
    return isAnswered ? this.try(data) : this.tryAlone(data.input);
  }

  private async runOn(build: Build, given: TestInput): Promise<Trial> {
    const { runner, limits, problem } = this;
    const data = { ...given, answer: given.answer ?? new Uint8Array() };
    if (given.answer || problem.manifest.isInteractive || problem.protocol.maxPasses !== undefined)
      return { ...(await problem.protocol.run(runner, build, data, limits)), data, isAnswered: true };
    const run = await runner.run(build, limits, data.input, problem.protocol.argsFor(data));
    return { ...(failureOf(run, build, limits) ?? { verdict: 'AC', message: '' }), run, data, isAnswered: false };
  }
}

function refuseJudgeFault(trial: Trial): Trial {
  if (trial.verdict === 'JE') throw new Refusal(`${trial.message}\nThis is not the solution's fault.`);
  return trial;
}

/** Shrinking must not slide from one fault to another. */
export function isSameKind(one: Trial, other: Trial): boolean {
  return (
    one.verdict === other.verdict &&
    (one.verdict !== 'RE' || JSON.stringify(one.run.exit) === JSON.stringify(other.run.exit))
  );
}
