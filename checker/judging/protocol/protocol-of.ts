import { withThreadCrash } from '../judge/failures.js';
import type { JudgedRun, Protocol, SolutionSetup } from '../package.js';

export type ProtocolParts = Partial<SolutionSetup> & Pick<Protocol, 'check'>;

/** Adds what all protocols share to one way of running a solution. */
export function protocolOf(
  { check, prepare = (program) => program, argsFor = () => [] }: ProtocolParts,
  runWith: (...run: [...Parameters<Protocol['run']>, args: readonly string[]]) => Promise<JudgedRun>,
): Protocol {
  return {
    check,
    prepare,
    argsFor,
    async run(runner, build, data, limits) {
      const judged = await runWith(runner, build, data, limits, argsFor(data));
      return { ...withThreadCrash(judged, judged.run, build, limits), run: judged.run };
    },
  };
}
