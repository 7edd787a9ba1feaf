/** A game on a handout's board, against the judge's own opponent: where it stands, and what the reader is told. */
import { Explainer } from '../../../checker/packages/game/answers/explainer.js';
import type { Board, Game } from '../../../problem/game.js';
import { readCase } from '../../../problem/input.js';
import { isOver, type OutcomeOrDraw } from '../../../problem/rules.js';
import { capitalise } from '../../../problem/text.js';
import { opponentMove } from '../../../solutions/opponent.js';

export type Parts<Position, Move> = Pick<Game<Position, Move>, 'problem' | 'solutions'>;

/** Both count from 1. */
export interface BoardPlace {
  readonly row: number;
  readonly cell: number;
}

export interface State<Position> {
  /** An index of the board's `starts`. */
  readonly start: number;
  readonly position: Position;
  /** The reader's own moves. */
  readonly movesMade: number;
  /** What happened last, and who is to move. */
  readonly news: string;
  /** The rows as they were before the opponent's last move. */
  readonly beforeReply?: readonly string[];
  /** Tells of the move that gave the win away, and of one that would have kept it. */
  readonly mistake?: string;
  /** The first end of a move that spans several cells. */
  readonly anchor?: BoardPlace;
  /** Why the move that was just tried is not legal. */
  readonly refusal?: string;
}

const pickAtRandom = (count: number): number => Math.floor(Math.random() * count);

export const cancelled = <Position>(state: State<Position>): State<Position> => ({
  ...state,
  anchor: undefined,
  refusal: undefined,
});

export function statusOf({ anchor, refusal, news }: State<unknown>): string {
  if (anchor) return 'Now click the other end.';
  return refusal === undefined ? news : `That is not legal: ${refusal}.`;
}

export class BoardPlay<Position, Move> {
  private readonly explainer: Explainer<Position, Move>;

  constructor(
    private readonly game: Parts<Position, Move>,
    readonly board: Board<Position, Move>,
  ) {
    this.explainer = new Explainer(game);
  }

  begin(start: number): State<Position> {
    const position = readCase(this.game.problem, this.board.starts[start]!);
    return { start, position, movesMade: 0, news: 'Your move. You can win.' };
  }

  hasEnded(position: Position): boolean {
    return isOver(this.game.problem.rules, position);
  }

  working(position: Position): string {
    return `${capitalise(this.explainer.whyOutcome(position))}.`;
  }

  /** Whether some legal move has an end here. */
  canChoose(position: Position, place: BoardPlace): boolean {
    if (this.hasEnded(position)) return false;
    const symbols = [...this.board.rows(position)[place.row - 1]!];
    const otherEnds = this.board.spansCells ? symbols.map((_, index) => index + 1) : [place.cell];
    return otherEnds.some((end) => this.game.problem.rules.whyIllegal(position, this.move(place, end)) === undefined);
  }

  choose(state: State<Position>, place: BoardPlace): State<Position> {
    const { position, anchor } = state;
    if (!this.canChoose(position, place)) return state;
    if (this.board.spansCells && anchor?.row !== place.row) return { ...cancelled(state), anchor: place };
    const move = this.move(place, anchor?.cell ?? place.cell);
    const refusal = this.game.problem.rules.whyIllegal(position, move);
    return refusal === undefined ? this.afterMove(state, move) : { ...cancelled(state), refusal };
  }

  private move({ row, cell }: BoardPlace, otherEnd: number): Move {
    return this.board.move(row, Math.min(cell, otherEnd), Math.max(cell, otherEnd));
  }

  private describeMistake(position: Position, move: Move, moveNumber: number): string | undefined {
    const { explainer } = this;
    const { outcome, moves } = explainer.solve(position);
    const [best] = moves;
    if (outcome !== 'win' || best === undefined) return undefined;
    return (
      `You could still have won at your move number ${moveNumber}. You chose the move that ${explainer.inWords(position, move)}. ` +
      `The move that ${explainer.inWords(position, best)} would have won: it ${explainer.effect(position, best)}.`
    );
  }

  private afterMove(state: State<Position>, move: Move): State<Position> {
    const { rules } = this.game.problem;
    const { reference } = this.game.solutions;
    const { start, position: before } = state;
    const movesMade = state.movesMade + 1;
    const played = rules.play(before, move);
    const worth = this.explainer.worth(before, move);
    const mistake = state.mistake ?? (worth === 'win' ? undefined : this.describeMistake(before, move, movesMade));
    if (this.hasEnded(played)) return { start, movesMade, position: played, news: ending(worth, mistake) };

    const reply = opponentMove(rules, reference, played, pickAtRandom);
    const position = rules.play(played, reply);
    // The opponent plays its best, so the game ends with what the reader's move was worth.
    const news = `The opponent ${this.explainer.inWords(played, reply)}. ${this.hasEnded(position) ? ending(worth, mistake) : 'Your move.'}`;
    return { start, movesMade, position, news, mistake, beforeReply: this.board.rows(played) };
  }
}

function ending(outcome: OutcomeOrDraw, mistake = ''): string {
  if (outcome === 'win') return 'You win!';
  return `${outcome === 'draw' ? 'It is a draw.' : 'The opponent wins.'} ${mistake}`.trim();
}
