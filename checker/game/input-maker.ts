import type { Answer } from '../../problem/answer.js';
import { readCase, showPosition, writeInput } from '../../problem/input.js';
import { packIntoFiles } from '../../problem/limits.js';
import { subtaskNamed } from '../../problem/problem.js';
import type { Outcome } from '../../problem/rules.js';
import type { Batch, Candidates, Case, Simplification, TestData } from '../package.js';
import { encode, type GameCore } from './core.js';
import { mixedFiles } from './mixed-cases.js';
import { asCase, simplerCases } from './simpler-cases.js';
import { StressBatches } from './stress-batches.js';

/** Makes a game's tests, and the inputs that stress testing and shrinking ask for. */
export class InputMaker<Position, Move> {
  private readonly batches: StressBatches<Position, Move>;

  constructor(private readonly core: GameCore<Position, Move>) {
    this.batches = new StressBatches(core.game);
  }

  plan(seed: number, subtask: string): string[] {
    return this.core.game.inputs.plan(seed, subtask).map((test) => test.name);
  }

  plannedTest(seed: number, subtask: string, index: number): TestData {
    return this.verifiedData(this.core.game.inputs.plan(seed, subtask)[index]!.cases());
  }

  mixedTests(size: number, seed: number): TestData[] {
    const { core } = this;
    const outcomeOf = (position: Position): Outcome => core.explainer.outcome(core.prepared([position])[0]!);
    return mixedFiles(core.game, outcomeOf, size, seed).map((cases) => this.verifiedData(cases));
  }

  drawInput(family: string, size: number, seed: number): Uint8Array {
    return encode(writeInput(this.core.game.problem, [this.core.game.inputs.draw(family, size, seed)]));
  }

  batch(subtask: string, seed: number, index: number): Batch {
    const { cases, completesSize } = this.batches.at(subtask, seed, index);
    return {
      data: this.core.dataFor(cases),
      sizes: cases.map((position) => Number(this.core.game.problem.size.of(position))),
      completesSize,
    };
  }

  split(input: Uint8Array): Case[] {
    return this.core.read(input).cases.map((position) => asCase(this.core.game.problem, position));
  }

  join(subtask: string, cases: readonly Case[]): { data: TestData; count: number } {
    const { problem } = this.core.game;
    const [file = []] = packIntoFiles(
      subtaskNamed(problem, subtask),
      cases.map(({ text }) => readCase(problem, text)),
    );
    return { data: this.core.dataFor(file), count: file.length };
  }

  simpler(subtask: string, than: Case, how: Simplification, from: number): Candidates {
    return simplerCases(this.core.game, subtask, than, how, from);
  }

  explain({ text }: Case): string[] {
    return this.core.explainer.working(readCase(this.core.game.problem, text));
  }

  private verifiedData(cases: readonly Position[]): TestData {
    return this.core.dataFor(
      cases,
      this.core.outputFor(cases, (position) => this.verifiedAnswer(position)),
    );
  }

  /** An output that equals the answer file is accepted unchecked, so the reference's own move is checked here. */
  private verifiedAnswer(position: Position): Answer<Move> {
    const { game, explainer } = this.core;
    const answer = explainer.solve(position);
    const [move] = answer.moves;
    const isSound =
      move === undefined ||
      (game.problem.rules.whyIllegal(position, move) === undefined &&
        explainer.worth(position, move) === answer.outcome);
    if (!isSound)
      throw new Error(`on "${showPosition(game.problem, position)}", the reference's move is illegal or not the best`);
    return answer;
  }
}
