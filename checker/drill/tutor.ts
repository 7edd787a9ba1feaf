import type { Game } from '../../problem/game.js';
import { readInput, writeInput } from '../../problem/input.js';
import { kindOf } from '../../problem/kind.js';
import { fits, largest } from '../../problem/limits.js';
import { ReadError, Reader } from '../../problem/reader.js';
import { finalOutcome, firstMove, isOver, type OutcomeOrDraw } from '../../problem/rules.js';
import type { Explainer } from '../game/explainer.js';

export const MAX_LEVEL = 5;

export interface View {
  readonly picture: string;
  /** With best play, for the player to move. */
  readonly outcome: OutcomeOrDraw;
  readonly isOver: boolean;
  readonly working: readonly string[];
  /** A legal move, to show how moves are typed. */
  readonly example?: string;
}

export interface Turn<Position> {
  readonly written: string;
  readonly after: Position;
  readonly gain: bigint;
  readonly isBest: boolean;
  readonly why: string;
}

/** Each level's size, as a multiple of the largest in the first subtask. */
const LEVEL_SIZES = [0.6, 1, 1.5, 2.5, 4];
/** The same where the opponent is a search, which keeps to that subtask. */
const SEARCHED_LEVEL_SIZES = [0.4, 0.55, 0.7, 0.85, 1];
const CANDIDATES = 60;

/** What a drill asks of a game, from plain data to plain data. */
export class Tutor<Position, Move> {
  constructor(
    private readonly game: Game<Position, Move>,
    private readonly explainer: Explainer<Position, Move>,
  ) {}

  /** A position that a person can take in, is not over in one move, and is won or lost as asked, as far as the game allows. */
  deal(level: number, seed: number, round: number, isLost: boolean): Position {
    const { problem, inputs, results } = this.game;
    const levelSizes = results ? SEARCHED_LEVEL_SIZES : LEVEL_SIZES;
    const tinySize = largest(problem.subtasks[0]!, problem.size);
    const size = Math.max(inputs.hardSizes.min, Math.ceil(levelSizes[level - 1]! * tinySize));
    const flawsOf = (position: Position): number => {
      if (results && !fits(problem.subtasks[0]!, [position])) return 16;
      if (isOver(problem.rules, position)) return 8;
      if (problem.caseFormat.write(position).length > 30 + 20 * level) return 4;
      const { outcome, moves } = this.explainer.solve(position);
      const isShort = moves.some((move) => isOver(problem.rules, problem.rules.play(position, move)));
      return 2 * Number(typeof outcome !== 'bigint' && outcome !== (isLost ? 'loss' : 'win')) + Number(isShort);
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
      const flaws = flawsOf(position);
      if (!best || flaws < best.flaws) best = { position, flaws };
    }
    return best!.position;
  }

  view(position: Position): View {
    const { problem } = this.game;
    const example = firstMove(problem.rules, position);
    return {
      picture:
        problem.caseFormat.draw?.(position) ??
        problem.caseFormat.show?.(position) ??
        problem.caseFormat.write(position),
      outcome: example === undefined ? finalOutcome(problem.rules, position) : this.explainer.outcome(position),
      isOver: example === undefined,
      working: this.explainer.working(position, 1),
      example: example === undefined ? undefined : problem.moveFormat.write(example),
    };
  }

  /** Plays what was typed, or says why it is no legal move. */
  tryMove(position: Position, typed: string): Turn<Position> | string {
    const { rules, moveFormat } = this.game.problem;
    const reader = new Reader(typed.replaceAll(',', ' '), 'input');
    try {
      const move = moveFormat.read(reader, position);
      reader.endLine();
      const illegal = rules.whyIllegal(position, move);
      return illegal === undefined
        ? this.turn(position, move)
        : `${this.explainer.name(position, move)} is not legal: ${illegal}`;
    } catch (error) {
      if (error instanceof ReadError) return error.reason;
      throw error;
    }
  }

  opponentTurn(position: Position, seed: number, turn: number): Turn<Position> {
    return this.turn(position, this.game.opponent(position, String(seed), turn));
  }

  /** An input file from cases as a student types them, with or without their count; or why they are none. */
  inputFrom(typed: string): { input: string } | { fault: string } {
    const { problem } = this.game;
    const faults: ReadError[] = [];
    const counts = Array.from({ length: typed.split('\n').length }, (_, index) => `${index + 1}\n`);
    for (const count of kindOf(problem).hasCaseCount ? [...counts, ''] : ['']) {
      try {
        return { input: writeInput(problem, readInput(problem, count + typed).cases) };
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        faults.push(error);
      }
    }
    return { fault: faults[0]!.reason };
  }

  private turn(position: Position, move: Move): Turn<Position> {
    const { problem } = this.game;
    const worth = this.explainer.worth(position, move);
    const isBest = worth === this.explainer.outcome(position);
    return {
      written: problem.moveFormat.write(move),
      after: problem.rules.play(position, move),
      gain: problem.rules.gain?.(position, move) ?? 0n,
      isBest,
      why:
        worth !== 'loss' && isBest ? this.explainer.whyBest(position, move) : this.explainer.whyNotBest(position, move),
    };
  }
}
