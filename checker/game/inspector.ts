import { readAnswer, writeAnswer, type Answer } from '../../problem/answer.js';
import type { Game } from '../../problem/game.js';
import { readInput, writeInput } from '../../problem/input.js';
import { Batch, limitLabel } from '../../problem/limits.js';
import { subtaskNamed } from '../../problem/problem.js';
import { Reader } from '../../problem/reader.js';
import { isOver } from '../../problem/rules.js';
import type { Bound, CaseSummary, NamedOutput, Survey } from '../package.js';
import type { TestData } from '../package.js';
import { decode, encode } from './core.js';
import type { Explainer } from './explainer.js';
import type { Referee } from './referee.js';
import { constantAnswers, junkAnswers } from './wrong-outputs.js';

const SEED = 4;
const CASES_TRIED_A_FILE = 3000;
const FILES_TRIED_A_FILE = 40;

/** A game's `Insight`, as it runs in the worker. */
export class Inspector<Position, Move> {
  constructor(
    private readonly game: Game<Position, Move>,
    private readonly explainer: Explainer<Position, Move>,
    private readonly referee: Referee<Position, Move>,
  ) {}

  bounds(subtask: string): Bound[] {
    const { maxCases, limits } = subtaskNamed(this.game.problem, subtask);
    return [
      { label: this.countLabel, max: BigInt(maxCases), isTotal: false },
      ...limits.map((limit) => ({
        label: limitLabel(limit),
        min: limit.min === undefined ? undefined : BigInt(limit.min),
        max: BigInt(limit.max),
        isTotal: limit.per === 'file',
      })),
    ];
  }

  /** Outcomes are read from the answer, which is much cheaper than solving again. */
  survey({ input, answer }: TestData): Survey {
    const { problem } = this.game;
    const { cases } = readInput(problem, decode(input));
    const spans = { [this.countLabel]: { least: BigInt(cases.length), most: BigInt(cases.length) } };
    for (const limit of problem.subtasks.flatMap(({ limits }) => limits)) {
      if (limitLabel(limit) in spans) continue;
      const each = cases.map((position) => BigInt(limit.measure.of(position)));
      const amounts = limit.per === 'file' ? [each.reduce((sum, amount) => sum + amount)] : each;
      spans[limitLabel(limit)] = {
        least: amounts.reduce((least, amount) => (amount < least ? amount : least)),
        most: amounts.reduce((most, amount) => (amount > most ? amount : most)),
      };
    }
    const reader = new Reader(decode(answer), 'output');
    const answerTo = (position: Position): Answer<Move> =>
      problem.asks === 'play' ? this.explainer.solve(position) : readAnswer(problem, reader, position, Infinity);
    return { spans, cases: cases.map((position) => this.summary(position, answerTo(position))) };
  }

  constantAnswers(input: Uint8Array): NamedOutput[] {
    const { problem } = this.game;
    const outputs = constantAnswers(problem, this.referee, readInput(problem, decode(input)).cases);
    return Object.entries(outputs).map(([name, text]) => ({ name, output: encode(text) }));
  }

  junkOutputs(): (NamedOutput & { input: Uint8Array })[] {
    const { problem } = this.game;
    const cases = [...this.randomCases(problem.subtasks[0]!.name, 0)];
    return junkAnswers(problem, this.explainer, cases).map(({ name, position, answer }) => ({
      name,
      input: encode(writeInput(problem, [position])),
      output: encode(
        problem.asks === 'play' ? `${problem.moveFormat.write(answer.moves[0]!)}\n` : writeAnswer(problem, answer),
      ),
    }));
  }

  counterweight(subtask: string, wanted: { minSize: number; unlike?: string }, index: number): Uint8Array | undefined {
    const { problem } = this.game;
    const batch = new Batch(subtaskNamed(problem, subtask));
    for (const position of this.randomCases(subtask, index)) {
      if (problem.size.of(position) < wanted.minSize) continue;
      const { outcome, isDecidedAtOnce } = this.summary(position, this.explainer.solve(position));
      if (isDecidedAtOnce || (wanted.unlike !== undefined && outcome === wanted.unlike)) continue;
      if (!batch.add(position) || batch.isFull) break;
    }
    return batch.cases.length === 0 ? undefined : encode(writeInput(problem, batch.cases));
  }

  private get countLabel(): string {
    return `${this.game.problem.caseFormat.noun}s in a file`;
  }

  private *randomCases(subtask: string, stream: number): Generator<Position> {
    for (let file = 0, count = 0; file < FILES_TRIED_A_FILE && count < CASES_TRIED_A_FILE; file++) {
      const cases = this.game.inputs.randomFile(subtask, SEED, stream * FILES_TRIED_A_FILE + file);
      count += cases.length;
      yield* cases;
    }
  }

  private summary(position: Position, { outcome, moves: [move] }: Answer<Move>): CaseSummary {
    const { problem } = this.game;
    const words = problem.asks === 'play' ? ['started by the solution', 'started by the judge'] : ['won', 'lost'];
    const isAlwaysWon = problem.asks === 'play' && !problem.judgeStarts;
    return {
      size: Number(problem.size.of(position)),
      outcome:
        typeof outcome === 'bigint' ? `worth ${outcome}` : isAlwaysWon ? undefined : words[Number(outcome === 'loss')],
      isDecidedAtOnce: isOver(problem.rules, move === undefined ? position : problem.rules.play(position, move)),
    };
  }
}
