import type { Game } from '../../problem/game.js';
import { Tutor } from '../drill/tutor.js';
import type { ReportProgress } from '../progress.js';
import { GameCore } from './core.js';
import { Describer } from './describer.js';
import { Examiner } from './examiner.js';
import { InputMaker } from './input-maker.js';
import { Inspector } from './inspector.js';

type Methods<Class> = { [Name in keyof Class]: Class[Name] };

/** All that is asked of a game, as calls from plain data to plain data, so that it can live in a worker thread. */
export type Service = Methods<Describer<unknown, unknown>> &
  Methods<Examiner<unknown, unknown>> &
  Methods<InputMaker<unknown, unknown>> &
  Methods<Inspector<unknown, unknown>> &
  Methods<Tutor<unknown, unknown>>;

export function serviceOf(game: Game<unknown, unknown>, report: ReportProgress = () => undefined): Service {
  const core = new GameCore(game, report);
  const parts = [
    new Examiner(core),
    new InputMaker(core),
    new Describer(core),
    new Inspector(game, core.explainer, core.referee),
    new Tutor(game, core.explainer),
  ];
  return new Proxy({} as Service, {
    get(_, name) {
      const part = parts.find((candidate) => name in candidate);
      return part && (Reflect.get(part, name) as () => unknown).bind(part);
    },
  });
}
