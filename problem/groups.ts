/** Shared by the games in which players choose elements of a group, each at most once. */
import type { Measure } from './limits.js';
import type { Reader } from './reader.js';

/** A number, or coordinates. Two elements are equal when their texts are. */
export type GroupElement = bigint | readonly number[];

export interface HasChosen<Element extends GroupElement = GroupElement> {
  readonly chosen: readonly Element[];
}

const MAX_READABLE = 10_000;

export const chosenCount: Measure<HasChosen> = { label: 'chosen elements', of: ({ chosen }) => chosen.length };

export function readChosenCount(input: Reader): number {
  return input.integer('the number of chosen elements', 0, MAX_READABLE);
}

export function readChosen<Element extends GroupElement>(
  input: Reader,
  count: number,
  readElement: () => Element,
): Element[] {
  const seen = new Set<string>();
  return Array.from({ length: count }, () => {
    const element = readElement();
    if (seen.has(String(element))) input.fail(`the element ${showElement(element)} is there twice`);
    seen.add(String(element));
    return element;
  });
}

export const GENERATES_ALREADY = 'the chosen elements generate the group already';

export function showElement(element: GroupElement): string {
  return typeof element === 'bigint' ? String(element) : `(${element.join(', ')})`;
}

/** A `Set` compares bigints by value, which is much faster than making their texts. */
const keyOf = (element: GroupElement): bigint | string => (typeof element === 'bigint' ? element : element.join());

/** A test of whether an element is still free. */
export function unchosenIn({ chosen }: HasChosen): (element: GroupElement) => boolean {
  const keys = new Set(chosen.map(keyOf));
  return (element) => !keys.has(keyOf(element));
}

export function whyTaken(position: HasChosen, element: GroupElement): string | undefined {
  return unchosenIn(position)(element) ? undefined : 'it has already been chosen';
}

export function choose<Position extends HasChosen>(position: Position, element: Position['chosen'][number]): Position {
  return { ...position, chosen: [...position.chosen, element] };
}

/** The order of choosing does not matter. */
export function chosenKey({ chosen }: HasChosen): string {
  return chosen.map(String).sort().join(' ');
}
