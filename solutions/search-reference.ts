/** A reference that gives only results has no moves. So explanations and drills get their moves from a search, on small positions. */
import type { AnyAnswer } from '../problem/answer.js';
import type { Reference, ResultReference } from '../problem/game.js';
import { showPosition } from '../problem/input.js';
import type { Problem } from '../problem/problem.js';
import type { Evaluator } from '../problem/result.js';
import { outcomeOfMove, type OutcomeOrDraw } from '../problem/rules.js';
import { formatAmount } from '../problem/text.js';
import { withMemory, type ResultSearch } from './result-search.js';

const MOST_MOVES_A_QUESTION = 3_000_000;
const REASONS = {
  win: 'a move that wins',
  loss: 'only losing moves for the player to move',
  draw: 'no move that wins, but one that draws',
};

export type SearchReference<Position, Move> = Reference<Position, Move, OutcomeOrDraw> & Evaluator<Position>;

/** A search that refuses a position that is too large for it, and forgets what it knows before that fills the memory. */
function boundedSearch<Position, Move>(
  problem: Problem<Position, Move>,
): <Found>(position: Position, ask: (search: ResultSearch<Position>) => Found) => Found {
  let [asked, played, playedBefore] = [undefined as Position, 0, 0];
  const play = (position: Position, move: Move): Position => {
    if (++played - playedBefore <= MOST_MOVES_A_QUESTION) return problem.rules.play(position, move);
    throw new Error(
      `a search from the rules needs more than ${formatAmount(MOST_MOVES_A_QUESTION)} moves for "${showPosition(problem, asked)}". ` +
        `Make the subtask ${problem.subtasks[0]!.name} smaller. If a position can come back, set rules.canRepeat`,
    );
  };
  let search: ResultSearch<Position> | undefined;
  return (position, ask) => {
    if (!search || played > MOST_MOVES_A_QUESTION) [search, played] = [withMemory({ ...problem.rules, play }), 0];
    [asked, playedBefore] = [position, played];
    return ask(search);
  };
}

export function searchReference<Position, Move>(
  problem: Problem<Position, Move>,
  given: ResultReference<Position>,
): SearchReference<Position, Move> {
  const { rules } = problem;
  const searching = boundedSearch(problem);
  const outcome = (position: Position): OutcomeOrDraw => searching(position, (search) => search.outcome(position));

  function answerBy(search: ResultSearch<Position>, position: Position): AnyAnswer<Move> {
    const best = search.outcome(position);
    if (best === 'loss') return { outcome: best, moves: [] };
    const options = Array.from(rules.moves(position), (move) => ({ move, left: rules.play(position, move) }))
      .filter(({ move, left }) => outcomeOfMove(rules, position, move, search.outcome(left)) === best)
      .map(({ move, left }) => ({ move, rank: search.rank?.(left) ?? 0 }));
    const nearest = options.reduce((least, { rank }) => Math.min(least, rank), Infinity);
    return { outcome: best, moves: options.filter(({ rank }) => rank === nearest).map(({ move }) => move) };
  }

  return {
    outcome,
    value: (position) => searching(position, (search) => search.value(position)),
    solve: (position) => searching(position, (search) => answerBy(search, position)),
    reason: (position) => given.reason?.(position) ?? REASONS[outcome(position) as keyof typeof REASONS],
    working: given.working?.bind(given),
    prepare: given.prepare?.bind(given),
  };
}
