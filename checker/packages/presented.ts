/** A package as `show`, `solve`, `handout` and `export` see it. An optional member says only that this one thing is on offer. */
import type { Package, Test } from '../judging/package.js';
import type { Texts } from '../judging/package/texts.js';
import type { FormatWishes, PackageReading } from './description/description.js';
import type { Handles } from './game/threads/handles.js';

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
  describe(wishes: FormatWishes, options: ExportOptions): Promise<PackageReading>;

  /** Solves by several methods, and shows its working. */
  readonly solver?: Handles['solver'];
  readonly topic?: string;
  /** The names of the solutions that a handout charts, where they are fewer than those of `gap`. */
  readonly charted?: readonly string[];
  /** The script of a board to play on. */
  readonly board?: () => Promise<string>;
}
