import { writeInput } from '../../../../problem/input.js';
import type { OutcomeOrDraw } from '../../../../problem/rules.js';
import type { TestData } from '../../../judging/package.js';
import type { GameCore } from './core.js';
import { mixedFiles } from '../cases/mixed-cases.js';
import { encode } from '../utf8.js';

/** Makes a game's tests, and inputs of a given size. */
export class TestMaker<Position, Move> {
  constructor(private readonly core: GameCore<Position, Move>) {}

  plan(seed: number, subtask: string): string[] {
    this.core.answerer.verifyReference(this.core.rulesCheck);
    return this.core.game.inputs.plan(seed, subtask).map((test) => test.name);
  }

  plannedTest(seed: number, subtask: string, index: number): TestData {
    return this.verifiedData(this.core.game.inputs.plan(seed, subtask)[index]!.cases());
  }

  mixedTests(size: number, seed: number): TestData[] {
    const { core } = this;
    const outcomeOf = (position: Position): OutcomeOrDraw => core.answerer.outcome(position);
    return mixedFiles(core.game, outcomeOf, size, seed).map((cases) => this.verifiedData(cases));
  }

  drawInput(family: string, size: number, seed: number): Uint8Array {
    return encode(writeInput(this.core.game.problem, [this.core.game.inputs.draw(family, size, seed)]));
  }

  private verifiedData(cases: readonly Position[]): TestData {
    return this.core.dataFor(cases, this.core.answerer.verifiedOutput(cases));
  }
}
