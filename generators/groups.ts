/** Sets of chosen elements, for the games on groups. */
import { choose, type GroupElement, type HasChosen } from '../problem/groups.js';

const TRIES_FOR_EACH = 4;

/** `count` different elements, or fewer if `draw` keeps repeating itself. */
export function distinctElements<Element extends GroupElement>(count: number, draw: () => Element): Element[] {
  const found = new Map<string, Element>();
  for (let tries = 0; found.size < count && tries < TRIES_FOR_EACH * count; tries++) {
    const element = draw();
    found.set(String(element), element);
  }
  return [...found.values()];
}

/** The position with every subset of `elements` added that does not generate the group. */
export function* everyChoice<Position extends HasChosen>(
  position: Position,
  elements: Position['chosen'],
  generates: (position: Position) => boolean,
): Generator<Position> {
  if (generates(position)) return;
  yield position;
  for (const [place, element] of elements.entries()) {
    yield* everyChoice(choose(position, element), elements.slice(0, place), generates);
  }
}
