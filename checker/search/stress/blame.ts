import type { CaseList } from '../../judging/package.js';
import type { Subject, Trial } from '../../judging/judge/trials.js';

const MAX_EXPLAINED_BYTES = 2000;

/** Finds the shortest failing prefix of the cases. Its last case is at fault. Nothing if a prefix cannot be tried. */
async function firstFailingCase(
  subject: Subject,
  found: Trial,
  cases: CaseList,
): Promise<{ index: number; failsAlone?: boolean } | undefined> {
  const fails = async (start: number, end: number): Promise<boolean | undefined> => {
    const data = await cases.slice(start, end);
    const trial = data && (await subject.tryLike(found, data));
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

/** A counted list of rows looks like a file of cases. But only cases are answered one after another. */
async function areAnsweredInTurn(subject: Subject, { data, isAnswered }: Trial, cases: CaseList): Promise<boolean> {
  if (!isAnswered || !subject.problem.model.answersAreOutputs || cases.count === 1) return true;
  const earlier = await cases.slice(0, cases.count - 1);
  const run = earlier && (await subject.answers.ask(earlier.input));
  if (!run || !('answer' in run)) return false;
  return (
    run.answer.length < data.answer.length &&
    Buffer.compare(run.answer, data.answer.subarray(0, run.answer.length)) === 0
  );
}

/** Names the case at fault. If the checker has already named it, adds how its right answer is worked out. */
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
  const blamed = (await areAnsweredInTurn(subject, found, cases)) && (await firstFailingCase(subject, found, cases));
  if (!blamed) return { message, working: [] };
  const leftOver =
    blamed.failsAlone === false
      ? '\nAlone, that case passes. Your program probably keeps data from an earlier case: reset it for each case.'
      : '';
  return {
    message: `case ${blamed.index + 1} of ${cases.count}: ${message}${leftOver}`,
    caseIndex: blamed.index,
    working: [],
  };
}
