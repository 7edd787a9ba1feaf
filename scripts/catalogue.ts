export interface CatalogueEntry {
  readonly id: string;
  readonly title: string;
  readonly topic: string;
}

/** In order of study. It imports no game, so that a command loads only the problem that it is asked for. */
export const CATALOGUE: readonly CatalogueEntry[] = [
  { id: 'treblecross', title: 'Treblecross', topic: 'octal games' },
  { id: 'sticks', title: 'Sticks', topic: 'octal games' },
];
