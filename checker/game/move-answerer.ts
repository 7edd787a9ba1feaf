import type { AnyAnswer } from '../../problem/answer.js';
import type { SearchName } from '../../problem/game.js';
import { showPosition } from '../../problem/input.js';
import type { OutcomeOrDraw } from '../../problem/rules.js';
import { disagreement, type Answerer, type SolvedCase } from './answerer.js';
import type { GameCore } from './core.js';
import type { MoveExchange } from './exchange.js';
import { junkAnswers } from './junk-answers.js';

/** The reference gives an outcome and best moves for any position. */
export class MoveAnswerer<Position, Move> implements Answerer<Position, Move> {
  constructor(
    private readonly core: GameCore<Position, Move>,
    private readonly exchange: MoveExchange<Position, Move>,
  ) {}

  answers(cases: readonly Position[]): AnyAnswer<Move>[] {
    return this.core.prepared(cases).map((position) => this.core.explainer.solve(position));
  }

  outcome(position: Position): OutcomeOrDraw {
    return this.core.explainer.outcome(this.core.prepared([position])[0]!);
  }

  verifiedOutput(cases: readonly Position[]): string {
    return this.exchange.modelOutput(cases, (position) => this.verifiedAnswer(position));
  }

  /** Nothing to do: `verifiedOutput` already checks the reference's move in every test. */
  verifyReference(): void {}

  working(position: Position): string[] {
    return this.core.explainer.working(position);
  }

  solver(method: SearchName | 'reference', explain: boolean): (position: Position, heading: string) => SolvedCase {
    const { game, explainer, kind } = this.core;
    const solve = method === 'reference' ? (position: Position) => explainer.solve(position) : game.search(method);
    return (position, heading) => {
      const answer = solve(position);
      const solved = { answer: kind.answerFormat.write(answer), working: [] };
      if (!explain) return solved;
      const claim = `${heading}: ${kind.answerFormat.writeOutcome(answer.outcome)}`;
      if (method === 'reference' || this.referenceAgrees(position, answer))
        return { ...solved, working: [claim, ...explainer.working(position, undefined, answer)] };
      const own = kind.answerFormat.write(explainer.solve(position));
      return { ...solved, working: [claim, ...disagreement(method, own)], referenceDisagrees: true };
    };
  }

  junk(cases: readonly Position[]): { name: string; position: Position; output: string }[] {
    return junkAnswers(this.core.game.problem, this.core.explainer, cases).map(({ answer, ...rest }) => ({
      ...rest,
      output: this.exchange.outputClaiming(answer),
    }));
  }

  private referenceAgrees(position: Position, { outcome, moves }: AnyAnswer<Move>): boolean {
    const own = this.core.explainer.solve(position);
    return own.outcome === outcome && this.core.movesCheck.agree(position, moves, own);
  }

  /** An output that equals the answer file is accepted unchecked, so the reference's own move is checked here. */
  private verifiedAnswer(position: Position): AnyAnswer<Move> {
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
