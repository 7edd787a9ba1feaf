/** Turns Polygon's groups, points and dependencies into the groups that a description can hold. */
import { listInWords } from '../../../problem/text.js';
import { groupBy } from '../../common/group-by.js';
import { totalPoints, type GroupPoints } from '../description/description.js';
import { entryName, freeName, numberInOrder } from '../description/names.js';
import type { PolygonGroup, PolygonProblem, PolygonTest } from './problem.js';
import type { PolygonSource } from './source.js';

/** For the tests that are in no group. */
const OTHER_TESTS = 'tests';

export interface PolygonSubtask extends GroupPoints {
  /** Its folder in data/secret. */
  readonly name: string;
  readonly tests: readonly PolygonTest[];
}

export interface Subtasks {
  readonly isScored: boolean;
  readonly subtasks: readonly PolygonSubtask[];
}

/** A part of a test's points, from the checker or the interactor. Only its exit says whether it gives them. */
export interface PartialPoints {
  /** They count whenever they are given. Otherwise a test passes only with full marks. */
  readonly areTaken: boolean;
  /** A guess, for the few choices that must be made before anything runs. */
  readonly seemGiven: boolean;
}

interface FilledGroup extends PolygonGroup {
  readonly tests: readonly PolygonTest[];
}

type Piece = Omit<PolygonSubtask, 'requires'>;

const pointsOfTests = (tests: readonly PolygonTest[]): number => totalPoints(tests.map(({ points = 0 }) => points));

/** In the order of their first tests, except that each comes after those that it depends on. */
function orderedGroups(source: PolygonSource, { tests, groups }: PolygonProblem): FilledGroup[] {
  const others = freeName(OTHER_TESTS, (name) => tests.some(({ group }) => group === name));
  const filled = new Map<string, FilledGroup>();
  for (const [name, own] of groupBy(tests, ({ group }) => group ?? others)) {
    const stated = groups.find((group) => group.name === name);
    filled.set(name, { name, policy: 'each-test', dependencies: [], ...stated, tests: own });
  }
  for (const { name } of groups.filter((group) => !filled.has(group.name)))
    source.notes.add(`The group ${name} is left out: it has no test.`);

  const ordered = new Set<FilledGroup>();
  const place = (name: string, waiting: readonly string[]): void => {
    const group = filled.get(name);
    if (waiting.includes(name))
      throw source.fault(`the dependencies of ${listInWords(waiting.slice(waiting.indexOf(name)))} form a circle`);
    if (!group && !groups.some((one) => one.name === name))
      throw source.fault(`the group ${waiting.at(-1)} depends on ${name}, which is not a group`);
    if (!group || ordered.has(group)) return;
    for (const dependency of group.dependencies) place(dependency, [...waiting, name]);
    ordered.add(group);
  };
  for (const name of filled.keys()) place(name, []);
  return [...ordered];
}

/**
 * A description gives all tests of a group the same points, and lets a group depend only on groups that pass or fail as a whole.
 * So one of Polygon's groups may become several.
 */
function piecesOf(group: FilledGroup, isNeeded: boolean, takesPoints: boolean): Piece[] {
  const { name, tests } = group;
  const ofTests = pointsOfTests(tests);
  const points = (group.policy === 'complete-group' ? group.points || ofTests : ofTests || group.points) ?? 0;
  if (group.policy === 'complete-group' || points === 0) {
    const aggregation = takesPoints && !isNeeded && points > 0 ? 'min' : 'pass-fail';
    return [{ name, tests, points, aggregation }];
  }
  const worthOf = (test: PolygonTest): number => (ofTests > 0 ? (test.points ?? 0) : points / tests.length);
  const kept = tests.filter((test) => isNeeded || !test.isSample || worthOf(test) > 0);
  const width = String(tests.at(-1)!.number).length;
  const parts = groupBy(kept, (test) =>
    isNeeded ? `test${String(test.number).padStart(width, '0')}` : `${worthOf(test)}pts`,
  );
  return [...parts].map(([suffix, own]) => ({
    name: parts.size > 1 ? `${name}-${suffix}` : name,
    tests: own,
    points: totalPoints(own.map(worthOf)),
    aggregation: isNeeded || worthOf(own[0]!) === 0 ? 'pass-fail' : 'sum',
  }));
}

