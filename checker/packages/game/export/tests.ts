/** A game's samples and subtasks, as the groups of a description. */
import { digest } from '../../../common/cache.js';
import type { TestData } from '../../../judging/package.js';
import type { DescribedGroup, DescribedTest } from '../../description/description.js';
import { entryName, numberInOrder } from '../../description/names.js';

export interface GameTests {
  readonly isScored: boolean;
  readonly isInteractive: boolean;
  readonly samples: readonly (TestData & { readonly interaction?: string })[];
  readonly subtasks: readonly {
    readonly name: string;
    readonly points: number;
    readonly tests: readonly (TestData & { readonly name: string })[];
  }[];
}

/** For each subtask, the name of its group. */
export const groupNames = ({ subtasks }: GameTests): Map<string, string> =>
  new Map(
    subtasks.map(({ name }, index) => [name, `secret/${numberInOrder(index, subtasks.length)}-${entryName(name)}`]),
  );

/**
 * The formats' tools warn of two equal tests, unless one is a link to the other. Without points, a test that repeats a
 * sample or an earlier test changes no verdict, so it is removed. With points it stays, because failing it loses its own
 * subtask. No group is left empty.
 */
export function describeGroups(game: GameTests): DescribedGroup[] {
  const { isScored, isInteractive, samples, subtasks } = game;
  const firstInputs = new Map<string, Uint8Array>();
  const withFirstInput = <Test extends TestData>(test: Test): Test & { isRepeat: boolean } => {
    const key = digest([test.input]);
    const first = firstInputs.get(key);
    firstInputs.set(key, first ?? test.input);
    return { ...test, input: first ?? test.input, isRepeat: first !== undefined };
  };
  const describe = (name: string, { input, answer, interaction }: GameTests['samples'][number]): DescribedTest => ({
    name,
    // The referee reads no answer, and BAPCtools wants none.
    files: { in: input, ans: isInteractive ? '' : answer, ...(interaction !== undefined && { interaction }) },
    outputArgs: isInteractive ? [] : ['case_sensitive'],
  });

  const shown = samples.map((sample, index) => describe(numberInOrder(index, samples.length), withFirstInput(sample)));
  const names = groupNames(game);
  const secret = subtasks.map(({ name, points, tests }): DescribedGroup => {
    const all = tests.map(withFirstInput);
    const kept = isScored || all.every(({ isRepeat }) => isRepeat) ? all : all.filter(({ isRepeat }) => !isRepeat);
    return {
      name: names.get(name)!,
      tests: kept.map((test, index) => ({
        ...describe(`${numberInOrder(index, kept.length)}-${entryName(test.name.replace(/^.*\/\d+-/, ''))}`, test),
        inputArgs: [name],
      })),
      scoring: isScored ? { points, aggregation: 'pass-fail', requires: [] } : undefined,
      hasLostTests: kept.length < all.length,
    };
  });
  return [...(shown.length > 0 ? [{ name: 'sample', tests: shown }] : []), ...secret];
}
