import type { Answer } from '../../problem/answer.js';
import type { SearchName } from '../../problem/game.js';
import { requireWithin, showPosition, solveBounds } from '../../problem/input.js';
import { abridge, capitalise } from '../../problem/text.js';
import type { Fault } from '../package.js';
import type { GameCore } from './core.js';
import { faultOf } from './examiner.js';

export interface SolvedCase {
  readonly answer: string;
  /** Empty unless it was asked for. */
  readonly working: readonly string[];
  /** The working was asked for, and the reference does not take the search's answer for right. */
  readonly referenceDisagrees?: true;
}

/** Answers cases for a person, by the reference or by a search. */
export class Solver<Position, Move> {
  constructor(private readonly core: GameCore<Position, Move>) {}

  /** Why an input cannot be solved or checked. It may lie beyond the subtasks. */
  faultInInput(bytes: Uint8Array): Fault | undefined {
    try {
      requireWithin(solveBounds(this.core.game.problem), this.core.read(bytes), 'the most that the reference takes');
      return undefined;
    } catch (error) {
      return faultOf(error);
    }
  }

  solve(bytes: Uint8Array, method: SearchName | 'reference', explain: boolean): SolvedCase[] {
    const { problem } = this.core.game;
    const { answerFormat } = this.core.kind;
    const { cases } = this.core.read(bytes);
    if (method === 'reference' || explain) this.core.prepared(cases);
    const solve =
      method === 'reference'
        ? (position: Position) => this.core.explainer.solve(position)
        : this.core.game.search(method);
    return cases.map((position, index) => {
      const name = `${problem.caseFormat.noun} ${index + 1}`;
      this.core.report({ activity: `Solving ${name}`, share: index / cases.length });
      const answer = solve(position);
      const solved = { answer: answerFormat.write(answer), working: [] };
      if (!explain) return solved;
      const heading = `${capitalise(name)}, "${showPosition(problem, position)}": ${answerFormat.writeOutcome(answer.outcome)}`;
      if (method === 'reference' || this.referenceAgrees(position, answer))
        return { ...solved, working: [heading, ...this.core.explainer.working(position, undefined, answer)] };
      return { ...solved, working: [heading, ...this.disagreement(position, method)], referenceDisagrees: true };
    });
  }

  private referenceAgrees(position: Position, { outcome, moves }: Answer<Move>): boolean {
    const own = this.core.explainer.solve(position);
    return own.outcome === outcome && this.core.movesCheck.agree(position, moves, own);
  }

  /** The reference's working would argue against the answer above it, so it is left out. */
  private disagreement(position: Position, method: SearchName): string[] {
    const { explainer, kind } = this.core;
    const own = kind.answerFormat.write(explainer.solve(position)).trim().replaceAll('\n', ' ');
    return [
      `The reference disagrees with ${method}, and answers "${abridge(own, 80)}".`,
      `${capitalise(method)} follows from the rules alone, so the fault is in the reference or in the rules.`,
      "For the reference's working, use --with reference.",
    ];
  }
}
