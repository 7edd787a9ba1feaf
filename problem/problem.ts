import type { Limit, Measure, Subtask } from './limits.js';
import type { Reader } from './reader.js';
import type { Rules } from './rules.js';

export interface CaseFormat<Position> {
  /** What one case is called: "board". */
  readonly noun: string;
  /** Refuses a text that is not a position. It does not check sizes: the subtasks limit those. */
  read(input: Reader): Position;
  /** The clean form of what `read` took, without a final line break. */
  write(position: Position): string;
  /** Simpler cases, with the biggest changes first. Those that are not valid, or not simpler after all, are dropped. */
  shrink(position: Position): Iterable<Position>;
  /** Any position of a game on one line, for messages. Give this if `write` is not suitable. */
  show?(position: Position): string;
  /** A position for a person to move in, on as many lines as it takes. Default: `show`. */
  draw?(position: Position): string;
}

export interface MoveFormat<Position, Move> {
  /** Checks only the form. The rules decide whether the move is legal. */
  read(output: Reader, position: Position): Move;
  write(move: Move): string;
  /** The move as the subject of a sentence: "cell 4". Default: "the move" and its written form. */
  name?(move: Move, position: Position): string;
  /** What the move does, to follow "The opponent": "takes 2 stones from heap 1". Default: "plays" and its written form. */
  inWords?(move: Move, position: Position): string;
  /** What the last move of a game does: "completes XXX". Default: "ends the game". */
  readonly ending?: string;
}

/** What is printed for each outcome of the player to move. */
export interface Words {
  readonly win: string;
  readonly loss: string;
  readonly draw?: string;
}

export interface Sample {
  readonly input: string;
  /** Markdown that explains the answers. */
  readonly note: string;
}

/** What is asked. The prose is in statement.md, beside the module that exports this. */
export interface Problem<Position, Move> {
  readonly id: string;
  readonly title: string;
  readonly rules: Rules<Position, Move>;
  readonly caseFormat: CaseFormat<Position>;
  readonly moveFormat: MoveFormat<Position, Move>;
  /** Markdown for drills: how to read a position, and how to type a move. Without it they show the contest's formats. */
  readonly legend?: string;
  /**
   * `every-winning-move` wants the moves in the order of `rules.moves`.
   * `play` is interactive: a file is one case with no count before it, and the solution must win it against the judge.
   * The last three ask for no move, and their `solutions` are `ResultSolutions`. Only `winner` allows draws.
   */
  readonly asks: 'one-best-move' | 'every-winning-move' | 'play' | 'winner' | 'winning-move-count' | 'grundy-value';
  /** Default: WINNING, LOSING and DRAW. Where no move follows, they may hold spaces. */
  readonly words?: Words;
  /** Whether a file starts with the number of its cases, as it does by default. If not, it holds one case. */
  readonly hasCaseCount?: boolean;
  /** Where no move is asked for: the positions that a case asks about, with a line of output for each. Default: the case itself. */
  starts?(position: Position): readonly Position[];
  /** For `play`: whether the judge has the first move. */
  judgeStarts?(position: Position): boolean;
  /** What `gap` grows. Every subtask limits it. */
  readonly size: Measure<Position>;
  readonly subtasks: readonly Subtask<Position>[];
  /**
   * The statement's letters in TeX, by the label of a measure, so that the limits are shown as maths: `{ heaps: 'n' }`. A letter may
   * have its lower bound before it, as in `0 \le a_i`. `cases` names the count of cases, which is T by default.
   */
  readonly symbols?: Readonly<Record<string, string>>;
  /** Default: the last. */
  readonly standardSubtask?: string;
  /** What the reference can still answer in `solve` and `gap`. Default: the last subtask's limits on a case. */
  readonly solveLimits?: readonly Limit<Position>[];
  readonly timeLimitSeconds: number;
  readonly memoryLimitMiB: number;
  readonly samples: readonly Sample[];
}

export function subtaskNamed<Position, Move>(problem: Problem<Position, Move>, name: string): Subtask<Position> {
  return problem.subtasks.find((subtask) => subtask.name === name)!;
}

export function startsOf<Position, Move>(problem: Problem<Position, Move>, position: Position): readonly Position[] {
  return problem.starts?.(position) ?? [position];
}
