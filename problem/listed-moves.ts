import type { MoveFormat } from './problem.js';
import type { Rules } from './rules.js';
import { quote } from './text.js';

type GivenRules<Position, Move> = Omit<Rules<Position, Move>, 'whyIllegal' | 'key'> &
  Partial<Pick<Rules<Position, Move>, 'key'>> &
  Pick<MoveFormat<Position, Move>, 'name' | 'inWords' | 'ending'>;

function written(move: unknown): string {
  return typeof move === 'object' && move !== null ? Object.values(move).map(written).join(' ') : String(move);
}

function plainKey(position: unknown): string {
  return JSON.stringify(position, (_, value: unknown) => {
    if (typeof value === 'bigint') return `${value}n`;
    return value instanceof Set || value instanceof Map ? [...value].sort() : value;
  });
}

/**
 * The rules and the format of a move, from `moves` and `play` alone. A move is written as its values in order, and is legal if
 * `moves` lists it. That is slow in a large position, so it suits a problem that asks for no move: only drills then read moves.
 * The default `key` is the whole position.
 */
export function listedMoves<Position, Move>({
  name,
  inWords,
  ending,
  ...given
}: GivenRules<Position, Move>): {
  rules: Rules<Position, Move>;
  moveFormat: MoveFormat<Position, Move>;
} {
  const listed = (position: Position, text: string): Move | undefined => {
    for (const move of given.moves(position)) if (written(move) === text) return move;
    return undefined;
  };
  return {
    rules: {
      key: plainKey,
      whyIllegal: (position, move) =>
        listed(position, written(move)) === undefined ? 'the rules have no such move here' : undefined,
      ...given,
    },
    moveFormat: {
      read(output, position) {
        const text = `${output.word('a move')} ${output.restOfLine()}`.trim().replace(/\s+/g, ' ');
        return listed(position, text) ?? output.fail(`${quote(text)} is not a legal move here`);
      },
      write: written,
      name,
      inWords,
      ending,
    },
  };
}
