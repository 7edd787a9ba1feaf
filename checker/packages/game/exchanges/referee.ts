import { readInput, showPosition } from '../../../../problem/input.js';
import { ReadError, Reader } from '../../../../problem/reader.js';
import { finalOutcome, isOver } from '../../../../problem/rules.js';
import { quote } from '../../../../problem/text.js';
import type { InteractorRuling } from '../../../judging/package.js';
import type { SolvedGame } from '../answers/solved-game.js';
import { roundOf, withEntry, writeTranscript, type Transcript } from './transcript.js';
import { decode } from '../utf8.js';

/** A game under way, with the solution to move unless it is over. It is plain data, and may pass between threads. */
export interface Play<Position> {
  readonly start: string;
  readonly position: Position;
  readonly transcript: Transcript;
  /** Why the solution can no longer win. */
  readonly blunder?: string;
  /** Whether the solution won, once the game is over. */
  readonly hasWon?: boolean;
  readonly fault?: string;
}

export interface RefereeReply<Position> {
  readonly play: Play<Position>;
  /** What the judge prints. */
  readonly says: string;
}

export const MAX_LINE_LENGTH = 1000;

/** The judge's side of an interactive game, from the rules and the reference. It depends only on the moves that it hears. */
export class Referee<Position, Move> {
  constructor(private readonly solved: SolvedGame<Position, Move>) {}

  openInput(input: Uint8Array): RefereeReply<Position> {
    return this.open(readInput(this.solved.game.problem, decode(input)).cases[0]!);
  }

  open(position: Position): RefereeReply<Position> {
    const { problem } = this.solved.game;
    const play = { start: showPosition(problem, position), position, transcript: [] };
    const greeting = `${problem.caseFormat.write(position)}\n`;
    if (!problem.judgeStarts?.(position)) return { play, says: greeting };
    const reply = this.reply(play);
    return { ...reply, says: greeting + reply.says };
  }

  /** Takes one line that the solution printed. */
  hear(play: Play<Position>, line: string): RefereeReply<Position> {
    const { rules, moveFormat } = this.solved.game.problem;
    const reader = new Reader(line, 'output');
    if (play.fault !== undefined || reader.atEnd()) return { play, says: '' };
    const number = roundOf((play.transcript.at(-1)?.number ?? 0) + 1);
    const refuse = (reason: string): RefereeReply<Position> => {
      const transcript = withEntry(play.transcript, { side: 'you', text: quote(line.trim()), mark: 'refused' });
      return {
        play: { ...play, transcript, fault: `your move ${number}, ${quote(line.trim())}, ${reason}` },
        says: '',
      };
    };
    if (play.hasWon !== undefined) return refuse('comes after the end of the game');
    if (line.length > MAX_LINE_LENGTH) return refuse(`is longer than ${MAX_LINE_LENGTH} characters`);

    let move: Move;
    try {
      move = moveFormat.read(reader, play.position);
      reader.endLine();
    } catch (error) {
      if (error instanceof ReadError)
        return refuse(`is not a move: ${error.reason.replace('the output ends', 'the line ends')}`);
      throw error;
    }
    const illegal = rules.whyIllegal(play.position, move);
    if (illegal !== undefined) return refuse(`is not legal: ${illegal}`);

    const isBlunder = play.blunder === undefined && this.solved.explainer.worth(play.position, move) !== 'win';
    const blunder = isBlunder
      ? `you threw away the win at your move ${number}: ${this.solved.explainer.whyNotBest(play.position, move)}`
      : play.blunder;
    const mark = isBlunder
      ? `this move loses, but ${moveFormat.write(this.solved.explainer.solve(play.position).moves[0]!)} would win`
      : undefined;
    const after = this.moved({ ...play, blunder }, 'you', move, mark);
    return after.hasWon === undefined ? this.reply(after) : { play: after, says: '' };
  }

  /** The verdict, if the solution prints nothing more. */
  rule({ start, transcript, fault, blunder, hasWon }: Play<Position>): InteractorRuling {
    const ruling = { verdict: 'WA', transcript: writeTranscript(start, transcript) } as const;
    if (fault !== undefined) return { ...ruling, message: fault };
    if (hasWon) return { ...ruling, verdict: 'AC' };
    if (hasWon === false) return { ...ruling, message: `the judge won, because ${blunder}` };
    return {
      ...ruling,
      isForSilence: true,
      message: `the solution stopped before the game was over${blunder ? `, and ${blunder}` : ''}`,
    };
  }

  /** The judge's moves are fixed, so a list of the solution's moves can be judged without the solution. */
  replay(position: Position, output: string): InteractorRuling {
    let { play } = this.open(position);
    for (const [line] of output.matchAll(/[^\n]+/g)) {
      ({ play } = this.hear(play, line));
      if (play.fault !== undefined) break;
    }
    return this.rule(play);
  }

  private reply(play: Play<Position>): RefereeReply<Position> {
    const move = this.solved.game.opponent(play.position, play.start, play.transcript.at(-1)?.number ?? 0);
    return { play: this.moved(play, 'judge', move), says: `${this.solved.game.problem.moveFormat.write(move)}\n` };
  }

  private moved(play: Play<Position>, side: 'you' | 'judge', move: Move, mark?: string): Play<Position> {
    const { rules, moveFormat } = this.solved.game.problem;
    const position = rules.play(play.position, move);
    const hasWon = isOver(rules, position)
      ? (finalOutcome(rules, position) === 'loss') === (side === 'you')
      : undefined;
    return {
      ...play,
      position,
      hasWon,
      transcript: withEntry(play.transcript, { side, text: moveFormat.write(move), mark }),
    };
  }
}
