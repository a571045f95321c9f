// Changes to the square that frames a pattern, and to the pattern's place in it.
import { leafAt } from './leaves.ts';
import { EMPTY, LEAF_LEVEL, type Nodes, type Tree } from './nodes.ts';

export const SMALLEST_LEVEL = LEAF_LEVEL + 2;

/** The node that straddles the corner where four meet. They must be larger than leaves. */
export function between(nodes: Nodes, nw: number, ne: number, sw: number, se: number): number {
  return nodes.join(nodes.quarter(nw, 3), nodes.quarter(ne, 2), nodes.quarter(sw, 1), nodes.quarter(se, 0));
}

function centre(nodes: Nodes, node: number): number {
  return between(
    nodes,
    nodes.quarter(node, 0),
    nodes.quarter(node, 1),
    nodes.quarter(node, 2),
    nodes.quarter(node, 3),
  );
}

export function widen(nodes: Nodes, tree: Tree, level: number): number {
  let { root } = tree;
  for (let reached = tree.level; reached < level; reached++) {
    root = nodes.join(
      nodes.join(EMPTY, EMPTY, EMPTY, nodes.quarter(root, 0)),
      nodes.join(EMPTY, EMPTY, nodes.quarter(root, 1), EMPTY),
      nodes.join(EMPTY, nodes.quarter(root, 2), EMPTY, EMPTY),
      nodes.join(nodes.quarter(root, 3), EMPTY, EMPTY, EMPTY),
    );
  }
  return root;
}

function hasEmptyRim(nodes: Nodes, node: number): boolean {
  for (let outer = 0; outer < 4; outer++) {
    for (let inner = 0; inner < 4; inner++) {
      if (outer + inner !== 3 && nodes.quarter(nodes.quarter(node, outer), inner) !== EMPTY) return false;
    }
  }
  return true;
}

/** The smallest tree with the same cells, so that equal worlds have equal roots. */
export function trim(nodes: Nodes, { root, level }: Tree): Tree {
  for (; level > SMALLEST_LEVEL && hasEmptyRim(nodes, root); level--) root = centre(nodes, root);
  return { root, level };
}

export function translate(nodes: Nodes, tree: Tree, rows: number, columns: number): Tree {
  if (rows === 0 && columns === 0) return tree;
  const tag = nodes.newTag();

  // The half-width square at an offset. All nodes of one level get the same offset, so one memo serves.
  const cut = (node: number, level: number, row: number, column: number): number => {
    if (node === EMPTY) return EMPTY;
    if (nodes.tags[node] === tag) return nodes.memos[node];
    nodes.budget.spend(10);
    const result =
      level === LEAF_LEVEL + 1 ? leafAt(nodes, node, row, column) : cutQuarters(node, level, row, column);
    nodes.tags[node] = tag;
    nodes.memos[node] = result;
    return result;
  };

  const cutQuarters = (node: number, level: number, row: number, column: number): number => {
    const size = 2 ** (level - 2);
    const piece = (y: number, x: number): number =>
      nodes.quarter(nodes.quarter(node, (y & 2) + (x >> 1)), 2 * (y & 1) + (x & 1));
    const part = (y: number, x: number): number =>
      cut(
        nodes.join(piece(y, x), piece(y, x + 1), piece(y + 1, x), piece(y + 1, x + 1)),
        level - 1,
        row % size,
        column % size,
      );
    const y = row < size ? 0 : 1;
    const x = column < size ? 0 : 1;
    return nodes.join(part(y, x), part(y, x + 1), part(y + 1, x), part(y + 1, x + 1));
  };

  let level = tree.level + 1;
  while (2 ** (level - 2) < Math.max(Math.abs(rows), Math.abs(columns))) level++;
  const half = 2 ** (level - 1);
  const root = cut(widen(nodes, tree, level + 1), level + 1, half - rows, half - columns);
  return trim(nodes, { root, level });
}
