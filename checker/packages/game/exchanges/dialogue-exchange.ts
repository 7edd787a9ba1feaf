import type { AnyAnswer } from '../../../../problem/answer.js';
import { firstMove } from '../../../../problem/rules.js';
import type { OutputCheck } from '../../../judging/package.js';
import type { SolvedGame } from '../answers/solved-game.js';
import type { MoveExchange } from './exchange.js';
import { Referee } from './referee.js';

/** The solution plays one case against the referee. Its output is its moves, one on each line. */
export class DialogueExchange<Position, Move> implements MoveExchange<Position, Move> {
  readonly usesAnswerFile = false;
  private readonly referee: Referee<Position, Move>;

  constructor(private readonly solved: SolvedGame<Position, Move>) {
    this.referee = new Referee(solved.game, solved.explainer);
  }

  modelOutput(cases: readonly Position[]): string {
    return cases.map((position) => this.referee.modelGame(position)).join('');
  }

  /** The reference's game as ICPC's .interaction files have it: `<` before the judge's lines, `>` before the solution's. */
  sampleOutput([start]: readonly Position[]): string {
    const fromJudge = (says: string): string => says.replace(/^(?=.)/gm, '<');
    let { play, says } = this.referee.open(start!);
    let dialogue = fromJudge(says);
    for (const line of this.referee.modelGame(start!).trimEnd().split('\n')) {
      ({ play, says } = this.referee.hear(play, line));
      dialogue += `>${line}\n${fromJudge(says)}`;
    }
    return dialogue;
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
    const { rules, moveFormat } = this.solved.game.problem;
    let moves = '';
    for (let { play } = this.referee.open(start!); (play.hasWon ?? play.blunder ?? play.fault) === undefined;) {
      const line = moveFormat.write(firstMove(rules, play.position)!);
      moves += `${line}\n`;
      ({ play } = this.referee.hear(play, line));
    }
    return { 'always the first legal move': moves };
  }
}
