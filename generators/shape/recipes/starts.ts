/** The recipes that a search tries first. Structures that matter only together are listed together, because no single change leads to them. */
import type { Aspect, Choice } from './choices.js';
import type { Recipe } from './recipe.js';
import { WEIGHTS } from './values.js';

/** The first of each list, then the second of each, and so on. */
export function byTurns<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, place) => lists.flatMap((list) => list.slice(place, place + 1))).flat();
}

/** Each option in turn, for all of those choices at once. */
const alike = (recipe: Recipe, choices: readonly Choice[]): Recipe[] =>
  [...new Set(choices.flatMap(({ options }) => options.slice(1)))].map((option) => recipe.with(choices, option));

export function startsFrom(usual: Recipe): Recipe[] {
  const about = (...aspects: Aspect[]): Choice[] => usual.choices.filter(({ aspect }) => aspects.includes(aspect));
  const [numbers, letters, counts, graphs] = [about('numbers'), about('letters'), about('count'), about('graph')];
  const tidy = (recipe: Recipe): Recipe =>
    recipe
      .with(about('labels'), 'numbered in order')
      .with(about('order'), 'listed in order')
      .with(about('ends'), 'written with the earlier vertex first');
  // A pattern that is as long as its text can match in only one place.
  const unequalWords = (letters.length > 1 ? counts : []).map((count) =>
    alike(usual.with([count], 'half of the most allowed'), letters),
  );
  // A search from vertex 1 may start at either end of the structure.
  const weighted = [usual, usual.with(about('labels'), 'numbered backwards')].flatMap((recipe) =>
    Object.keys(WEIGHTS).map((weights) => alike(recipe.with(numbers, weights), graphs)),
  );
  const widestRanges = numbers
    .slice(1)
    .map((high, place) => usual.with([numbers[place]!], 'as small as allowed').with([high], 'as large as allowed'));
  // The hub of a graph is its first vertex. Where the vertices are in order, the last is the farthest from it.
  const pointers = numbers.filter(({ part }) => part.kind === 'field' && part.pointsInto);
  const aimed = (pointers.length > 0 ? ['as small as allowed', 'as large as allowed'] : []).map((end) =>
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
  const distinct = new Map(byTurns([together, alone]).map((recipe) => [recipe.structure.join('\n'), recipe]));
  distinct.delete('');
  return [...distinct.values()];
}
