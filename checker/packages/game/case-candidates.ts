/** A game's input as the shrinker sees it: first the list of cases gets shorter, and then each case simpler. */
import { blocksOf } from '../../../problem/shrinking.js';
import { digest } from '../../common/cache.js';
import type { Candidate, KnownFailure, OpenInput, Page, ShrinkStep, TestData } from '../../judging/package.js';
import { pagedStep } from '../../judging/package/paged-step.js';
import type { Handle } from './threads/handles.js';
import type { Case } from './cases/known-cases.js';
import type { Simplification } from './cases/simpler-cases.js';

/** How far the list of all smaller cases is followed: first for a quick gain, and at the end to prove that none fails. */
const QUICK_LOOK = 200;
const PROOF = 4000;
/** Where a fault needs several cases, every candidate costs a run of its own. */
const TRIED_SINGLY = 8;

/** `listsEveryCase` is false for a game that lists only some of the cases of each size. */
export function caseOpener(maker: Handle<'caseMaker'>, listsEveryCase: boolean): OpenInput {
  return async (input, subtask) => {
    const listOf = new WeakMap<Candidate['steps'], readonly Case[]>();

    const fileOf = async (list: readonly Case[]): Promise<TestData | undefined> => {
      const { data, count } = await maker.join(subtask, list);
      return count > 0 && count === list.length ? data : undefined;
    };
    const pack: ShrinkStep['pack'] = (candidates) =>
      maker.join(
        subtask,
        candidates.map(({ steps }) => listOf.get(steps)![0]!),
      );

    function* shorterLists(list: readonly Case[], { caseIndex }: KnownFailure): Generator<readonly Case[]> {
      const largest = list.reduce((most, one, index) => (one.size > list[most]!.size ? index : most), 0);
      const blamed = caseIndex ?? largest;
      for (const first of [blamed, Math.max(0, blamed - 1), 0]) yield list.slice(first, blamed + 1);
      for (const [start, end] of blocksOf(list.length)) yield list.toSpliced(start, end - start);
    }

    const simplerPage = async (
      list: readonly Case[],
      index: number,
      how: Simplification,
      from: number,
      upTo = Infinity,
    ): Promise<Page> => {
      const { cases, next } = await maker.simpler(subtask, list[index]!, how, from);
      return {
        candidates: cases
          .filter(({ place }) => place < upTo)
          .map((one) => ({ ...candidateOf(list.with(index, one)), place: one.place })),
        next: next !== undefined && next < upTo ? next : undefined,
        completesSmaller:
          listsEveryCase &&
          how === 'smallest' &&
          list.length === 1 &&
          next === undefined &&
          upTo >= QUICK_LOOK &&
          cases.every(({ place }) => place < upTo),
      };
    };

    const stepsOfLoneCase = (list: readonly Case[]): ShrinkStep[] => {
      const proof = async (from: number): Promise<Page> => {
        const isTooLong = from === 0 && (await maker.simpler(subtask, list[0]!, 'smallest', PROOF)).next !== undefined;
        return isTooLong ? { candidates: [] } : simplerPage(list, 0, 'smallest', from);
      };
      return [
        { pack, page: (from) => simplerPage(list, 0, 'smallest', from, QUICK_LOOK) },
        { pack, page: (from) => simplerPage(list, 0, 'grown', from) },
        { pack, page: (from) => simplerPage(list, 0, 'shrunk', from) },
        { pack, page: proof, isLastResort: true },
      ];
    };

    function candidateOf(list: readonly Case[]): Candidate {
      const steps = (failure: KnownFailure): ShrinkStep[] => {
        const shorter = pagedStep(
          () => shorterLists(list, failure),
          (some) => (some.length > 0 && some.length < list.length ? candidateOf(some) : undefined),
        );
        // Times add up, so a timeout of many cases together says nothing about any one.
        if (list.length === 1 && !failure.isTimeout) return [shorter, ...stepsOfLoneCase(list)];
        const inPlace = list.flatMap((_, index): ShrinkStep[] => [
          ...(failure.isTimeout
            ? []
            : [{ page: (from: number) => simplerPage(list, index, 'smallest', from, TRIED_SINGLY) }]),
          { page: (from) => simplerPage(list, index, 'shrunk', from) },
        ]);
        return [shorter, ...inPlace];
      };
      listOf.set(steps, list);
      const cases = {
        count: list.length,
        slice: (start: number, end: number) => fileOf(list.slice(start, end)),
        explain: (index: number) => maker.explain(list[index]!),
      };
      return { key: digest(list.map(({ text }) => text)), load: () => fileOf(list), steps, cases };
    }

    return candidateOf(await maker.split(input));
  };
}
