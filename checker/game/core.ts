import { writeOutput, type Solve } from '../../problem/answer.js';
import type { Game } from '../../problem/game.js';
import { readInput, writeInput, type Input } from '../../problem/input.js';
import type { TestData } from '../package.js';
import type { ReportProgress } from '../progress.js';
import { OutputChecker } from './check-output.js';
import { Explainer } from './explainer.js';
import { Referee } from './referee.js';

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
export const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** What the parts of a game's service share. */
export class GameCore<Position, Move> {
  readonly explainer: Explainer<Position, Move>;
  readonly checker: OutputChecker<Position, Move>;
  readonly referee: Referee<Position, Move>;

  constructor(
    readonly game: Game<Position, Move>,
    readonly report: ReportProgress,
  ) {
    this.explainer = new Explainer(game);
    this.checker = new OutputChecker(game.problem, this.explainer);
    this.referee = new Referee(game, this.explainer);
  }

  read(bytes: Uint8Array): Input<Position> {
    return readInput(this.game.problem, decode(bytes));
  }

  /** The same cases, once the reference has built the tables that they need. */
  prepared(cases: readonly Position[]): readonly Position[] {
    const report = (share: number): void => this.report({ activity: "Building the reference's table", share });
    for (const position of cases) this.game.solutions.reference.prepare?.(position, report);
    return cases;
  }

  outputFor(
    cases: readonly Position[],
    solve: Solve<Position, Move> = (position) => this.explainer.solve(position),
  ): string {
    if (this.game.problem.asks === 'play') return cases.map((position) => this.referee.modelGame(position)).join('');
    return writeOutput(this.game.problem, this.prepared(cases), solve);
  }

  dataFor(cases: readonly Position[], output = this.outputFor(cases)): TestData {
    return { input: encode(writeInput(this.game.problem, cases)), answer: encode(output) };
  }
}
