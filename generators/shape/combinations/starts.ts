/** The combinations that a search tries first. Structures that matter only together are listed together, because no single change leads to them. */
import { byTurns } from '../../../problem/by-turns.js';
import { WEIGHTS } from '../structures/numbers.js';
import type { Aspect, Choice } from './choices.js';
import type { Combination } from './combination.js';

/** Each option in turn, for all of those choices at once. */
const alike = (one: Combination, choices: readonly Choice[]): Combination[] =>
  [...new Set(choices.flatMap(({ options }) => options.slice(1).map(({ name }) => name)))].map((name) =>
    one.with(choices, name),
  );

export function startsFrom(usual: Combination): Combination[] {
  const about = (...aspects: Aspect[]): Choice[] => usual.choices.filter(({ aspect }) => aspects.includes(aspect));
  const [numbers, letters, counts, graphs] = [about('numbers'), about('letters'), about('count'), about('graph')];
  const tidy = (one: Combination): Combination => one.with(about('labels', 'order', 'ends'), 'in-order');
  // A pattern that is as long as its text can match in only one place.
  const unequalWords = (letters.length > 1 ? counts : []).map((count) => alike(usual.with([count], 'half'), letters));
  // A search from vertex 1 may start at either end of the structure.
  const weighted = [usual, usual.with(about('labels'), 'backwards')].flatMap((one) =>
    WEIGHTS.map(({ name }) => alike(one.with(numbers, name), graphs)),
  );
  const widestRanges = numbers
    .slice(1)
    .map((high, place) => usual.with([numbers[place]!], 'smallest').with([high], 'largest'));
  // The hub of a graph is its first vertex. Where the vertices are in order, the last is the farthest from it.
  const pointers = numbers.filter(({ part }) => part.kind === 'field' && part.pointsInto);
  const aimed = (pointers.length > 0 ? ['smallest', 'largest'] : []).map((end) =>
    alike(usual.with(pointers, end), graphs).map(tidy),
  );
  const together = byTurns([
    alike(usual, graphs),
    alike(usual, graphs).map(tidy),
    ...weighted,
    ...aimed,
    ...unequalWords,
    alike(usual, letters),
    alike(usual, numbers),
    widestRanges,
    ...about('branch').map((choice) => alike(usual, [choice])),
    counts.flatMap((count) => alike(usual, [count]).slice(0, 3)),
  ]);
  const alone = byTurns(about('numbers', 'letters', 'graph').map((choice) => alike(usual, [choice])));
  const distinct = new Map(byTurns([together, alone]).map((one) => [one.structure.join('\n'), one]));
  distinct.delete('');
  return [...distinct.values()];
}
