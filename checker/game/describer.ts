import type { Solutions } from '../../problem/game.js';
import { readInput } from '../../problem/input.js';
import { largest } from '../../problem/limits.js';
import type { Problem } from '../../problem/problem.js';
import { naming } from '../../problem/stage.js';
import { subtaskTable, type StatementParts } from '../../problem/statement.js';
import type { Scale } from '../package.js';
import type { GameCore } from './core.js';

export interface GameDescription extends Pick<Solutions<unknown, unknown>, 'searches' | 'bundled'> {
  readonly id: string;
  readonly title: string;
  readonly timeLimitSeconds: number;
  readonly memoryLimitMiB: number;
  readonly subtasks: readonly { name: string; points: number }[];
  readonly standardSubtask: string;
  readonly asks: Problem<unknown, unknown>['asks'];
  readonly hasBoard: boolean;
  readonly legend?: string;
  readonly noun: string;
  readonly enumerationScope?: string;
  readonly families: readonly string[];
  /** Of the largest case that a family may be asked for. */
  readonly maxSize: number;
  readonly scale: Omit<Scale, 'draw' | 'mixed'>;
}

/** What a game says about itself. */
export class Describer<Position, Move> {
  constructor(private readonly core: GameCore<Position, Move>) {}

  describe(): GameDescription {
    const { problem, solutions, inputs } = this.core.game;
    return {
      id: problem.id,
      title: problem.title,
      timeLimitSeconds: problem.timeLimitSeconds,
      memoryLimitMiB: problem.memoryLimitMiB,
      subtasks: problem.subtasks.map(({ name, points }) => ({ name, points })),
      standardSubtask: problem.standardSubtask ?? problem.subtasks.at(-1)!.name,
      asks: problem.asks,
      hasBoard: solutions.board !== undefined,
      legend: problem.legend,
      noun: problem.caseFormat.noun,
      enumerationScope: inputs.enumerationScope,
      families: inputs.families,
      maxSize: Math.max(inputs.hardSizes.max, largest(problem.subtasks.at(-1)!, problem.size)),
      scale: { family: inputs.hardFamily, unit: problem.size.label, ...inputs.hardSizes },
      searches: solutions.searches,
      bundled: solutions.bundled,
    };
  }

  statementParts(): Omit<StatementParts, 'prose'> {
    const { problem } = this.core.game;
    const { title, timeLimitSeconds, memoryLimitMiB } = problem;
    const samples = problem.samples.map((sample, index) => ({
      ...sample,
      output: naming(`sample ${index + 1}`, () =>
        problem.asks === 'play'
          ? this.dialogue(sample.input)
          : this.core.outputFor(readInput(problem, sample.input).cases),
      ),
    }));
    return {
      title,
      timeLimitSeconds,
      memoryLimitMiB,
      isInteractive: problem.asks === 'play',
      subtaskTable: subtaskTable(problem),
      samples,
    };
  }

  /** The reference's game as ICPC's .interaction files have it: `<` before the judge's lines, `>` before the solution's. */
  private dialogue(input: string): string {
    const { game, referee } = this.core;
    const start = readInput(game.problem, input).cases[0]!;
    const fromJudge = (says: string): string => says.replace(/^(?=.)/gm, '<');
    let { play, says } = referee.open(start);
    let dialogue = fromJudge(says);
    for (const line of referee.modelGame(start).trimEnd().split('\n')) {
      ({ play, says } = referee.hear(play, line));
      dialogue += `>${line}\n${fromJudge(says)}`;
    }
    return dialogue;
  }
}
