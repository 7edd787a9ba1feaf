import { readInput, writeInput } from '../../../../problem/input.js';
import { fits, largest } from '../../../../problem/limits.js';
import { ReadError, Reader } from '../../../../problem/reader.js';
import { finalOutcome, firstMove, hasDraws, isOver, type OutcomeOrDraw } from '../../../../problem/rules.js';
import { capitalise } from '../../../../problem/text.js';
import type { SolvedGame } from '../answers/solved-game.js';

export const MAX_LEVEL = 5;

export type Wanted = Exclude<OutcomeOrDraw, bigint>;

const MOVES_TRIED_AS_EXAMPLE = 20;

export interface View {
  readonly picture: string;
  /** With best play, for the player to move. */
  readonly outcome: OutcomeOrDraw;
  readonly isOver: boolean;
  /** Each step tells more: first the reasoning, then the outcome, then a best move. */
  readonly working: readonly string[];
  /** A legal move, to show how moves are typed. */
  readonly example?: string;
}

export interface Turn<Position> {
  readonly written: string;
  /** To follow "The opponent". */
  readonly inWords: string;
  /** If the move ends the game, how: "completes XXX". */
  readonly ending?: string;
  readonly after: Position;
  readonly gain: bigint;
  readonly isBest: boolean;
  readonly why: string;
}

/** Each level's size, as a multiple of the largest in the first subtask. */
const LEVEL_SIZES = [0.6, 1, 1.5, 2.5, 4];
/** The same for a game whose opponent is a search. A search only handles cases of that subtask. */
const SEARCHED_LEVEL_SIZES = [0.4, 0.55, 0.7, 0.85, 1];
/** Misère play is learnt after normal play, so a game that has both deals it only above this level. */
const LAST_NORMAL_LEVEL = 2;
const CANDIDATES = 60;
/** A position is too easy if its first moves, up to this many, all win. */
const MOVES_TRIED = 12;

/** What a drill asks of a game. Arguments and results are plain data. */
export class Tutor<Position, Move> {
  constructor(private readonly solved: SolvedGame<Position, Move>) {}

  traits(): { canDraw: boolean; hasCaseCount: boolean } {
    const { problem } = this.solved.game;
    return { canDraw: hasDraws(problem.rules), hasCaseCount: this.solved.kind.hasCaseCount };
  }

  /** Looks for a position that is short enough to read, is not too easy, and has the wanted outcome. Gives the best one found. */
  deal(level: number, seed: number, round: number, wanted: Wanted): Position {
    const { problem, inputs, results } = this.solved.game;
    const levelSizes = results ? SEARCHED_LEVEL_SIZES : LEVEL_SIZES;
    const tinySize = largest(problem.subtasks[0]!, problem.size);
    const size = Math.max(inputs.hardSizes.min, Math.ceil(levelSizes[level - 1]! * tinySize));
    const flawsOf = (position: Position): number => {
      if (results && !fits(problem.subtasks[0]!, [position])) return 16;
      if (isOver(problem.rules, position)) return 8;
      if (problem.caseFormat.write(position).length > 30 + 20 * level) return 4;
      const { outcome, moves } = this.solved.explainer.solve(position);
      const isShort = moves.some((move) => isOver(problem.rules, problem.rules.play(position, move)));
      if (typeof outcome !== 'bigint' && outcome !== wanted) return 2 + Number(isShort);
      if (isShort || (outcome === 'win' && this.solved.explainer.worseMove(position, MOVES_TRIED) === undefined))
        return 1;
      const isLongToType = problem.moveFormat.write(firstMove(problem.rules, position)!).length > 8 + 4 * level;
      return isLongToType ? 0.5 : 0;
    };
    let best: { position: Position; flaws: number } | undefined;
    for (let index = 0; index < CANDIDATES && best?.flaws !== 0; index++) {
      const family = inputs.families[(seed + round + index) % inputs.families.length]!;
      // The last candidates are small, in case every larger one is too long to read.
      const position = inputs.draw(
        family,
        index < CANDIDATES - 10 ? size : Math.min(size, tinySize),
        seed + 7919 * round + 104_729 * index,
      );
      const flaws = flawsOf(position) + (level <= LAST_NORMAL_LEVEL && this.isMisere(position) ? 4 : 0);
      if (!best || flaws < best.flaws) best = { position, flaws };
    }
    return best!.position;
  }

