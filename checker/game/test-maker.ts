import type { Answer } from '../../problem/answer.js';
import { showPosition, writeInput } from '../../problem/input.js';
import type { Outcome } from '../../problem/rules.js';
import type { TestData } from '../package.js';
import type { GameCore } from './core.js';
import { mixedFiles } from './mixed-cases.js';
import { encode } from './utf8.js';

/** Makes a game's tests, and inputs of a given size. */
export class TestMaker<Position, Move> {
  constructor(private readonly core: GameCore<Position, Move>) {}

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

  private verifiedData(cases: readonly Position[]): TestData {
    return this.core.dataFor(
      cases,
      this.core.exchange.modelOutput(cases, (position) => this.verifiedAnswer(position)),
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
