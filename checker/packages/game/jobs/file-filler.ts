import { ascending } from '../../../../problem/arithmetic.js';
import { readCase, writeInput } from '../../../../problem/input.js';
import { InputDraft, largest, type Bounds } from '../../../../problem/limits.js';
import { subtaskNamed } from '../../../../problem/problem.js';
import { Random } from '../../../../problem/random.js';
import { ReadError } from '../../../../problem/reader.js';
import type { ShapedFormat } from '../../../../problem/shape/games/shaped.js';
import type { CaseRow } from '../../../../problem/shape/games/compose.js';
import { unlessThrown } from '../../../../problem/unless-thrown.js';
import { changedCase } from '../cases/case-changes.js';
import type { GameCore } from './core.js';
import { encode } from '../utf8.js';

/** The families and sizes that a subtask allows. */
export interface Outline {
  readonly families: readonly string[];
  readonly unit: string;
  readonly minSize: number;
  readonly maxSize: number;
  readonly maxCases: number;
  /** The upper bounds of all its limits, rising. A case is often hardest just at one of them. */
  readonly bounds: readonly bigint[];
  /** Of one case, if the game has composed a shape. */
  readonly rows?: readonly CaseRow[];
}

export interface FamilyPlan {
  /** Default: each in turn. */
  readonly family?: string;
  readonly size: number;
  readonly seed: number;
}

/** A file is full when this many cases in a row have not fitted. */
const MOST_MISFITS = 12;
const DRAWING_MS = 300;
const EDIT_TRIES = 30;

/** Makes files that are as full as a subtask allows. Each method gives nothing if no case fits. */
export class FileFiller<Position, Move> {
  constructor(private readonly core: GameCore<Position, Move>) {}

  outline(subtask: string): Outline {
    const { problem, inputs } = this.core.game;
    const bounds = subtaskNamed(problem, subtask);
    return {
      families: inputs.families,
      unit: problem.size.label,
      minSize: inputs.hardSizes.min,
      maxSize: largest(bounds, problem.size),
      maxCases: bounds.maxCases,
      bounds: [...new Set(bounds.limits.map(({ max }) => BigInt(max)))].sort(ascending),
      rows: (problem.caseFormat as Partial<ShapedFormat<unknown>>).shape?.rows,
    };
  }

  /** Adds cases of that size, and fills the room that is left with smaller ones. If the family is slow, its cases are repeated. */
  ofFamily(subtask: string, { family, size, seed }: FamilyPlan, share: number): Uint8Array | undefined {
    const { inputs } = this.core.game;
    const random = new Random(seed, 'filling');
    const end = performance.now() + DRAWING_MS;
    const drawn: Position[] = [];
    return this.filled(subtask, share, (index, misfits, room) => {
      if (index > 0 && performance.now() > end) return drawn[index % drawn.length];
      const fitting = Math.max(inputs.hardSizes.min, Math.floor(Math.min(size, room) / 2 ** (misfits >> 1)));
      const name = family ?? inputs.families[(seed + index) % inputs.families.length]!;
      drawn.push(inputs.draw(name, fitting, random.below(2 ** 31)));
      return drawn.at(-1);
    });
  }

  /** Repeats the valid cases until the file is full. */
  ofCases(subtask: string, texts: readonly string[], share: number): Uint8Array | undefined {
    const cases = texts.map((text) => this.read(text));
    return this.filled(subtask, share, (index) => cases[index % cases.length]);
  }

  /** Some cases are changed, or copied over the others. Then the file is filled up again. */
  edited(subtask: string, input: Uint8Array, seed: number): Uint8Array | undefined {
    const random = new Random(seed, 'editing');
    const { cases } = this.core.read(input);
    const start = random.below(cases.length);
    const end = start + random.anyScale(1, cases.length - start);
    const changed = (): Position[] =>
      cases.slice(start, end).map((position) => this.changed(subtask, position, random));
    const kept = random.pick([
      ...(end - start < cases.length ? [() => cases.slice(start, end)] : []),
      changed,
      () => [...cases.slice(0, start), ...changed(), ...cases.slice(end)],
    ])();
    return this.filled(subtask, 1, (index) => kept[index % kept.length]);
  }

  private changed(subtask: string, position: Position, random: Random): Position {
    const { problem } = this.core.game;
    const text = problem.caseFormat.write(position);
    for (let tries = 0; tries < EDIT_TRIES; tries++) {
      const other = this.read(changedCase(text, random));
      if (this.core.isAllowed(subtask, other) && problem.caseFormat.write(other) !== text) return other;
    }
    return position;
  }

  private read(text: string): Position | undefined {
    return unlessThrown(ReadError, () => readCase(this.core.game.problem, text));
  }

  /** Fills a file up to `share` of its limits, but with at least one case. `room` is the largest size that still fits. */
  private filled(
    subtask: string,
    share: number,
    caseAt: (index: number, misfits: number, room: number) => Position | undefined,
  ): Uint8Array | undefined {
    const { game } = this.core;
    const { size } = game.problem;
    const bounds = subtaskNamed(game.problem, subtask);
    const partBounds = shareOf(bounds, share);
    const [draft, part] = [new InputDraft(bounds), new InputDraft(partBounds)];
    let room = Math.max(1, largest(partBounds, size));
    for (let index = 0, misfits = 0; !draft.isFull && room > 0 && misfits < MOST_MISFITS; index++) {
      const position = caseAt(index, misfits++, room);
      if (!this.core.isAllowed(subtask, position) || !draft.add(position)) continue;
      [misfits, room] = [0, room - Number(size.of(position))];
      if (share < 1 && (!part.add(position) || part.isFull)) break;
    }
    return draft.cases.length > 0 ? encode(writeInput(game.problem, draft.cases)) : undefined;
  }
}

function shareOf<Position>({ maxCases, limits }: Bounds<Position>, share: number): Bounds<Position> {
  return {
    maxCases: Math.ceil(share * maxCases),
    limits: limits.flatMap((limit) =>
      limit.per === 'file' ? [{ ...limit, max: Math.ceil(share * Number(limit.max)) }] : [],
    ),
  };
}
