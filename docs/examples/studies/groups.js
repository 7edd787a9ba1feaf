// Two players choose elements of a group, one at a time. Both games on groups share this file.

const turn = (size) => Array.from({ length: size }, (_, point) => (point + 1) % size);
const mirror = (size) => Array.from({ length: size }, (_, point) => size - 1 - point);

// One row for each group, given by permutations that generate it. Add your own.
const GENERATORS = [
  [turn(3), [1, 0, 2]], // S3
  [turn(4), [1, 0, 2, 3]], // S4
  [turn(5), [1, 0, 2, 3, 4]], // S5
  [
    [1, 2, 0, 3],
    [0, 2, 3, 1],
  ], // A4
  [turn(5), [1, 2, 0, 3, 4]], // A5
  [turn(4), mirror(4)], // dihedral of order 8
  [turn(5), mirror(5)], // dihedral of order 10
  [turn(6), mirror(6)], // dihedral of order 12
];

// All products of the generators. A Set's loop also visits what is added on the way.
function closure(identity, generators, times) {
  const found = new Set([identity]);
  for (const element of found) for (const generator of generators) found.add(times(element, generator));
  return [...found];
}

// The multiplication table, with the elements numbered. The identity is 0.
function tableOf(generators) {
  const times = (text, permutation) => String(text.split(',').map((point) => permutation[point]));
  const elements = closure(String([...generators[0].keys()]), generators, times);
  const numbers = new Map(elements.map((element, number) => [element, number]));
  return elements.map((one) => elements.map((other) => numbers.get(times(one, other.split(',')))));
}

const TABLES = GENERATORS.map(tableOf);

// Only the subgroup that the chosen elements generate matters, and how many they are.
export function start(group) {
  if (group >= TABLES.length) throw new Error(`there is no such group: use --up-to ${TABLES.length - 1}`);
  return { group, subgroup: [0], chosen: 0 };
}

export const generatesAll = ({ group, subgroup }) => subgroup.length === TABLES[group].length;

export function* choices({ group, subgroup, chosen }) {
  const table = TABLES[group];
  if (chosen < subgroup.length) yield { group, subgroup, chosen: chosen + 1 };
  // The elements of one coset all generate the same, so one of them is enough.
  const tried = new Set(subgroup);
  for (const element of table.keys()) {
    if (tried.has(element)) continue;
    for (const member of subgroup) tried.add(table[member][element]);
    const larger = closure(0, [...subgroup, element], (one, other) => table[one][other]);
    yield { group, subgroup: larger.sort((one, other) => one - other), chosen: chosen + 1 };
  }
}
