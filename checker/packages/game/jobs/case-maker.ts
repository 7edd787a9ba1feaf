import { packIntoFiles } from '../../../../problem/limits.js';
import { subtaskNamed } from '../../../../problem/problem.js';
import type { Batch, TestData } from '../../../judging/package.js';
import type { GameCore } from './core.js';
import { KnownCases, type Case } from '../cases/known-cases.js';
import { simplerCases, type SimplerCases, type Simplification } from '../cases/simpler-cases.js';
import { StressBatches } from '../cases/stress-batches.js';

/** Makes the inputs that stress testing and shrinking ask for. */
export class CaseMaker<Position, Move> {
  private readonly batches: StressBatches<Position, Move>;
  private readonly known: KnownCases<Position, Move>;

  constructor(private readonly core: GameCore<Position, Move>) {
    this.batches = new StressBatches(core.game);
    this.known = new KnownCases(core.game.problem);
  }

  batch(subtask: string, seed: number, index: number): Batch {
    const { cases, completesSize } = this.batches.at(subtask, seed, index);
    return {
      data: this.core.dataFor(this.core.rulesCheck.checked(cases)),
      sizes: cases.map((position) => Number(this.core.game.problem.size.of(position))),
      completesSize,
    };
  }

  split(input: Uint8Array): Case[] {
    return this.core.read(input).cases.map((position) => this.known.caseOf(position));
  }

  join(subtask: string, cases: readonly Case[]): { data: TestData; count: number } {
    const { problem } = this.core.game;
    const [file = []] = packIntoFiles(
      subtaskNamed(problem, subtask),
      cases.map((one) => this.known.positionOf(one)),
    );
    return { data: this.core.dataFor(file), count: file.length };
  }

  simpler(subtask: string, than: Case, how: Simplification, from: number): SimplerCases {
    return simplerCases(this.core, subtask, than, how, from, this.known);
  }

  explain(one: Case): string[] {
    return this.core.answerer.working(this.known.positionOf(one));
  }
}
