import type { Game } from '../../../../problem/game.js';
import { Tutor } from './tutor.js';
import type { ReportProgress } from '../../../common/progress.js';
import { CaseMaker } from './case-maker.js';
import { GameCore } from './core.js';
import { Describer } from './describer.js';
import { Examiner } from './examiner.js';
import { FileFiller } from './file-filler.js';
import { Inspector } from './inspector.js';
import { Referee } from '../exchanges/referee.js';
import { CaseSolver } from './case-solver.js';
import { TestMaker } from './test-maker.js';

/** All that is asked of a game, job by job. Arguments and results are plain data, so a job can live in a worker thread. */
export interface Jobs<Position = unknown, Move = unknown> {
  readonly describer: Describer<Position, Move>;
  readonly examiner: Examiner<Position, Move>;
  readonly solver: CaseSolver<Position, Move>;
  readonly referee: Referee<Position, Move>;
  readonly testMaker: TestMaker<Position, Move>;
  readonly caseMaker: CaseMaker<Position, Move>;
  readonly fileFiller: FileFiller<Position, Move>;
  readonly inspector: Inspector<Position, Move>;
  readonly tutor: Tutor<Position, Move>;
}

export function jobsOf<Position, Move>(
  game: Game<Position, Move>,
  report: ReportProgress = () => undefined,
): Jobs<Position, Move> {
  const core = new GameCore(game, report);
  return {
    describer: new Describer(core),
    examiner: new Examiner(core),
    solver: new CaseSolver(core),
    referee: new Referee(game, core.explainer),
    testMaker: new TestMaker(core),
    caseMaker: new CaseMaker(core),
    fileFiller: new FileFiller(core),
    inspector: new Inspector(core),
    tutor: new Tutor(game, core.explainer),
  };
}
