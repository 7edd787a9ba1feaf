/** The solution is run several times on one test. The judge makes each later input from what it has seen so far. */
import { abridge, counted } from '../../../problem/text.js';
import { asBuffer } from '../../common/files.js';
import { peakUsage } from '../judge/results.js';
import type { OutputCheck, Judgement, Protocol, SolutionSetup, TestData } from '../package.js';
import type { RunResult } from '../../programs/run/process.js';

/** The judge's side of one test. It remembers the passes so far, which the solution cannot. */
export interface PassJudge {
  /** Judges one pass, batch or interactive. */
  readonly onePass: Protocol;
  /** After an accepted pass: the input of the next one, if there is to be one. */
  takeNextInput(): Uint8Array | undefined;
}

export interface MultiPassParts extends SolutionSetup {
  readonly maxPasses: number;
  /** Calls `use` with a new judge, which has seen no pass yet. */
  readonly withJudge: <Result>(data: TestData, use: (judge: PassJudge) => Promise<Result>) => Promise<Result>;
}

/** As in ICPC's .interaction files. */
const SEPARATOR = /^---[ \t]*(?:\r?\n|$(?![^]))/m;
const SHOWN_LINES = 10;
const SHOWN_BYTES = 2000;

/** A later pass's input is in no file, so the reader has no other way to see it. */
function shownInput(pass: number, input: Uint8Array): string[] {
  const lines = asBuffer(input).toString('utf8', 0, SHOWN_BYTES).trimEnd().split('\n');
  const isWhole = input.length <= SHOWN_BYTES && lines.length <= SHOWN_LINES;
  return [
    `The input of pass ${pass}${isWhole ? '' : ' starts with'}:`,
    ...lines.slice(0, SHOWN_LINES).map((line) => `  ${abridge(line, 100)}`),
  ];
}

/** The judgement of the pass that ends the test. */
function lastPass<Judged extends Judgement | OutputCheck>(
  { maxPasses, withJudge }: MultiPassParts,
  data: TestData,
  judgePass: (onePass: Protocol, data: TestData) => Promise<Judged>,
): Promise<Judged> {
  return withJudge(data, async (judge) => {
    for (let pass = 1, { input } = data; ; pass++) {
      const judged = await judgePass(judge.onePass, { ...data, input });
      if (judged.verdict !== 'AC') {
        const message = [`pass ${pass}: ${judged.message}`, ...(pass > 1 ? shownInput(pass, input) : [])].join('\n');
        return { ...judged, message };
      }
      const next = judge.takeNextInput();
      if (next === undefined) return judged;
      if (pass === maxPasses) {
        const message = `pass ${pass}: the validator asks for another pass, and the limit is ${maxPasses} passes`;
        return { ...judged, verdict: 'JE', message };
      }
      input = next;
    }
  });
}

/** A ready output holds the outputs of all passes, with a line --- between them. */
async function checkInTurn(parts: MultiPassParts, data: TestData, output: Uint8Array): Promise<OutputCheck> {
  const outputs = asBuffer(output)
    .toString('latin1')
    .split(SEPARATOR, parts.maxPasses + 1);
  let passes = 0;
  const check = await lastPass(parts, data, async (onePass, passData): Promise<OutputCheck> => {
    const own = outputs[passes++];
    if (own !== undefined) return onePass.check(passData, Buffer.from(own, 'latin1'));
    return { verdict: 'WA', message: 'there is no output for this pass. Add a line ---, and then that output' };
  });
  if (check.verdict !== 'AC' || passes === outputs.length) return check;
  return { verdict: 'WA', message: `the test ends after ${counted(passes, 'pass', 'passes')}, but the output goes on` };
}

/** Each pass is a run like any other: a new process, in an empty folder, with the whole of the limits. */
export function multiPassProtocol(parts: MultiPassParts): Protocol {
  const { prepare, argsFor, maxPasses } = parts;
  return {
    prepare,
    argsFor,
    maxPasses,
    check: (data, output) => checkInTurn(parts, data, output),
    run(runner, build, data, limits) {
      let soFar: RunResult | undefined;
      return lastPass(parts, data, async (onePass, passData) => {
        const judged = await onePass.run(runner, build, passData, limits);
        // The limits hold for each pass by itself, so a test has used what its most costly pass used.
        soFar = { ...judged.run, ...peakUsage([judged.run, soFar ?? judged.run]) };
        return { ...judged, run: soFar };
      });
    },
  };
}
