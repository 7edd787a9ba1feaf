/** What only a game knows about its tests. An audit of a package without it says which checks it could not make. */
import type { TestData } from '../package.js';

export interface Bound {
  /** As in the statement's table of limits. */
  readonly label: string;
  readonly min?: bigint;
  readonly max: bigint;
  /** It bounds a sum over the file. */
  readonly isTotal: boolean;
}

export interface CaseSummary {
  readonly size: number;
  /** To follow "the cases are": "won", "lost", "worth 3". Absent where every case must be alike. */
  readonly outcome?: string;
  readonly isDecidedAtOnce: boolean;
}

export interface Survey {
  /** By the label of a bound. */
  readonly spans: Readonly<Record<string, { readonly least: bigint; readonly most: bigint }>>;
  readonly cases: readonly CaseSummary[];
}

export interface NamedOutput {
  readonly name: string;
  readonly output: Uint8Array;
}

export interface Insight {
  bounds(subtask: string): Promise<Bound[]>;
  /** Requires: the answer is the reference's. */
  survey(data: TestData): Promise<Survey>;
  /** What players who do not think would print. Every input gives the same names. */
  constantAnswers(input: Uint8Array): Promise<NamedOutput[]>;
  /** Well-formed outputs that are wrong, each with the input that it is for. */
  junkOutputs(): Promise<(NamedOutput & { readonly input: Uint8Array })[]>;
  /** The `index`th file of cases that last beyond one move, are at least so large and do not have that outcome. */
  counterweight(
    subtask: string,
    wanted: { minSize: number; unlike?: string },
    index: number,
  ): Promise<Uint8Array | undefined>;
}
