/** What a package says about itself, as plain data. */
import type { BundledSolution } from '../../../problem/game.js';
import type { Expectation } from '../../../problem/verdict.js';
import type { Limits } from '../../programs/limits.js';
import type { Program } from '../../programs/program.js';

export type { Limits };

export interface PackageSubtask {
  readonly name: string;
  readonly points: number;
  /** The earlier subtasks whose inputs are also valid for this one. What is too slow for them is too slow for it. */
  readonly includes: readonly string[];
  /** Tests after a failure can still earn points, so all are run. */
  readonly isPartial?: boolean;
}

export interface PackageSolution {
  readonly program: Program;
  /** The source that a reader should be shown. */
  readonly file: string;
  /** That file is not the program. The lines of `program.text` import it, by its whole path. */
  readonly isImported?: boolean;
  readonly summary: string;
  readonly role: BundledSolution['role'];
  readonly expected: Expectation;
  /** `gap` times it unless others are named. By default, it times the reference and the searches. */
  readonly showsGap?: boolean;
  /** It must also meet rules that speak of all its tests together. `tests.brokenRules` checks them. */
  readonly hasRules?: boolean;
  /** The package's own tests are made to reject it, so nobody has to search for a test that does. */
  readonly isKnownMistake?: boolean;
  /** It is known to be right, so a crash means that its stack or its tables are full. */
  readonly crashesWhenFull?: boolean;
  /** Where it has to be too slow, any time above the limit will do. */
  readonly needsNoMargin?: boolean;
}

export interface Attachment {
  /** As a solver sees it. It may start with folders. */
  readonly name: string;
  /** A plain file of the package, with no link in its path. */
  readonly path: string;
}

export interface Manifest {
  readonly id: string;
  readonly title: string;
  readonly limits: Limits;
  /** Accepted runs should fit the time limit divided by `accepted`; too slow ones should need it times `tooSlow`. */
  readonly timeMargins?: { readonly accepted: number; readonly tooSlow: number };
  /** What was left out or is not supported, a sentence each. */
  readonly notes: readonly string[];
  readonly subtasks: readonly PackageSubtask[];
  readonly standardSubtask: string;
  readonly solutions: readonly PackageSolution[];
  /** Its own description of its inputs, if it keeps one. */
  readonly shapePath?: string;
  /** The files that solvers may download, such as a testing tool. */
  readonly attachments?: readonly Attachment[];
  /** A solution talks with the judge, so it has no output file. */
  readonly isInteractive: boolean;
  /** In an output-only task: the files that solvers hand in. The inputs are attachments. A setter's solution may still be a program. */
  readonly outputFiles?: readonly string[];
  /** Which of those belongs to each secret test. */
  readonly outputFileOf?: ReadonlyMap<string, string>;
  /** A solution may be a folder of source files. */
  readonly acceptsFolders: boolean;
  /** The package's format lets a solution that is filed as too slow give wrong answers too. */
  readonly slowMayBeWrong: boolean;
  /** It comes with no tests, so each test is one that the user gives. */
  readonly lacksTests?: boolean;
  /** It does not say how an output is judged, so tokens are compared, and the user may allow an error. */
  readonly lacksChecker?: boolean;
  /** A test's files may be as any editor saved them. Windows line ends and a byte order mark are dropped. */
  readonly cleansTestFiles?: boolean;
}

/** Whether each name has its place in it, as "1-small" or "subtask2" do. Readers are then shown only that number. */
export const areNumbered = (subtasks: readonly string[]): boolean =>
  subtasks.every((name, place) => Number(/\d+/.exec(name)?.[0]) === place + 1);
