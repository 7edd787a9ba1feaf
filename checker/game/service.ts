import { writeAnswer, writeOutcome, writeOutput } from '../../problem/answer.js';
import type { Game, SearchName, Solutions } from '../../problem/game.js';
import {
  readCase,
  readInput,
  requireWithin,
  showPosition,
  solveBounds,
  writeInput,
  type Input,
} from '../../problem/input.js';
import { fits, largest, packIntoFiles } from '../../problem/limits.js';
import { subtaskNamed } from '../../problem/problem.js';
import { ReadError } from '../../problem/reader.js';
import { subtaskTable, type StatementParts } from '../../problem/statement.js';
import { capitalise } from '../../problem/text.js';
import { findUntidiness } from '../../problem/untidiness.js';
import { asBuffer } from '../files.js';
import type {
  Batch,
  Candidates,
  Case,
  Check,
  Fault,
  Ruling,
  Scale,
  Simplification,
  TestData,
  Validation,
} from '../package.js';
import type { ReportProgress } from '../progress.js';
import { OutputChecker } from './check-output.js';
import { Explainer } from './explainer.js';
import { Inspector } from './inspector.js';
import { Referee, type Play, type Step } from './referee.js';
import { asCase, simplerCases } from './simpler-cases.js';
import { StressBatches } from './stress-batches.js';

export interface GameDescription extends Pick<Solutions<unknown, unknown>, 'searches' | 'bundled'> {
  readonly id: string;
  readonly title: string;
  readonly timeLimitSeconds: number;
  readonly memoryLimitMiB: number;
  readonly subtasks: readonly { name: string; points: number }[];
  readonly standardSubtask: string;
  readonly isInteractive: boolean;
  readonly hasBoard: boolean;
  readonly noun: string;
  readonly enumerationScope?: string;
  readonly families: readonly string[];
  /** Of the largest case that a family may be asked for. */
  readonly maxSize: number;
  readonly scale: Omit<Scale, 'draw'>;
}

export interface SolvedCase {
  readonly answer: string;
  /** Empty unless it was asked for. */
  readonly working: readonly string[];
}

const UNFAIR = 'the solution cannot win this game: let the other side start';

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

function faultOf(error: unknown): Fault {
  if (!(error instanceof ReadError)) throw error;
  return { line: error.line, column: error.column, reason: error.reason };
}

/** All that is asked of a game, as calls from plain data to plain data, so that it can live in a worker thread. */
export class GameService<Position, Move> {
  private readonly explainer: Explainer<Position, Move>;
  private readonly checker: OutputChecker<Position, Move>;
  private readonly referee: Referee<Position, Move>;
  private readonly batches: StressBatches<Position, Move>;

  constructor(
    private readonly game: Game<Position, Move>,
    private readonly report: ReportProgress,
  ) {
    this.explainer = new Explainer(game);
    this.referee = new Referee(game, this.explainer);
    this.batches = new StressBatches(game);
    this.checker = new OutputChecker(game.problem, this.explainer);
  }