/** Groups are judged in the order of their names. Polygon's own names are kept where that is the right order. */
function folderNames(pieces: readonly Piece[]): string[] {
  const names = pieces.map(({ name }) => entryName(name));
  const width = Math.max(...names.flatMap((name) => name.match(/\d+/g) ?? []).map(({ length }) => length));
  const padded = names.map((name) => name.replace(/\d+/, (digits) => digits.padStart(width, '0')));
  const numbered = names.map((name, index) => `${numberInOrder(index, names.length)}-${name}`);
  const isSorted = (list: string[]): boolean => list.every((name, index) => index === 0 || list[index - 1]! < name);
  return [names, padded].find(isSorted) ?? numbered;
}

export function subtasksOf(
  source: PolygonSource,
  problem: PolygonProblem,
  { areTaken, seemGiven }: PartialPoints,
): Subtasks {
  const groups = orderedGroups(source, problem);
  const isWorthPoints = ({ points, tests }: FilledGroup): boolean => Boolean(points || pointsOfTests(tests));
  const hasPoints = groups.some(isWorthPoints);
  const mayBeUnbounded = areTaken && !hasPoints && problem.tests.some(({ points }) => points !== undefined);
  const isUnbounded = mayBeUnbounded && seemGiven;
  if (mayBeUnbounded && !seemGiven)
    source.notes.add('Every test is worth 0 points, and the checker seems to give none. So it is pass or fail.');
  const needed = new Set(groups.flatMap(({ dependencies }) => dependencies));
  const sampleCount = problem.tests.filter(({ isSample }) => isSample).length;
  const hasOnlySamples = sampleCount === problem.tests.length;

  // A sample is copied into its group too, if it can change the group's points.
  const secretPieces = (group: FilledGroup): Piece[] => {
    const { name } = group;
    const tests = group.tests.filter(({ isSample }) => hasOnlySamples || !isSample);
    const isNeeded = hasPoints && needed.has(name);
    if (tests.length === 0 && !isWorthPoints(group) && (!isNeeded || group.tests.length === sampleCount)) return [];
    if (isUnbounded) return [{ name, tests, points: Infinity, aggregation: 'sum' }];
    if (!hasPoints) return [{ name, tests, points: 0, aggregation: 'pass-fail' }];
    const pieces = piecesOf(group, isNeeded, areTaken);
    if (pieces.length > 1) {
      const how = isNeeded
        ? 'one subtask for each test, because another group depends on it'
        : 'several subtasks, because its tests are worth different points';
      source.notes.add(`The group ${name} is split into ${how}.`);
    }
    if (seemGiven && isNeeded && isWorthPoints(group))
      source.notes.add(`Partial points count as a failure in the group ${name}, because another group depends on it.`);
    return pieces;
  };
  if (isUnbounded && groups.some(({ policy, dependencies }) => policy === 'complete-group' || dependencies.length > 0))
    source.notes.add(
      "No test has points, so the checker's points are added up. The groups' policies and dependencies are ignored.",
    );

  const byGroup = new Map(groups.map((group) => [group.name, secretPieces(group)]));
  const pieces = [...byGroup.values()].flat();
  const names = new Map(folderNames(pieces).map((name, index) => [pieces[index]!, name]));
  const pathsOf = (dependency: string): string[] => {
    const own = byGroup.get(dependency);
    return own?.length === 0 ? ['sample'] : (own ?? []).map((piece) => `secret/${names.get(piece)}`);
  };
  return {
    isScored: hasPoints || isUnbounded,
    subtasks: groups.flatMap(({ name, dependencies }) =>
      byGroup.get(name)!.map((piece) => ({
        ...piece,
        name: names.get(piece)!,
        requires: hasPoints ? dependencies.flatMap(pathsOf) : [],
      })),
    ),
  };
}
