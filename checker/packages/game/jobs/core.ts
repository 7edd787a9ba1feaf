import type { Game } from '../../../../problem/game.js';
import { readInput, writeInput, type Input } from '../../../../problem/input.js';
import type { TestData } from '../../../judging/package.js';
import type { ReportProgress } from '../../../common/progress.js';
import { AnswerExchange } from '../exchanges/answer-exchange.js';
import type { Answerer } from '../answers/answerer.js';
import { DialogueExchange } from '../exchanges/dialogue-exchange.js';
import type { Exchange, MoveExchange } from '../exchanges/exchange.js';
import { MoveAnswerer } from '../answers/move-answerer.js';
import { ResultAnswerer } from '../answers/result-answerer.js';
import { ResultExchange } from '../exchanges/result-exchange.js';
import { RulesCheck } from '../answers/rules-check.js';
import { SolvedGame } from '../answers/solved-game.js';
import { decode, encode } from '../utf8.js';

type Parts<Position, Move> = Pick<GameCore<Position, Move>, 'exchange' | 'answerer'>;

function partsOf<Position, Move>(core: SolvedGame<Position, Move>): Parts<Position, Move> {
  const withMoves = (exchange: MoveExchange<Position, Move>): Parts<Position, Move> => ({
    exchange,
    answerer: new MoveAnswerer(core, exchange),
  });
  switch (core.kind.exchange) {
    case 'answers':
      return withMoves(new AnswerExchange(core));
    case 'dialogue':
      return withMoves(new DialogueExchange(core));
    case 'results': {
      const answerer = new ResultAnswerer(core);
      return { exchange: new ResultExchange(core, answerer), answerer };
    }
  }
}

/** What a game's jobs share. */
export class GameCore<Position, Move> extends SolvedGame<Position, Move> {
  readonly exchange: Exchange<Position, Move>;
  readonly answerer: Answerer<Position, Move>;
  readonly rulesCheck: RulesCheck<Position>;

  constructor(game: Game<Position, Move>, report: ReportProgress) {
    super(game, report);
    ({ exchange: this.exchange, answerer: this.answerer } = partsOf(this));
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
