import type { CaseList } from '../package.js';
import type { Subject, Trial } from '../judge/trials.js';

const MAX_EXPLAINED_BYTES = 2000;

/** The shortest start of the file that fails ends with the case at fault. Nothing if a start cannot be tried. */
async function firstFailingCase(
  subject: Subject,
  found: Trial,
  cases: CaseList,
): Promise<{ index: number; failsAlone?: boolean } | undefined> {
  const fails = async (start: number, end: number): Promise<boolean | undefined> => {
    const data = await cases.slice(start, end);
    const trial = data && (await (found.isAnswered ? subject.tryIfAnswered(data) : subject.tryAlone(data.input)));
    return trial && trial.verdict !== 'AC';
  };
  let [passing, failing] = [0, cases.count];
  while (failing - passing > 1) {
    const middle = (passing + failing) >> 1;
    const result = await fails(0, middle);
    if (result === undefined) return undefined;
    if (result) failing = middle;
    else passing = middle;
  }
  return { index: passing, failsAlone: passing === 0 || (await fails(passing, failing)) };
}

/** Names the case at fault, unless the checker has, and gives its right working. */
export async function blameCase(
  subject: Subject,
  found: Trial,
  cases?: CaseList,
): Promise<Pick<Trial, 'message' | 'caseIndex'> & { working: string[] }> {
  const { caseIndex, message, verdict, data } = found;
  // Times and outputs add up, so no one case is to blame for a limit.
  if (!cases || verdict === 'TLE' || verdict === 'OLE') return { message, caseIndex, working: [] };
  if (caseIndex !== undefined)
    return {
      message,
      caseIndex,
      working: data.input.length > MAX_EXPLAINED_BYTES ? [] : await cases.explain(caseIndex),
    };
  const blamed = await firstFailingCase(subject, found, cases);
  if (!blamed) return { message, working: [] };
  const leftOver =
    blamed.failsAlone === false
      ? '\nAlone, that case passes. Something is probably left over from an earlier case.'
      : '';
  return {
    message: `case ${blamed.index + 1} of ${cases.count}: ${message}${leftOver}`,
    caseIndex: blamed.index,
    working: [],
  };
}