  view(position: Position): View {
    const { problem } = this.solved.game;
    const example = this.example(position);
    return {
      picture:
        problem.caseFormat.draw?.(position) ??
        problem.caseFormat.show?.(position) ??
        problem.caseFormat.write(position),
      outcome: example === undefined ? finalOutcome(problem.rules, position) : this.solved.explainer.outcome(position),
      isOver: example === undefined,
      working: this.working(position),
      example: example === undefined ? undefined : problem.moveFormat.write(example),
    };
  }

  /** A move that is not a best one, if it finds any, so that it gives nothing away. */
  private example(position: Position): Move | undefined {
    const { game, explainer } = this.solved;
    return explainer.worseMove(position, MOVES_TRIED_AS_EXAMPLE) ?? firstMove(game.problem.rules, position);
  }

  /** Plays what was typed, or says why it is not a legal move. */
  tryMove(position: Position, typed: string): Turn<Position> | string {
    const { rules, moveFormat } = this.solved.game.problem;
    const reader = new Reader(typed.replaceAll(',', ' '), 'input');
    try {
      const move = moveFormat.read(reader, position);
      reader.endLine();
      const illegal = rules.whyIllegal(position, move);
      return illegal === undefined
        ? this.turn(position, move)
        : `${this.solved.explainer.name(position, move)} is not legal: ${illegal}`;
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      const example = this.example(position);
      return example === undefined ? error.reason : `${error.reason}. A move looks like "${moveFormat.write(example)}"`;
    }
  }

  opponentTurn(position: Position, seed: number, turn: number): Turn<Position> {
    return this.turn(position, this.solved.game.opponent(position, String(seed), turn));
  }

  /** Makes an input file from what a student typed, with or without the count of cases. Or says what is wrong with it. */
  inputFrom(typed: string): { input: string } | { fault: string } {
    const { problem } = this.solved.game;
    const asFile = (): Position[] => readInput(problem, typed).cases;
    let furthest: ReadError | undefined;
    for (const read of this.solved.kind.hasCaseCount ? [() => this.casesWithoutCount(typed), asFile] : [asFile]) {
      try {
        return { input: writeInput(problem, read()) };
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        // The student probably meant the form that can be read further.
        if (!furthest || error.line > furthest.line) furthest = error;
      }
    }
    return { fault: furthest!.reason };
  }

  private casesWithoutCount(typed: string): Position[] {
    const reader = Reader.ofInputFile(typed);
    const cases: Position[] = [];
    do {
      cases.push(this.solved.game.problem.caseFormat.read(reader));
      reader.endLine();
    } while (!reader.atEnd());
    return cases;
  }

  /** Whether the player who cannot move wins, at the end of one line of play. */
  private isMisere(position: Position): boolean {
    const { rules } = this.solved.game.problem;
    if (!rules.finalOutcome || rules.canRepeat) return false;
    let end = position;
    for (let move = firstMove(rules, end); move !== undefined; move = firstMove(rules, end))
      end = rules.play(end, move);
    return finalOutcome(rules, end) === 'win';
  }

  private working(position: Position): string[] {
    const { outcome, moves } = this.solved.explainer.solve(position);
    const [move] = moves;
    return [
      // The explainer gets no moves, so that the best move is a hint of its own. It names only a loss or a draw.
      ...this.solved.explainer.working(position, 0, { outcome, moves: [] }),
      ...(outcome === 'win' ? ['So it is won.'] : []),
      ...(typeof outcome === 'bigint' ? [`So the best margin is ${outcome}.`] : []),
      ...(move === undefined ? [] : [`${capitalise(this.solved.explainer.whyBest(position, move))}.`]),
    ];
  }

  private turn(position: Position, move: Move): Turn<Position> {
    const { problem } = this.solved.game;
    const worth = this.solved.explainer.worth(position, move);
    const isBest = worth === this.solved.explainer.outcome(position);
    const after = problem.rules.play(position, move);
    return {
      written: problem.moveFormat.write(move),
      inWords: this.solved.explainer.inWords(position, move),
      ending: isOver(problem.rules, after) ? (problem.moveFormat.ending ?? 'ends the game') : undefined,
      after,
      gain: problem.rules.gain?.(position, move) ?? 0n,
      isBest,
      why:
        worth !== 'loss' && isBest
          ? this.solved.explainer.whyBest(position, move)
          : this.solved.explainer.whyNotBest(position, move),
    };
  }
}
