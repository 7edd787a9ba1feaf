/**
 * One description of a package, as plain data. Every source is read into it, and every format is written from it, so a
 * reader and a writer know nothing of each other.
 */
import { MIB } from '../../common/files.js';
import { createHash } from 'node:crypto';
import type { Limits } from '../../judging/package.js';
import type { Communication } from '../../judging/protocol/manager.js';
import type { StreamFiles } from '../../programs/program.js';
import type { FileContent, PackageFile } from './files.js';
import type { FormatVerdict, Permitted, TestRule } from './verdicts.js';

export type Markup = 'markdown' | 'latex' | 'html';

/** The statements, or the editorials. */
export interface DescribedTexts {
  /** At most one for each language. */
  readonly documents: readonly {
    readonly language: string;
    readonly kind: 'md' | 'tex' | 'html' | 'pdf' | 'txt';
    readonly content: FileContent;
    /** The user's own name for it, for messages. */
    readonly origin?: string;
  }[];
  /** The files that must lie beside them. */
  readonly figures: readonly PackageFile[];
}

export const TEST_ENDINGS = [
  ...['in', 'ans', 'out', 'interaction', 'hint', 'desc', 'png', 'jpg', 'jpeg', 'svg'],
  ...['in.statement', 'ans.statement', 'in.download', 'ans.download'],
];

export interface DescribedTest {
  /** Within its group. It may start with folders. Tests are judged in the order of their names. */
  readonly name: string;
  /** By their `TEST_ENDINGS`. Tests that hold the same object share that file. */
  readonly files: Readonly<Record<string, FileContent>>;
  readonly solutionArgs?: readonly string[];
  /** For all input validators alike, or by the validator's name. */
  readonly inputArgs?: readonly string[] | Readonly<Record<string, readonly string[]>>;
  readonly outputArgs?: readonly string[];
}

export interface GroupPoints {
  /** Infinity if the output validator may give any number. */
  readonly points: number;
  /** All or nothing, an equal share for each test, or the lowest score of a test. */
  readonly aggregation: 'pass-fail' | 'sum' | 'min';
  /** The names of earlier groups. A failure in any of them loses this group's points. */
  readonly requires: readonly string[];
}

export interface DescribedGroup {
  /** "sample", "secret/NAME", or "secret" if the secret tests have no groups. Groups are judged in the order of their names. */
  readonly name: string;
  readonly tests: readonly DescribedTest[];
  /** The secret groups of a scored package have it. */
  readonly scoring?: GroupPoints;
  /** Some of the subtask's tests are elsewhere in the package, so a solution that fails the subtask may pass the group. */
  readonly hasLostTests?: boolean;
}

export interface DescribedValidator {
  readonly name: string;
  /** Their paths start in the validator's own folder. */
  readonly files: readonly PackageFile[];
  /** The id of our language for it, if it has no scripts and we know its language. */
  readonly language?: string;
  /** The user's own name for it, for messages. */
  readonly origin?: string;
}

export interface ExpectedByGroup {
  readonly kind: 'by-group';
  /** What each secret group may end in, by its name. */
  readonly verdicts: Readonly<Record<string, Permitted>>;
  /** If it times out, it may only be waiting for the judge. */
  readonly mayWait: boolean;
}

export interface ExpectedByTest {
  readonly kind: 'by-test';
  /** Where its author has filed it. */
  readonly folder: string;
  /** Absent if the folder's meaning is no rule about single tests. */
  readonly rule?: TestRule;
  /** What it did when it was run, because the format cannot state its rule. */
  readonly observed?: { readonly failures: readonly FormatVerdict[]; readonly earnsPoints: boolean };
}

export interface DescribedSolution {
  readonly name: string;
  /** One file, or the files of one folder. The main file comes first, if that is known. */
  readonly files: readonly PackageFile[];
  readonly expected: ExpectedByGroup | ExpectedByTest;
  readonly isModel?: boolean;
  /** The ICPC format's code for it, where the names of its files do not tell. */
  readonly language?: string;
}

export interface DescribedLimits extends Pick<Limits, 'timeSeconds' | 'memoryMiB' | 'outputMiB'> {
  readonly allowsFileWriting?: boolean;
  /** A derived time limit is a multiple of this. */
  readonly resolutionSeconds?: number;
  /** As in a `Manifest`. Margins that are `onlyForDeriving` a limit may be too wide for the stated one. */
  readonly margins?: { readonly accepted: number; readonly tooSlow?: number; readonly onlyForDeriving: boolean };
  /** Limits on compilers and validators, by their keys in problem.yaml. */
  readonly others?: Readonly<Record<string, number>>;
}

/** What no verdict depends on. */
export interface AboutProblem {
  readonly title: string;
  /** By the code of the language, where the title is translated. */
  readonly titles?: Readonly<Record<string, string>>;
  /** The same in every export, so that a contest system recognises the problem. */
  readonly uuid: string;
  /** As one line of names. */
  readonly authors?: string;
  /** Credits, source, licence and the like, by their keys in the problem.yaml of 2025-09. */
  readonly keys?: Readonly<Record<string, unknown>>;
  /** Lines of domjudge-problem.ini, such as the colour of the balloon. */
  readonly serverSettings?: readonly string[];
}

/** Most of those keys may hold one value, a list or a map. */
export const listOf = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat());
export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** How an olympiad's judge may run solutions. No version of the ICPC format can state any of it. */
export interface Conventions {
  readonly files?: StreamFiles;
  /** Macros for solutions in C and C++. */
  readonly compilerFlags?: readonly string[];
  /** The output validator is a manager. It gets the pipes after its usual arguments, two for each process. */
  readonly communication?: Communication;
  /** With no output validator, each token must be on its line. */
  readonly comparesLines?: boolean;
  /** A solution must be in a language that has a grader. */
  readonly needsGrader?: boolean;
}

