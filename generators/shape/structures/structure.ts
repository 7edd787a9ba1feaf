/**
 * Uniform inputs find few bugs and are seldom slow, so each list, word, tree and graph is built in a structure, such as `sorted` or `path`.
 * The files beside this one are the table of all structures. To add one, add a line there.
 *
 * The first of each list is the uniform one. A seed picks by place among those that find bugs, so adding one of those changes seeded inputs.
 */

/** Where a field stands in its shape. */
export interface FieldSite {
  /** It has one value, and is neither a list nor a column. */
  readonly isAlone: boolean;
  /** It follows the two ends of each edge. */
  readonly isWeight: boolean;
  readonly isGridRow: boolean;
  /** About its largest value. */
  readonly most: number;
}

export interface Structure<Build = unknown> {
  /** For `--family`, and in the names of tests. */
  readonly name: string;
  /** For the report of `slowest`. */
  readonly words: string;
  /** `stress` and `generate` use only such structures, unless they are asked for another. `slowest` tries all. */
  readonly findsBugs: boolean;
  /** Where it makes a difference. Default: anywhere. */
  readonly suits?: (site: FieldSite) => boolean;
  readonly build: Build;
}

const structure =
  (findsBugs: boolean) =>
  <Build>(name: string, words: string, build: Build): Structure<Build> => ({ name, words, findsBugs, build });

export const forBugs = structure(true);
export const forSpeed = structure(false);

export const onlyWhere = <Build>(suits: Structure['suits'], structures: Structure<Build>[]): Structure<Build>[] =>
  structures.map((one) => ({ ...one, suits }));

export const named = <Build>(structures: readonly Structure<Build>[], name?: string): Structure<Build> | undefined =>
  structures.find((one) => one.name === name);
