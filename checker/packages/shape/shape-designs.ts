/** What a shape offers to the search for the slowest input. */
import { changeInput } from '../../../generators/shape/mutate.js';
import { ReadError } from '../../../problem/reader.js';
import { Recipe } from '../../../generators/shape/recipes/recipe.js';
import { startsFrom } from '../../../generators/shape/recipes/starts.js';
import { ShapeError } from '../../../problem/shape/spec.js';
import type { Design, Designs } from '../../judging/package.js';
import type { Filter } from './shape-candidates.js';
import type { ShapeFile } from './shape-file.js';

/** On a large input each try takes long, and the search has a time limit. */
const EDIT_TRIES = 2;

export function shapeDesigns(file: ShapeFile, subtask: string, seed: number, passes: Filter): Designs {
  const shape = file.within(subtask);
  const usual = new Recipe(shape, seed);
  // Limits that no input meets are the user's mistake. Limits that one structure cannot meet are not.
  file.explaining(() => usual.draw(0));
  const ifValid = async (make: () => Uint8Array | undefined): Promise<Uint8Array | undefined> => {
    try {
      const input = make();
      return input && (await passes(input)) ? input : undefined;
    } catch (error) {
      if (error instanceof ShapeError || error instanceof ReadError) return undefined;
      throw error;
    }
  };
  const designOf = (recipe: Recipe): Design => ({
    structure: recipe.structure,
    make: (share) => ifValid(() => shape.write(recipe.draw(share))),
    vary: (random) => designOf(recipe.varied(random)),
  });
  return {
    usual: (index) => designOf(usual.withSeed(seed + index)),
    starts: startsFrom(usual).map(designOf),
    edit: (input, random) =>
      ifValid(() => changeInput(shape, shape.read(new TextDecoder().decode(input)), random, EDIT_TRIES)?.bytes),
  };
}