  describe(): GameDescription {
    const { problem, solutions, inputs } = this.game;
    return {
      id: problem.id,
      title: problem.title,
      timeLimitSeconds: problem.timeLimitSeconds,
      memoryLimitMiB: problem.memoryLimitMiB,
      subtasks: problem.subtasks.map(({ name, points }) => ({ name, points })),
      standardSubtask: problem.standardSubtask ?? problem.subtasks.at(-1)!.name,
      isInteractive: problem.asks === 'play',
      hasBoard: solutions.board !== undefined,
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
    const { problem } = this.game;
    const { title, timeLimitSeconds, memoryLimitMiB } = problem;
    const samples = problem.samples.map((sample) => ({
      ...sample,
      output:
        problem.asks === 'play' ? this.dialogue(sample.input) : this.outputFor(readInput(problem, sample.input).cases),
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

  validate(bytes: Uint8Array): Validation {
    const { problem } = this.game;
    try {
      const input = this.read(bytes);
      const subtasks = problem.subtasks.filter((subtask) => fits(subtask, input.cases)).map(({ name }) => name);
      const last = problem.subtasks.at(-1)!;
      if (subtasks.length === 0) requireWithin(last, input, `the limit of ${last.name}, the last subtask`);
      if (!input.cases.every((position) => this.explainer.isFair(position))) throw new ReadError(1, 1, UNFAIR);
      const clean = writeInput(problem, input.cases);
      const untidiness = findUntidiness(asBuffer(bytes).toString(), clean);
      return untidiness
        ? { kind: 'untidy', subtasks, fault: faultOf(untidiness), clean: encode(clean) }
        : { kind: 'valid', subtasks };
    } catch (error) {
      return { kind: 'invalid', fault: faultOf(error) };
    }
  }

  answer(input: Uint8Array, given?: Uint8Array): { answer: Uint8Array; faultInGiven?: string } {
    const { cases } = this.read(input);
    const output = this.outputFor(cases);
    // An interactive test has no use for its answer file, which is often empty.
    const givenText = given && this.game.problem.asks !== 'play' ? decode(given) : undefined;
    const check = givenText === undefined || givenText === output ? undefined : this.checker.check(cases, givenText);
    return { answer: encode(output), faultInGiven: check?.verdict === 'WA' ? check.message : undefined };
  }

  /** Latin-1 keeps every byte of the output apart, so that one that is not UTF-8 can be shown. */
  check(input: Uint8Array, output: Uint8Array): Check {
    const cases = this.prepared(this.read(input).cases);
    const text = asBuffer(output).toString('latin1');
    if (this.game.problem.asks !== 'play') return this.checker.check(cases, text);
    const ruling = this.referee.replay(cases[0]!, text);
    return ruling.verdict === 'AC'
      ? { verdict: 'AC' }
      : { verdict: ruling.verdict, message: `${ruling.message}\n${ruling.transcript}` };
  }

  openPlay(input: Uint8Array): Step<Position> {
    return this.referee.open(this.read(input).cases[0]!);
  }

  hear(play: Play<Position>, line: string): Step<Position> {
    return this.referee.hear(play, line);
  }

  rule(play: Play<Position>): Ruling {
    return this.referee.rule(play);
  }

  /** Why an input cannot be solved or checked. It may lie beyond the subtasks. */
  faultForSolving(bytes: Uint8Array): Fault | undefined {
    try {
      requireWithin(solveBounds(this.game.problem), this.read(bytes), 'the most that the reference takes');
      return undefined;
    } catch (error) {
      return faultOf(error);
    }
  }

  solve(bytes: Uint8Array, method: SearchName | 'reference', explain: boolean): SolvedCase[] {
    const { problem } = this.game;
    const { cases } = this.read(bytes);
    if (method === 'reference' || explain) this.prepared(cases);
    const solve =
      method === 'reference' ? (position: Position) => this.explainer.solve(position) : this.game.search(method);
    return cases.map((position, index) => {
      const name = `${problem.caseFormat.noun} ${index + 1}`;
      this.report({ activity: `Solving ${name}`, share: index / cases.length });
      const answer = solve(position);
      const heading = (): string =>
        `${capitalise(name)}, "${showPosition(problem, position)}": ${writeOutcome(answer.outcome)}`;
      return {
        answer: writeAnswer(problem, answer),
        working: explain ? [heading(), ...this.explainer.working(position)] : [],
      };
    });
  }

  plan(seed: number, subtask: string): string[] {
    return this.game.inputs.plan(seed, subtask).map((test) => test.name);
  }

  plannedTest(seed: number, subtask: string, index: number): TestData {
    return this.dataFor(this.game.inputs.plan(seed, subtask)[index]!.cases());
  }

  drawInput(family: string, size: number, seed: number): Uint8Array {
    return encode(writeInput(this.game.problem, [this.game.inputs.draw(family, size, seed)]));
  }

  batch(subtask: string, seed: number, index: number): Batch {
    const { cases, completesSize } = this.batches.at(subtask, seed, index);
    return {
      data: this.dataFor(cases),
      sizes: cases.map((position) => Number(this.game.problem.size.of(position))),
      completesSize,
    };
  }

  split(input: Uint8Array): Case[] {
    return this.read(input).cases.map((position) => asCase(this.game.problem, position));
  }

  join(subtask: string, cases: readonly Case[]): { data: TestData; count: number } {
    const { problem } = this.game;
    const [file = []] = packIntoFiles(
      subtaskNamed(problem, subtask),
      cases.map(({ text }) => readCase(problem, text)),
    );
    return { data: this.dataFor(file), count: file.length };
  }

  simpler(subtask: string, than: Case, how: Simplification, from: number): Candidates {
    return simplerCases(this.game, subtask, than, how, from);
  }

  explain({ text }: Case): string[] {
    return this.explainer.working(readCase(this.game.problem, text));
  }

  inspect(method: keyof Inspector<Position, Move>, args: readonly unknown[]): unknown {
    const inspector = new Inspector(this.game, this.explainer, this.referee);
    return (inspector[method] as (...args: readonly unknown[]) => unknown)(...args);
  }

  private read(bytes: Uint8Array): Input<Position> {
    return readInput(this.game.problem, decode(bytes));
  }

  private prepared(cases: readonly Position[]): readonly Position[] {
    const report = (share: number): void => this.report({ activity: "Building the reference's table", share });
    for (const position of cases) this.game.solutions.reference.prepare?.(position, report);
    return cases;
  }

  private outputFor(cases: readonly Position[]): string {
    if (this.game.problem.asks === 'play') return cases.map((position) => this.referee.modelGame(position)).join('');
    return writeOutput(this.game.problem, this.prepared(cases), (position) => this.explainer.solve(position));
  }

  /** The reference's game as ICPC's .interaction files have it: `<` before the judge's lines, `>` before the solution's. */
  private dialogue(input: string): string {
    const fromJudge = (says: string): string => says.replace(/^(?=.)/gm, '<');
    let { play, says } = this.openPlay(encode(input));
    let dialogue = fromJudge(says);
    for (const line of this.outputFor(readInput(this.game.problem, input).cases).trimEnd().split('\n')) {
      ({ play, says } = this.hear(play, line));
      dialogue += `>${line}\n${fromJudge(says)}`;
    }
    return dialogue;
  }

  private dataFor(cases: readonly Position[]): TestData {
    return { input: encode(writeInput(this.game.problem, cases)), answer: encode(this.outputFor(cases)) };
  }
}
