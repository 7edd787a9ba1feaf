import { readCase } from '../../../../problem/input.js';
import type { Problem } from '../../../../problem/problem.js';

/** One case of an input, as it is written there. */
export interface Case {
  readonly text: string;
  readonly size: number;
}

const MAX_CHARACTERS = 2_000_000;
const CHARACTERS_A_CASE = 100;

/** Cases go between threads as text. This remembers the positions of the latest ones, so that they are not parsed again. */
export class KnownCases<Position, Move> {
  private readonly positions = new Map<string, Position>();
  private characters = 0;

  constructor(private readonly problem: Problem<Position, Move>) {}

  /** Requires: the position is as `read` gives it. */
  caseOf(position: Position): Case {
    const text = this.problem.caseFormat.write(position);
    this.remember(text, position);
    return { text, size: Number(this.problem.size.of(position)) };
  }

  positionOf({ text }: Case): Position {
    if (!this.positions.has(text)) this.remember(text, readCase(this.problem, text));
    return this.positions.get(text)!;
  }

  private remember(text: string, position: Position): void {
    if (this.characters > MAX_CHARACTERS) {
      this.positions.clear();
      this.characters = 0;
    }
    this.characters += text.length + CHARACTERS_A_CASE;
    this.positions.set(text, position);
  }
}
