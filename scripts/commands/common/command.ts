import type { ArgumentsCamelCase, Argv } from 'yargs';
import type { Verdict } from '../../../problem/verdict.js';
import type { Workspace } from '../../workspace/workspace.js';

export interface Report {
  /** Printed with `--json`, in place of the text. */
  readonly json?: object;
  readonly text: string | Uint8Array;
  /** The text is a program's output, so nothing may be added to it. */
  readonly isOutput?: boolean;
  /** 0: all is as it should be; 1: something was found; 2: the job could not be done; 130: Ctrl-C. Default: 0. */
  readonly status?: 0 | 1 | 2 | 130;
}

export interface CliCommand<Options> {
  /** It talks with the user, so it has no `--json`. Every other command gets that flag. */
  readonly isDialogue?: boolean;
  options(yargs: Argv): Argv<Options>;
  run(args: ArgumentsCamelCase<Options & { json?: boolean }>, workspace: Workspace): Report | Promise<Report>;
}

/** Lets TypeScript infer the arguments of `run` from the options. */
export function defineCommand<Options>(command: CliCommand<Options>): CliCommand<Options> {
  return command;
}

export function statusOf(verdicts: readonly Verdict[], isAllWell: boolean): Report['status'] {
  if (verdicts.includes('JE')) return 2;
  return isAllWell ? 0 : 1;
}
