/** A package as `show`, `solve`, `handout` and `export` see it. An optional member says only that this one thing is on offer. */
import type { Export } from '../../checker/packages/export/contents.js';
import type { FormatName } from '../../checker/packages/export/formats.js';
import type { GameDescription } from '../../checker/packages/game/describer.js';
import type { Handles } from '../../checker/packages/game/handles.js';
import type { OpenPackage } from '../../checker/packages/icpc/icpc-package.js';
import type { Package, Test } from '../../checker/judging/package.js';
import type { Texts } from '../../checker/judging/package/texts.js';
import { Refusal } from '../../checker/common/refusal.js';
import type { Runner } from '../../checker/programs/run/runner.js';
import { usualSolutions } from './gap-setup.js';

export interface ExportOptions {
  readonly seed?: number;
  readonly subtask?: string;
  readonly passFail?: boolean;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  /** Made by hand. They follow the package's own in their subtasks. */
  readonly moreTests?: readonly Test[];
}

export interface PresentedPackage extends Package {
  readonly texts: Texts;
  /** Where it states none, the limit in the manifest is a stand-in. */
  readonly statesTimeLimit: boolean;
  /** The user's file or folder that it is read from. */
  readonly place?: string;
  /** With this time limit, or the stated one, or a derived one. Refuses a package that could be misjudged. */
  forJudging(timeSeconds?: number): Promise<Package>;
  exported(format: FormatName, options: ExportOptions): Promise<Export>;

  /** Solves by several methods, and shows its working. */
  readonly solver?: Handles['solver'];
  readonly families?: GameDescription['families'];
  readonly topic?: string;
  /** The names of the solutions that a handout charts, where they are fewer than those of `gap`. */
  readonly charted?: readonly string[];
  /** The script of a board to play on. */
  readonly board?: () => Promise<string>;
}

/** Of the accepted solutions, and again of the slow ones. A package may have dozens, and each takes seconds to chart. */
const MOST_CHARTED = 2;

function chartedOf(problem: Package): string[] {
  const usual = usualSolutions(problem);
  return [usual.filter(({ role }) => role !== 'wrong'), usual.filter(({ role }) => role === 'wrong')].flatMap((kind) =>
    kind.slice(0, MOST_CHARTED).map(({ program }) => program.name),
  );
}

export function presentedIcpc(runner: Runner, open: OpenPackage): PresentedPackage {
  const { folder, metadata } = open.files;
  const texts = async (): Promise<Texts> =>
    (await import('../../checker/packages/icpc/statement.js')).textsOf(open.files);
  return {
    ...open.untimed,
    texts: {
      statement: async (seconds) => (await texts()).statement(seconds),
      editorial: async () => (await texts()).editorial(),
    },
    statesTimeLimit: metadata.statedSeconds !== undefined,
    forJudging: (seconds) => open.forJudging(seconds),
    charted: chartedOf(open.untimed),
    place: folder.place,
    async exported(target, options) {
      const given = { '--seed': options.seed, '--subtask': options.subtask, '--tests': options.moreTests };
      for (const [flag] of Object.entries(given).filter(([, value]) => value !== undefined))
        throw new Refusal(`${folder.place} is exported with the tests in its data folder: leave out ${flag}`);
      const [{ convertPackage }, { convertedStatements }] = await Promise.all([
        import('../../checker/packages/export/convert/convert.js'),
        import('../views/converted-statements.js'),
      ]);
      return convertPackage(runner, open, { ...options, target, statements: convertedStatements });
    },
  };
}
