import type { Game } from '../../../../problem/game.js';
import { reread } from '../../../../problem/input.js';
import { fits } from '../../../../problem/limits.js';
import { subtaskNamed } from '../../../../problem/problem.js';
import { Explainer } from '../answers/explainer.js';
import type { Case, KnownCases } from './known-cases.js';

/** `smallest`: all cases by rising size; `grown`: the hard family by rising size; `shrunk`: changes to the case itself. */
export type Simplification = 'smallest' | 'grown' | 'shrunk';

export interface SimplerCases {
  /** Each with its place in the whole sequence. */
  readonly cases: readonly (Case & { readonly place: number })[];
  /** Where the sequence goes on, if it does. */
  readonly next?: number;
}

const MAX_PAGE_CASES = 200;
const MAX_PAGE_CHARACTERS = 1_000_000;
/** Up to here the hard family is tried at every size, and beyond it in steps of an eighth. */
const EVERY_SIZE_UP_TO = 400;

/** A strict order, so that shrinking ends whatever a game proposes. */
function isSimpler(one: Case, other: Case): boolean {
  return (one.size - other.size || one.text.length - other.text.length || (one.text < other.text ? -1 : 0)) < 0;
}

/** Each candidate is made only when it is called, so that passing over some costs little. */
function* proposals<Position, Move>(
  { problem, inputs }: Game<Position, Move>,
  subtask: string,
  than: Case,
  how: Simplification,
  known: KnownCases<Position, Move>,
): Generator<() => Position> {
  switch (how) {
    case 'smallest':
      for (const position of inputs.smallestFirst(subtask)) {
        if (problem.size.of(position) >= than.size) return;
        yield () => position;
      }
      return;
    case 'grown':
      for (let size = inputs.hardSizes.min; size < Math.min(than.size, inputs.hardSizes.max);) {
        const drawn = size;
        yield () => inputs.draw(inputs.hardFamily, drawn, 0);
        size += size < EVERY_SIZE_UP_TO ? 1 : Math.floor(size / 8);
      }
      return;
    case 'shrunk':
      for (const position of problem.caseFormat.shrink(known.positionOf(than))) yield () => position;
  }
}

/** What a game proposes counts only if it reads back as a case within the subtask's limits. */
function validPosition<Position, Move>(
  game: Game<Position, Move>,
  subtask: string,
  proposed: Position,
): Position | undefined {
  const { problem } = game;
  const position = reread(problem, proposed);
  if (position === undefined || !fits(subtaskNamed(problem, subtask), [position])) return undefined;
  return new Explainer(game).isFair(position) ? position : undefined;
}

export function simplerCases<Position, Move>(
  game: Game<Position, Move>,
  subtask: string,
  than: Case,
  how: Simplification,
  from: number,
  known: KnownCases<Position, Move>,
): SimplerCases {
  const cases = new Map<string, SimplerCases['cases'][number]>();
  let characters = 0;
  let place = -1;
  for (const propose of proposals(game, subtask, than, how, known)) {
    if (++place < from) continue;
    if (cases.size === MAX_PAGE_CASES || characters > MAX_PAGE_CHARACTERS)
      return { cases: [...cases.values()], next: place };
    const position = validPosition(game, subtask, propose());
    const candidate = position === undefined ? undefined : known.caseOf(position);
    characters += (candidate ?? than).text.length;
    if (candidate && isSimpler(candidate, than) && !cases.has(candidate.text))
      cases.set(candidate.text, { ...candidate, place });
  }
  return { cases: [...cases.values()] };
}
