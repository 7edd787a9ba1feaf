import { abridge, formatAmount } from '../../problem/text.js';

const MAX_SHOWN_LENGTH = 120;
const MAX_SHOWN_ITEMS = 40;
const MAX_SHOWN_DEPTH = 6;

/** A line of play: its first few positions, and how many moves it has. */
export interface Line {
  readonly first: readonly unknown[];
  readonly moves: number;
}

/** A mistake in the user's rules. The message names the cause and the position. */
export class RulesFault extends Error {}

/** The message says what was found. Whoever catches it adds where. */
export class NotAPosition extends Error {}

function written(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(abridge(value, MAX_SHOWN_LENGTH));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth === MAX_SHOWN_DEPTH) return '…';
  const listed = <Item>(items: Item[], write: (item: Item) => string): string =>
    [...items.slice(0, MAX_SHOWN_ITEMS).map(write), ...(items.length > MAX_SHOWN_ITEMS ? ['…'] : [])].join(', ');
  return Array.isArray(value)
    ? `[${listed(value, (item) => written(item, depth + 1))}]`
    : `{ ${listed(Object.entries(value), ([key, item]) => `${key}: ${written(item, depth + 1)}`)} }`;
}

/** A position as it would be typed, shortened if it is long. */
export const showPosition = (position: unknown): string => abridge(written(position, 0), MAX_SHOWN_LENGTH);

export const showLine = (line: Line): string => `${line.first.map(showPosition).join(' -> ')} -> …`;

export const endlessPlay = (line: Line): RulesFault =>
  new RulesFault(
    `the game has not ended after ${formatAmount(line.moves)} moves: ${showLine(line)}\n` +
      'Does moves() allow a move that it should not, such as a move to a heap below 0?',
  );

export function describeThrown(thrown: unknown): string {
  return thrown instanceof Error ? abridge(`${thrown.name}: ${thrown.message}`, 400) : showPosition(thrown);
}

export function notAPosition(value: unknown): NotAPosition {
  if (typeof value === 'function') return new NotAPosition('a function');
  if (typeof value !== 'object' || value === null) return new NotAPosition(String(value));
  if (Object.prototype.toString.call(value) === '[object Generator]')
    return new NotAPosition('a generator (write yield* to pass on its positions)');
  return new NotAPosition(`an object of the class ${(value.constructor as { name: string } | undefined)?.name}`);
}
