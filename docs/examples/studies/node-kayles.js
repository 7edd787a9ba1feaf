// Node Kayles: a move deletes a vertex and its neighbours. A tree is the sorted list of its root's subtrees,
// so rooted trees of the same shape are the same position.
const sorted = (trees) => trees.sort((one, other) => JSON.stringify(one).localeCompare(JSON.stringify(other)));

// Every inner vertex has b children.
const regular = (b, depth) => (depth === 0 ? [] : Array(b).fill(regular(b, depth - 1)));

const TREES = [
  ...[1, 2, 3, 4, 5, 6].map((b) => regular(b, 1)),
  ...[1, 2, 3, 4].map((b) => regular(b, 2)),
  ...[0, 1, 2, 3].map((depth) => regular(2, depth)),
];

export const start = (row) => TREES[row];

// Each move in a tree: what is left with the root, if the root stays, and the trees that fall off.
function* cuts(tree) {
  yield { isAtRoot: true, top: null, fallen: tree.flat() };
  for (const [index, child] of tree.entries()) {
    const others = tree.filter((_, other) => other !== index);
    for (const { isAtRoot, top, fallen } of cuts(child)) {
      if (isAtRoot) yield { top: null, fallen: [...others, ...fallen] };
      else yield { top: sorted(top ? [...others, top] : [...others]), fallen };
    }
  }
}

export function* moves(tree) {
  for (const { top, fallen } of cuts(tree)) yield { sum: top ? [top, ...fallen] : fallen };
}
