import type { Game } from '../../../../problem/game.js';
import { reread } from '../../../../problem/input.js';
import type { SolvedGame } from '../answers/solved-game.js';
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

export function simplerCases<Position, Move>(
  solved: SolvedGame<Position, Move>,
  subtask: string,
  than: Case,
  how: Simplification,
  from: number,
  known: KnownCases<Position, Move>,
): SimplerCases {
  const cases = new Map<string, SimplerCases['cases'][number]>();
  let characters = 0;
  let place = -1;
  for (const propose of proposals(solved.game, subtask, than, how, known)) {
    if (++place < from) continue;
    if (cases.size === MAX_PAGE_CASES || characters > MAX_PAGE_CHARACTERS)
      return { cases: [...cases.values()], next: place };
    // What a game proposes counts only if it reads back as a case within the subtask's limits.
    const position = reread(solved.game.problem, propose());
    const candidate = solved.isAllowed(subtask, position) ? known.caseOf(position) : undefined;
    characters += (candidate ?? than).text.length;
    if (candidate && isSimpler(candidate, than) && !cases.has(candidate.text))
      cases.set(candidate.text, { ...candidate, place });
  }
  return { cases: [...cases.values()] };
}
