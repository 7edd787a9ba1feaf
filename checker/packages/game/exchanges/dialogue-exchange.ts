import type { AnyAnswer } from '../../../../problem/answer.js';
import { firstMove } from '../../../../problem/rules.js';
import type { OutputCheck } from '../../../judging/package.js';
import type { SolvedGame } from '../answers/solved-game.js';
import type { MoveExchange } from './exchange.js';
import { Referee } from './referee.js';

/** `interaction` is as ICPC's .interaction files have it: `<` before the judge's lines, `>` before the solution's. */
type PlayedGame = { readonly moves: string; readonly interaction: string; readonly failure?: string };

const fromJudge = (says: string): string => says.replace(/^(?=.)/gm, '<');

/** The solution plays one case against the referee. Its output is its moves, one on each line. */
export class DialogueExchange<Position, Move> implements MoveExchange<Position, Move> {
  private readonly referee: Referee<Position, Move>;

  constructor(private readonly solved: SolvedGame<Position, Move>) {
    this.referee = new Referee(solved);
  }

  modelOutput(cases: readonly Position[]): string {
    return cases.map((position) => this.modelGame(position).moves).join('');
  }

  sampleOutput([start]: readonly Position[]): string {
    return this.modelGame(start!).interaction;
  }

  check([start]: readonly Position[], output: string): OutputCheck {
    const ruling = this.referee.replay(start!, output);
    return ruling.verdict === 'AC'
      ? { verdict: 'AC' }
      : { verdict: ruling.verdict, message: `${ruling.message}\n${ruling.transcript}` };
  }

  answersIn(cases: readonly Position[]): AnyAnswer<Move>[] {
    return cases.map((position) => this.solved.explainer.solve(position));
  }

  outputClaiming({ moves }: AnyAnswer<Move>): string {
    return `${this.solved.game.problem.moveFormat.write(moves[0]!)}\n`;
  }

  constantOutputs([start]: readonly Position[]): Record<string, string> {
    const { moves } = this.played(start!, (position) => firstMove(this.solved.game.problem.rules, position)!);
    return { 'always the first legal move': moves };
  }

  private modelGame(start: Position): PlayedGame {
    const game = this.played(start, (position) => this.solved.explainer.solve(position).moves[0]!);
    if (game.failure !== undefined) throw new Error(`the reference fails its own game: ${game.failure}`);
    return game;
  }

  /** The game ends early if a chosen move is refused, or throws away the win. */
  private played(start: Position, choose: (position: Position) => Move): PlayedGame {
    let { play, says } = this.referee.open(start);
    let moves = '';
    let interaction = fromJudge(says);
    while ((play.hasWon ?? play.blunder ?? play.fault) === undefined) {
      const line = this.solved.game.problem.moveFormat.write(choose(play.position));
      ({ play, says } = this.referee.hear(play, line));
      moves += `${line}\n`;
      interaction += `>${line}\n${fromJudge(says)}`;
    }
    return { moves, interaction, failure: play.fault ?? play.blunder };
  }
}
