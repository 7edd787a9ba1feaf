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
const JOBS = {
  describer: Describer,
  examiner: Examiner,
  solver: CaseSolver,
  referee: Referee,
  testMaker: TestMaker,
  caseMaker: CaseMaker,
  fileFiller: FileFiller,
  inspector: Inspector,
  tutor: Tutor,
};

export type Jobs = { readonly [Name in keyof typeof JOBS]: InstanceType<(typeof JOBS)[Name]> };

export function jobsOf(game: Game<unknown, unknown>, report: ReportProgress = () => undefined): Jobs {
  const core = new GameCore(game, report);
  return Object.fromEntries(Object.entries(JOBS).map(([name, Job]) => [name, new Job(core)])) as Jobs;
}
