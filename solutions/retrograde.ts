import { finalOutcome, type OutcomeOrDraw, type Rules } from '../problem/rules.js';

export interface Standing {
  readonly outcome: OutcomeOrDraw;
  /** When it was decided. The winner ends the game by always moving to the lost position of the lowest rank. */
  readonly rank: number;
}

interface Visit {
  readonly key: string;
  readonly parents: Visit[];
  /** Moves that are not yet known to leave a won position. */
  openMoves: number;
}

const DRAW: Standing = { outcome: 'draw', rank: Infinity };

/**
 * Outcomes of a game whose positions can come back, worked out backwards from its ends. What stays undecided is a draw.
 * The function remembers them from one call to the next.
 * Cost: the moves of all positions that play can reach.
 * Checked against backtracking in tests/solutions/result-search.test.ts.
 */
export function retrograde<Position, Move>(rules: Rules<Position, Move>): (position: Position) => Standing {
  const known = new Map<string, Standing>();

  function solveAllFrom(start: Position): void {
    const visits = new Map<string, Visit>();
    const unexplored: [Position, Visit][] = [];
    const decided: Visit[] = [];
    const decide = (visit: Visit, outcome: OutcomeOrDraw): void => {
      known.set(visit.key, { outcome, rank: known.size });
      decided.push(visit);
    };
    const visitTo = (position: Position): Visit => {
      const key = rules.key(position);
      let visit = visits.get(key);
      if (visit) return visit;
      visits.set(key, (visit = { key, parents: [], openMoves: 0 }));
      if (known.has(key)) decided.push(visit);
      else unexplored.push([position, visit]);
      return visit;
    };

    visitTo(start);
    while (unexplored.length > 0) {
      const [position, visit] = unexplored.pop()!;
      for (const move of rules.moves(position)) {
        visitTo(rules.play(position, move)).parents.push(visit);
        visit.openMoves++;
      }
      if (visit.openMoves === 0) decide(visit, finalOutcome(rules, position));
    }
    for (const { key, parents } of decided) {
      const { outcome } = known.get(key)!;
      for (const parent of parents) {
        if (known.has(parent.key)) continue;
        if (outcome === 'loss') decide(parent, 'win');
        else if (outcome === 'win' && --parent.openMoves === 0) decide(parent, 'loss');
      }
    }
    for (const key of visits.keys()) if (!known.has(key)) known.set(key, DRAW);
  }

  return (position) => {
    const key = rules.key(position);
    if (!known.has(key)) solveAllFrom(position);
    return known.get(key)!;
  };
}
