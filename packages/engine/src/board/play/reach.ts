// Where pieces can get to, and where they can get stuck.
import type { CompiledBoard } from './compile.ts';
import { getSoloGraph } from './solo-graph.ts';
import { OVER } from './state.ts';
import { forEachJump } from './travel.ts';

export interface Reach {
  canFinish: boolean;
  /** Squares that no piece walks onto, jumps to or starts on. */
  unreachable: number[];
  /** Squares that a piece can rest on, but from which its own rolls never take it to the finish. */
  deadEnds: number[];
}

/** False proves that nobody can win. True does not prove the opposite: pieces may bar each other's way. */
export function canFinish(board: CompiledBoard): boolean {
  return getSoloGraph(board).canFinish;
}

/** A lone piece never leaves a `wait` square. That is reported as a deadlock, so it is not a dead end as well. */
export function ignoreLoneWaits(board: CompiledBoard): CompiledBoard {
  const { players, traits } = board;
  return players === 1 && traits.canDeadlock
    ? { ...board, traits: { ...traits, canDeadlock: false } }
    : board;
}

export function findReach(board: CompiledBoard): Reach {
  const graph = getSoloGraph(board).exploreAll();
  const touched = new Uint8Array(board.squares + 1);
  const jumped = new Uint8Array(board.squares + 1);
  touched[board.rules.start] = 1;
  graph.next.forEach((_, node) =>
    graph.replay(node, (type, _seat, from, to) => {
      if (type === 'land') touched[to] = 1;
      if (type !== 'jump' || jumped[from]) return;
      jumped[from] = 1;
      forEachJump(board, from, to, (_from, square) => (touched[square] = 1));
    }),
  );
  const unreachable = [...touched.keys()].filter((square) => square > 0 && !touched[square]);
  return { canFinish: graph.canFinish, unreachable, deadEnds: findDeadEnds(board) };
}

/** A square is judged by a piece that rests there between turns or, if none does, by all that pass in mid-turn. */
export function findDeadEnds(board: CompiledBoard): number[] {
  const graph = getSoloGraph(board);
  const { turns } = graph.measureDistances();
  const [resting, passing] = [new Map<number, boolean>(), new Map<number, boolean>()];
  graph.squares.forEach((square, node) => {
    const verdicts = graph.phases[node] === OVER ? resting : passing;
    verdicts.set(square, (verdicts.get(square) ?? true) && turns[node] === Infinity);
  });
  return [...new Map([...passing, ...resting])]
    .flatMap(([square, isDead]) => (isDead && square > 0 ? square : []))
    .sort((a, b) => a - b);
}

/** The dead ends in groups, each by rising square. No roll leads out of a group, so pieces in two of them never meet. */
export function groupDeadEnds(board: CompiledBoard, deadEnds: readonly number[]): number[][] {
  const { next, squares } = getSoloGraph(board).exploreAll();
  const isDead = new Set(deadEnds);
  const link = Int16Array.from({ length: board.squares + 1 }, (_, square) => square);
  function findRoot(square: number): number {
    let at = square;
    for (; link[at] !== at; at = link[at]) link[at] = link[link[at]];
    return at;
  }
  next.forEach((targets, node) => {
    if (isDead.has(squares[node]))
      for (const target of targets) link[findRoot(squares[target])] = findRoot(squares[node]);
  });
  const groups = new Map<number, number[]>();
  for (const square of deadEnds) {
    const group = groups.get(findRoot(square)) ?? [];
    groups.set(findRoot(square), group);
    group.push(square);
  }
  return [...groups.values()];
}

/** The slides that throw back a piece which walks on beyond the last square of its group of dead ends. */
export function findWalls(board: CompiledBoard, deadEnds: readonly number[]): number[] {
  const graph = getSoloGraph(board).exploreAll();
  const tops = new Map(
    groupDeadEnds(board, deadEnds).flatMap((group) =>
      group.map((square) => [square, group[group.length - 1]]),
    ),
  );
  const beyond = new Map<number, number>();
  graph.squares.forEach((square, node) => {
    const top = tops.get(square);
    if (top !== undefined)
      graph.replay(node, (type, _seat, from, to) => type === 'jump' && from > top && beyond.set(from, to));
  });
  const walls = new Set<number>();
  for (const [first, last] of beyond) {
    // A chain may climb before it falls.
    let wall: number | undefined;
    forEachJump(board, first, last, (from, to) => (wall ??= to < from ? from : undefined));
    if (wall !== undefined) walls.add(wall);
  }
  return [...walls].sort((a, b) => a - b);
}
