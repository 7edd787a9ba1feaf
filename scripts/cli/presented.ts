/** A package as `show`, `solve`, `handout` and `export` see it. An optional member says only that this one thing is on offer. */
import type { Export } from '../../checker/export/contents.js';
import type { FormatName } from '../../checker/export/formats.js';
import type { GameDescription } from '../../checker/game/describer.js';
import type { Handles } from '../../checker/game/handles.js';
import type { OpenPackage } from '../../checker/icpc/icpc-package.js';
import type { Package, Test } from '../../checker/package.js';
import type { Texts } from '../../checker/package/texts.js';
import { Refusal } from '../../checker/refusal.js';
import type { Runner } from '../../checker/run/runner.js';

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
  /** The names at the top of that place, which an export may have too. */
  readonly entries?: readonly string[];
  exported(format: FormatName, options: ExportOptions): Promise<Export>;

  /** Solves by several methods, and shows its working. */
  readonly solver?: Handles['solver'];
  readonly families?: GameDescription['families'];
  readonly topic?: string;
  /** The names of the solutions that a handout charts, where it has a choice of its own. */
  readonly charted?: readonly string[];
  /** The script of a board to play on. */
  readonly board?: () => Promise<string>;
}

export function presentedIcpc(runner: Runner, open: OpenPackage): PresentedPackage {
  const { folder, metadata } = open.files;
  const texts = async (): Promise<Texts> => (await import('../../checker/icpc/statement.js')).textsOf(open.files);
  return {
    ...open.untimed,
    texts: { statement: async () => (await texts()).statement(), editorial: async () => (await texts()).editorial() },
    statesTimeLimit: metadata.statedSeconds !== undefined,
    place: folder.place,
    entries: [...folder.entries(''), 'attachments', 'problem.pdf', 'problem.txt'],
    async exported(target, options) {
      const given = { '--seed': options.seed, '--subtask': options.subtask, '--tests': options.moreTests };
      for (const [flag] of Object.entries(given).filter(([, value]) => value !== undefined))
        throw new Refusal(`${folder.place} is exported with the tests in its data folder: leave out ${flag}`);
      const [{ convertPackage }, { convertedStatements }] = await Promise.all([
        import('../../checker/export/convert/convert.js'),
        import('../views/converted-statements.js'),
      ]);
      return convertPackage(runner, open, { ...options, target, statements: convertedStatements });
    },
  };
}
