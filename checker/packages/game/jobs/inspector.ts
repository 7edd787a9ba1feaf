import type { AnyAnswer } from '../../../../problem/answer.js';
import { maxOf, minOf, sumOf } from '../../../../problem/arithmetic.js';
import { writeInput } from '../../../../problem/input.js';
import { InputDraft, limitLabel } from '../../../../problem/limits.js';
import { subtaskNamed } from '../../../../problem/problem.js';
import { isOver } from '../../../../problem/rules.js';
import type { InputBound, CaseSummary, NamedOutput, InputSurvey, TestData } from '../../../judging/package.js';
import type { GameCore } from './core.js';
import { decode, encode } from '../utf8.js';

const SEED = 4;
const CASES_TRIED_A_FILE = 3000;
const FILES_TRIED_A_FILE = 40;

/** What an audit asks of a game: what its tests hold, and outputs and inputs to try them with. */
export class Inspector<Position, Move> {
  constructor(private readonly core: GameCore<Position, Move>) {}

  bounds(subtask: string): InputBound[] {
    const { maxCases, limits } = subtaskNamed(this.core.game.problem, subtask);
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

  survey({ input, answer }: TestData): InputSurvey {
    const { problem } = this.core.game;
    const { cases } = this.core.read(input);
    const spans = { [this.countLabel]: { least: BigInt(cases.length), most: BigInt(cases.length) } };
    for (const limit of problem.subtasks.flatMap(({ limits }) => limits)) {
      if (limitLabel(limit) in spans) continue;
      const each = cases.map((position) => BigInt(limit.measure.of(position)));
      const amounts = limit.per === 'file' ? [sumOf(each)] : each;
      spans[limitLabel(limit)] = { least: minOf(amounts), most: maxOf(amounts) };
    }
    const answers = this.core.exchange.answersIn(cases, decode(answer));
    return { spans, cases: cases.map((position, index) => this.summary(position, answers[index]!)) };
  }

  constantAnswers(input: Uint8Array): NamedOutput[] {
    const outputs = this.core.exchange.constantOutputs(this.core.read(input).cases);
    return Object.entries(outputs).map(([name, text]) => ({ name, output: encode(text) }));
  }

  junkOutputs(): (NamedOutput & { input: Uint8Array })[] {
    const { problem } = this.core.game;
    const cases = [...this.randomFiles(problem.subtasks[0]!.name, 0)].flat();
    return this.core.answerer.junk(cases).map(({ name, position, output }) => ({
      name,
      input: encode(writeInput(problem, [position])),
      output: encode(output),
    }));
  }

  balancingInput(subtask: string, wanted: { minSize: number; unlike?: string }, index: number): Uint8Array | undefined {
    const { problem } = this.core.game;
    const draft = new InputDraft(subtaskNamed(problem, subtask));
    for (const [position, { outcome, isDecidedAtOnce }] of this.summaries(subtask, index, wanted.minSize)) {
      if (isDecidedAtOnce || (wanted.unlike !== undefined && outcome === wanted.unlike)) continue;
      if (!draft.add(position) || draft.isFull) break;
    }
    return draft.cases.length === 0 ? undefined : encode(writeInput(problem, draft.cases));
  }

  private get countLabel(): string {
    return `${this.core.game.problem.caseFormat.noun}s in a file`;
  }

  private *summaries(subtask: string, stream: number, minSize: number): Generator<[Position, CaseSummary]> {
    for (const file of this.randomFiles(subtask, stream)) {
      const cases = file.filter((position) => this.core.game.problem.size.of(position) >= minSize);
      const answers = this.core.answerer.answers(cases);
      for (const [place, position] of cases.entries()) yield [position, this.summary(position, answers[place]!)];
    }
  }

  private *randomFiles(subtask: string, stream: number): Generator<Position[]> {
    for (let file = 0, count = 0; file < FILES_TRIED_A_FILE && count < CASES_TRIED_A_FILE; file++) {
      const cases = this.core.game.inputs.randomFile(subtask, SEED, stream * FILES_TRIED_A_FILE + file);
      count += cases.length;
      yield cases;
    }
  }

  private summary(position: Position, { outcome, moves: [move] }: AnyAnswer<Move>): CaseSummary {
    const { kind } = this.core;
    const { problem } = this.core.game;
    return {
      size: Number(problem.size.of(position)),
      outcome: kind.hasVariedOutcomes ? kind.describeCase(outcome) : undefined,
      isDecidedAtOnce: isOver(problem.rules, move === undefined ? position : problem.rules.play(position, move)),
    };
  }
}
