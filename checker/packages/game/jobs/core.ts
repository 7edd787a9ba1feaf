import type { Game } from '../../../../problem/game.js';
import { readInput, writeInput, type Input } from '../../../../problem/input.js';
import type { TestData } from '../../../judging/package.js';
import type { ReportProgress } from '../../../common/progress.js';
import { AnswerExchange } from '../exchanges/answer-exchange.js';
import type { Answerer } from '../answers/answerer.js';
import { DialogueExchange } from '../exchanges/dialogue-exchange.js';
import type { Exchange } from '../exchanges/exchange.js';
import { MoveAnswerer } from '../answers/move-answerer.js';
import { ResultAnswerer } from '../answers/result-answerer.js';
import { ResultExchange } from '../exchanges/result-exchange.js';
import { RulesCheck } from '../answers/rules-check.js';
import { SolvedGame } from '../answers/solved-game.js';
import { decode, encode } from '../utf8.js';

const MOVE_EXCHANGES = { answers: AnswerExchange, dialogue: DialogueExchange };

/** What a game's jobs share. */
export class GameCore<Position, Move> extends SolvedGame<Position, Move> {
  readonly exchange: Exchange<Position, Move>;
  readonly answerer: Answerer<Position, Move>;
  readonly rulesCheck: RulesCheck<Position>;

  constructor(game: Game<Position, Move>, report: ReportProgress) {
    super(game, report);
    if (this.kind.exchange === 'results') {
      const answerer = new ResultAnswerer(this);
      [this.answerer, this.exchange] = [answerer, new ResultExchange(this, answerer)];
    } else {
      const exchange = new MOVE_EXCHANGES[this.kind.exchange](this);
      [this.answerer, this.exchange] = [new MoveAnswerer(this, exchange), exchange];
    }
    this.rulesCheck = new RulesCheck(game.problem.subtasks[0]!, (cases, endsAtMs) =>
      this.answerer.holdToRules(cases, endsAtMs),
    );
  }

  read(bytes: Uint8Array): Input<Position> {
    return readInput(this.game.problem, decode(bytes));
  }

  dataFor(cases: readonly Position[], output = this.exchange.modelOutput(cases)): TestData {
    return { input: encode(writeInput(this.game.problem, cases)), answer: encode(output) };
  }
}
