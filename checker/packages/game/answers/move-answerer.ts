import type { AnyAnswer, AnySolve } from '../../../../problem/answer.js';
import type { SearchName } from '../../../../problem/game.js';
import { showPosition } from '../../../../problem/input.js';
import { outcomeOfMove, type OutcomeOrDraw } from '../../../../problem/rules.js';
import { againstRules, disagreement, type Answerer, type SolvedCase } from './answerer.js';
import type { SolvedGame } from './solved-game.js';
import type { RulesCheck } from './rules-check.js';
import { junkAnswers } from './junk-answers.js';

const VERIFIED_CASES = 150;
/** The search forgets what it knows after so many moves, before that fills the memory. */
const MOVES_REMEMBERED = 300_000;
const MOVES_BETWEEN_LOOKS_AT_CLOCK = 64;

class SearchTooLong extends Error {}

/** How a solution would print its moves. */
export interface MoveOutputs<Position, Move> {
  /** `solve` may stand in for the reference where answers are printed. */
  modelOutput(cases: readonly Position[], solve?: AnySolve<Position, Move>): string;
  /** The output of a solution that gives this answer to a file of one case. */
  outputClaiming(answer: AnyAnswer<Move>): string;
}

/** The reference gives an outcome and best moves for any position. */
export class MoveAnswerer<Position, Move> implements Answerer<Position, Move> {
  private search: AnySolve<Position, Move> | undefined;
  private movesSearched = 0;
  private searchEndsAtMs = 0;

  constructor(
    private readonly solved: SolvedGame<Position, Move>,
    private readonly exchange: MoveOutputs<Position, Move>,
  ) {}

  answers(cases: readonly Position[]): AnyAnswer<Move>[] {
    return this.solved.prepared(cases).map((position) => this.solved.explainer.solve(position));
  }

  outcome(position: Position): OutcomeOrDraw {
    return this.solved.explainer.outcome(this.solved.prepared([position])[0]!);
  }

  verifiedOutput(cases: readonly Position[]): string {
    return this.exchange.modelOutput(cases, (position) => this.verifiedAnswer(position));
  }

  verifyReference(rulesCheck: RulesCheck<Position>): void {
    const { problem, inputs } = this.solved.game;
    const cases: Position[] = [];
    for (const position of inputs.smallestFirst(problem.subtasks[0]!.name))
      if (cases.push(position) === VERIFIED_CASES) break;
    rulesCheck.checked(cases);
  }

  holdToRules(cases: readonly Position[], endsAtMs: number): void {
    const { game, kind, explainer } = this.solved;
    const { rules } = game.problem;
    this.searchEndsAtMs = endsAtMs;
    try {
      for (const position of this.solved.prepared(cases)) {
        const [own, found] = [explainer.solve(position), this.byRules(position)];
        const isBest = (move: Move): boolean =>
          rules.whyIllegal(position, move) === undefined &&
          outcomeOfMove(rules, position, move, this.byRules(rules.play(position, move)).outcome) === found.outcome;
        if (this.referenceAgrees(position, found, own) && own.moves.slice(0, 1).every(isBest)) continue;
        const { answerFormat } = kind;
        throw againstRules(showPosition(game.problem, position), answerFormat.write(own), answerFormat.write(found));
      }
    } catch (error) {
      if (!(error instanceof SearchTooLong)) throw error;
    }
  }

  working(position: Position): string[] {
    return this.solved.explainer.working(position);
  }

  solver(method: SearchName | 'reference', explain: boolean): (position: Position, heading: string) => SolvedCase {
    const { game, explainer, kind } = this.solved;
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
    return junkAnswers(this.solved, cases).map(({ answer, ...rest }) => ({
      ...rest,
      output: this.exchange.outputClaiming(answer),
    }));
  }

  /** Nothing promises that a game with moves has a small first subtask, so the search is ended from outside. */
  private byRules(position: Position): AnyAnswer<Move> {
    if (!this.search || this.movesSearched > MOVES_REMEMBERED) {
      this.movesSearched = 0;
      this.search = this.solved.game.search('memo', () => {
        if (++this.movesSearched % MOVES_BETWEEN_LOOKS_AT_CLOCK === 0 && performance.now() > this.searchEndsAtMs)
          throw new SearchTooLong();
      });
    }
    try {
      return this.search(position);
    } catch (error) {
      throw error instanceof RangeError && error.message.includes('call stack') ? new SearchTooLong() : error;
    }
  }

  private referenceAgrees(
    position: Position,
    { outcome, moves }: AnyAnswer<Move>,
    own = this.solved.explainer.solve(position),
  ): boolean {
    return own.outcome === outcome && this.solved.movesCheck.agree(position, moves, own);
  }

  /** An output that equals the answer file is accepted unchecked, so the reference's own move is checked here. */
  private verifiedAnswer(position: Position): AnyAnswer<Move> {
    const { game, explainer } = this.solved;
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
