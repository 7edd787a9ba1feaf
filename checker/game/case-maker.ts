import { readCase } from '../../problem/input.js';
import { packIntoFiles } from '../../problem/limits.js';
import { subtaskNamed } from '../../problem/problem.js';
import type { Batch, Candidates, Case, Simplification, TestData } from '../package.js';
import type { GameCore } from './core.js';
import { asCase, simplerCases } from './simpler-cases.js';
import { StressBatches } from './stress-batches.js';

/** Makes the inputs that stress testing and shrinking ask for. */
export class CaseMaker<Position, Move> {
  private readonly batches: StressBatches<Position, Move>;

  constructor(private readonly core: GameCore<Position, Move>) {
    this.batches = new StressBatches(core.game);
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
}
