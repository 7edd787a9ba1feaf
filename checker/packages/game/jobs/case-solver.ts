import type { SearchName } from '../../../../problem/game.js';
import { requireWithin, showPosition, solveBounds } from '../../../../problem/input.js';
import { capitalise } from '../../../../problem/text.js';
import type { Fault } from '../../../judging/package.js';
import type { SolvedCase } from '../answers/answerer.js';
import type { GameCore } from './core.js';
import { faultOf } from './examiner.js';

/** Answers cases for a person, by the reference or by a search. */
export class CaseSolver<Position, Move> {
  constructor(private readonly core: GameCore<Position, Move>) {}

  /** Why an input cannot be solved or checked. It may lie beyond the subtasks. */
  faultInInput(bytes: Uint8Array): Fault | undefined {
    try {
      requireWithin(solveBounds(this.core.game.problem), this.core.read(bytes), 'the limit of the reference solution');
      return undefined;
    } catch (error) {
      return faultOf(error);
    }
  }

  solve(bytes: Uint8Array, method: SearchName | 'reference', explain: boolean): SolvedCase[] {
    const { problem } = this.core.game;
    const { cases } = this.core.read(bytes);
    if (method === 'reference' || explain) this.core.prepared(cases);
    const solve = this.core.answerer.solver(method, explain);
    return cases.map((position, index) => {
      const name = `${problem.caseFormat.noun} ${index + 1}`;
      this.core.report({ activity: `Solving ${name}`, share: index / cases.length });
      return solve(position, explain ? `${capitalise(name)}, "${showPosition(problem, position)}"` : '');
    });
  }
}