export interface PackageDescription {
  readonly about: AboutProblem;
  readonly limits: DescribedLimits;
  readonly isScored: boolean;
  readonly isInteractive: boolean;
  readonly isMultiPass?: boolean;
  readonly isOutputOnly?: boolean;
  /** A lower score is better. */
  readonly isMinimised?: boolean;
  readonly conventions?: Conventions;

  readonly statement: DescribedTexts;
  readonly editorial?: DescribedTexts;
  readonly attachments?: readonly PackageFile[];

  readonly groups: readonly DescribedGroup[];
  /** They have no input, and are never judged. */
  readonly shownSamples?: readonly DescribedTest[];

  /** A file or a folder for each, and the headers that they share. All validators follow the ICPC format's conventions. */
  readonly inputValidators: readonly PackageFile[];
  /** Checkers or an interactor. Where this is absent, outputs are compared word by word. */
  readonly outputValidators?: readonly DescribedValidator[];
  readonly validatorGivesScores?: boolean;

  readonly solutions: readonly DescribedSolution[];
  /** Graders and headers that are added to a solution, in a folder for each language, or in default/. */
  readonly included?: readonly PackageFile[];
  /** Otherwise every .py file is known to be in Python 3. */
  readonly mayHavePython2?: boolean;

  /** Generators, visualizers, tests of the validators and the like, by their paths in a 2025-09 package. */
  readonly extras?: readonly PackageFile[];
  /** The paths of what the source holds, and this description does not. */
  readonly undescribed?: readonly string[];
  /**
   * A package that already has the wanted format may say things that no description can, such as a custom grader. So these
   * parts of it go into the export as they are, in place of the groups and of the solutions. `outputArgs` hold for all tests.
   * Of a package that is not in the ICPC format, they are all its files.
   */
  readonly copiedData?: { readonly files: readonly PackageFile[]; readonly outputArgs: readonly string[] };
  readonly copiedSolutions?: readonly PackageFile[];
}

/** A format's wishes, for the choices that a reader must make: which markup to give, or which solutions to run. */
export interface FormatWishes {
  readonly name: string;
  readonly canScore: boolean;
  /** Which scores an output validator may give. A share is a part of a test's points. */
  readonly validatorScores: 'none' | 'shares' | 'any';
  /** Otherwise their values are filled in. */
  readonly hasConstants: boolean;
  readonly hasEditorial: boolean;
  /** The markups that it can typeset. With none, it shows a finished file: one in all, unless it `showsTranslations`. */
  readonly typesets: readonly Markup[];
  readonly showsTranslations?: boolean;
  /** For a statement that can be made in any markup. */
  bestMarkup(isScored: boolean): Markup;
  /** Whether its usual tool applies the memory limit to a solution's address space, and not to its resident memory. */
  readonly limitsAddressSpace: boolean;
  /** Otherwise the solution must be run, and its results choose its folder. */
  canState(rule: TestRule, isScored: boolean): boolean;
}

/** A description, with the reader's remarks: a sentence for each thing that the user should know. */
export interface PackageReading {
  readonly description: PackageDescription;
  readonly notes: readonly string[];
}

/** A package of another format, which is opened by writing it as a 2025-09 package. */
export interface ForeignPackage extends PackageReading {
  readonly id: string;
  /** `description` is quick to make, since its tests hold only keys that change with their contents. This makes the tests. */
  complete(): Promise<PackageDescription>;
  /** The origins of the solutions that run with PyPy. */
  readonly pypySolutions: ReadonlySet<string>;
  /** Only where it can be read `withoutPartialPoints`: a guess at whether its checker ever gives such points. */
  readonly seemsToGivePoints?: boolean;
}

export interface ForeignOptions {
  /** What the user called the package. */
  readonly place: string;
  /** A test passes only with full marks, so that the validator needs no score files. */
  readonly withoutPartialPoints: boolean;
}

/** The wanted format cannot say something of the package. The message is a phrase that says what. */
export class BeyondFormat extends Error {}

export const PASS_FAIL_ADVICE = 'Add --pass-fail to export it without points';
export const scoresBeyondFormat = (): BeyondFormat =>
  new BeyondFormat(`its output validator gives scores, and that format adds them up differently. ${PASS_FAIL_ADVICE}`);

/** Without the dust that adding fractions leaves. */
export const totalPoints = (points: readonly number[]): number =>
  Number(points.reduce((sum, one) => sum + one, 0).toPrecision(12));

/** Whether the judge host needs Node to judge an output. */
export const needsNode = ({ outputValidators = [] }: PackageDescription): boolean =>
  outputValidators.some(({ files }) => files.some(({ path }) => /\.[cm]?js$/.test(path)));

const URL_NAMESPACE = Buffer.from('6ba7b8119dad11d180b400c04fd430c8', 'hex');

/** A name-based UUID (version 5), for a problem that has none of its own. */
export function uuidOf(id: string): string {
  const bytes = createHash('sha1').update(URL_NAMESPACE).update(`grundy-judge:${id}`).digest();
  bytes[6] = (bytes[6]! & 0x0f) | 0x50;
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  return bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

const LEAST_OUTPUT_MIB = 64;

/** For a format that states no limit on output. */
export const outputMiBFor = (largestBytes: number): number =>
  Math.max(LEAST_OUTPUT_MIB, Math.ceil((2 * largestBytes) / MIB));
