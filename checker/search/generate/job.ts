import type { PackageFiles } from '../../packages/icpc/read-package.js';
import type { Runner } from '../../programs/runner.js';
import type { Ledger } from './ledger.js';
import type { Memo } from './memo.js';

/** What the steps of building a package's data share. */
export interface Job {
  readonly runner: Runner;
  /** As it was read before anything was written. */
  readonly files: PackageFiles;
  readonly ledger: Ledger;
  readonly memo: Memo;
  readonly seed: number;
  /** What the setter must fix before the data can be used, a sentence each. */
  readonly faults: string[];
  readonly notes: Set<string>;
}
