import type { Game } from '../../../../problem/game.js';
import { packIntoFiles } from '../../../../problem/limits.js';
import { subtaskNamed } from '../../../../problem/problem.js';
import { BATCHES_A_ROUND } from '../../../judging/package.js';

interface StressFile<Position> {
  readonly cases: Position[];
  readonly completesSize?: number;
}

/**
 * The inputs of a stress campaign. Each round has one file of the enumeration, one of edge cases and two random ones, so that
 * a bug at full size is found as early as a small one. Random files take the place of a source that has run out.
 */
export class StressBatches<Position, Move> {
  /** Batches are asked for in rising order, so the enumeration goes on from where it stands. */
  private cursor:
    { subtask: string; index: number; files: Iterator<Position[], void>; upcoming?: Position[] } | undefined;

  constructor(private readonly game: Game<Position, Move>) {}

  at(subtask: string, seed: number, index: number): StressFile<Position> {
    const names = this.game.problem.subtasks.map(({ name }) => name);
    const subtasks = names.slice(0, names.indexOf(subtask) + 1).reverse();
    const round = Math.floor(index / BATCHES_A_ROUND);
    const place = index % BATCHES_A_ROUND;
    const fixed = place === 0 ? this.enumerated(subtask, round) : place === 1 ? this.edges(subtasks, round) : undefined;
    return fixed ?? { cases: this.game.inputs.randomFile(subtasks[(round + place) % subtasks.length]!, seed, index) };
  }

  private edges(subtasks: readonly string[], round: number): StressFile<Position> | undefined {
    const cases = this.game.inputs.edgeFiles(subtasks[round % subtasks.length]!)[Math.floor(round / subtasks.length)];
    return cases && { cases };
  }

  private enumerated(subtask: string, index: number): StressFile<Position> | undefined {
    const { problem, inputs } = this.game;
    if (this.cursor?.subtask !== subtask || this.cursor.index > index) {
      const files = packIntoFiles(subtaskNamed(problem, subtask), inputs.smallestFirst(subtask));
      this.cursor = { subtask, index: 0, files, upcoming: files.next().value as Position[] | undefined };
    }
    let cases: Position[] | undefined;
    for (const { cursor } = this; cursor.index <= index; cursor.index++) {
      cases = cursor.upcoming;
      cursor.upcoming = cursor.files.next().value ?? undefined;
    }
    if (!cases) return undefined;
    const sizeOf = (position: Position): number => Number(problem.size.of(position));
    const { upcoming } = this.cursor;
    return { cases, completesSize: upcoming ? sizeOf(upcoming[0]!) - 1 : sizeOf(cases.at(-1)!) };
  }
}
