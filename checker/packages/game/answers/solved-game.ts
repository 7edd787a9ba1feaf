import type { Game } from '../../../../problem/game.js';
import { kindOf, type Kind } from '../../../../problem/kind.js';
import { fits } from '../../../../problem/limits.js';
import { subtaskNamed } from '../../../../problem/problem.js';
import type { ReportProgress } from '../../../common/progress.js';
import { EveryWinningMove, OneBestMove, type MovesCheck } from './check-moves.js';
import { Explainer } from './explainer.js';

const MOVES_CHECKS = { one: OneBestMove, every: EveryWinningMove };

/** A game with what its reference knows about a position. It knows nothing of files and outputs. */
export class SolvedGame<Position, Move> {
  readonly kind: Kind<Position, Move>;
  readonly explainer: Explainer<Position, Move>;
  readonly movesCheck: MovesCheck<Position, Move>;

  constructor(
    readonly game: Game<Position, Move>,
    readonly report: ReportProgress,
  ) {
    this.kind = kindOf(game.problem);
    this.explainer = new Explainer(game);
    this.movesCheck = new MOVES_CHECKS[this.kind.movesAsked](this.explainer, game.problem);
  }

  /** Whether it may be a case of the subtask. A position that could not be read may not. */
  isAllowed(subtask: string, position: Position | undefined): position is Position {
    const bounds = subtaskNamed(this.game.problem, subtask);
    return position !== undefined && fits(bounds, [position]) && this.explainer.isFair(position);
  }

  /** The same cases, once the reference has built the tables that they need. */
  prepared(cases: readonly Position[]): readonly Position[] {
    const report = (share: number): void => this.report({ activity: "Building the reference's table", share });
    for (const position of cases) this.game.solutions.reference.prepare?.(position, report);
    return cases;
  }
}
