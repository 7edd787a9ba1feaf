import type { Game } from '../../../problem/game.js';
import { readInput, writeInput, type Input } from '../../../problem/input.js';
import { kindOf, type Kind } from '../../../problem/kind.js';
import type { TestData } from '../../judging/package.js';
import type { ReportProgress } from '../../common/progress.js';
import { AnswerExchange } from './answer-exchange.js';
import type { Answerer } from './answerer.js';
import { EveryWinningMove, OneBestMove, type MovesCheck } from './check-moves.js';
import { DialogueExchange } from './dialogue-exchange.js';
import type { Exchange, MoveExchange } from './exchange.js';
import { Explainer } from './explainer.js';
import { MoveAnswerer } from './move-answerer.js';
import { ResultAnswerer } from './result-answerer.js';
import { ResultExchange } from './result-exchange.js';
import { RulesCheck } from './rules-check.js';
import { decode, encode } from './utf8.js';

const MOVES_CHECKS = { one: OneBestMove, every: EveryWinningMove };

type Parts<Position, Move> = Pick<GameCore<Position, Move>, 'exchange' | 'answerer'>;

function partsOf<Position, Move>(core: GameCore<Position, Move>): Parts<Position, Move> {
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
export class GameCore<Position, Move> {
  readonly kind: Kind<Position, Move>;
  readonly explainer: Explainer<Position, Move>;
  readonly movesCheck: MovesCheck<Position, Move>;
  readonly exchange: Exchange<Position, Move>;
  readonly answerer: Answerer<Position, Move>;
  readonly rulesCheck: RulesCheck<Position, Move> = new RulesCheck(this);

  constructor(
    readonly game: Game<Position, Move>,
    readonly report: ReportProgress,
  ) {
    this.kind = kindOf(game.problem);
    this.explainer = new Explainer(game);
    this.movesCheck = new MOVES_CHECKS[this.kind.movesAsked](this.explainer, game.problem);
    ({ exchange: this.exchange, answerer: this.answerer } = partsOf(this));
  }

  read(bytes: Uint8Array): Input<Position> {
    return readInput(this.game.problem, decode(bytes));
  }

  /** The same cases, once the reference has built the tables that they need. */
  prepared(cases: readonly Position[]): readonly Position[] {
    const report = (share: number): void => this.report({ activity: "Building the reference's table", share });
    for (const position of cases) this.game.solutions.reference.prepare?.(position, report);
    return cases;
  }

  dataFor(cases: readonly Position[], output = this.exchange.modelOutput(cases)): TestData {
    return { input: encode(writeInput(this.game.problem, cases)), answer: encode(output) };
  }
}
