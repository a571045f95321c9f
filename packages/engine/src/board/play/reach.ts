import { STAYS, type CompiledBoard } from './compile.ts';

export interface Reach {
  canFinish: boolean;
  /** Squares that no piece walks onto, jumps to or starts on. */
  unreachable: number[];
  /** Squares that a piece can rest on, but from which its own rolls never take it to the finish. */
  deadEnds: number[];
}

/** Where pieces can get to. A capture adds nothing: it puts a piece only where some piece has already been. */
export function findReach(table: CompiledBoard): Reach {
  const { squares, start, landing, rest, totals } = table;
  const touched = new Set([start]);
  /** For each square that a piece can rest on, the squares from which one roll leads there. */
  const comesFrom = new Map<number, number[]>([[start, []]]);

  for (const from of comesFrom.keys()) {
    if (from === squares) continue;
    for (const roll of totals.keys()) {
      const to = rest[from + roll];
      if (to === STAYS) continue;
      touched.add(landing[from + roll]).add(to);
      const sources = comesFrom.get(to);
      if (sources) sources.push(from);
      else comesFrom.set(to, [from]);
    }
  }

  if (table.thirdInARow === 'restart' && table.rollAgainOn > 0) {
    const restarting = [...comesFrom.keys()].filter((square) => canRollThrice(table, square));
    comesFrom.set(start, restarting.concat(comesFrom.get(start) ?? []));
  }

  const leadsToFinish = new Set([squares]);
  for (const square of leadsToFinish) comesFrom.get(square)?.forEach((from) => leadsToFinish.add(from));
  // Under `chain: follow` a piece passes through the middle of a chain without resting there.
  for (const square of touched) if (!comesFrom.has(square)) touched.add(table.jump[square]);

  const all = Array.from({ length: squares }, (_, index) => index + 1);
  return {
    canFinish: comesFrom.has(squares),
    unreachable: all.filter((square) => !touched.has(square)),
    deadEnds: all.filter((square) => comesFrom.has(square) && !leadsToFinish.has(square)),
  };
}

function canRollThrice({ squares, rest, mark, rollAgainOn }: CompiledBoard, square: number): boolean {
  let at = square;
  for (let roll = 0; roll < 2 && at !== squares; roll++) {
    if (rest[at + rollAgainOn] !== STAYS) at = rest[at + rollAgainOn];
    if (mark[at] !== 0) return false;
  }
  return at !== squares;
}

/** The dead ends in groups, each by rising square. No roll leads out of a group, so pieces in two of them never meet. */
export function groupDeadEnds(
  { squares, rest, totals }: CompiledBoard,
  deadEnds: readonly number[],
): number[][] {
  const link = Int16Array.from({ length: squares + 1 }, (_, square) => square);
  function findRoot(square: number): number {
    let at = square;
    for (; link[at] !== at; at = link[at]) link[at] = link[link[at]];
    return at;
  }
  for (const from of deadEnds) {
    for (const roll of totals.keys()) {
      if (rest[from + roll] !== STAYS) link[findRoot(rest[from + roll])] = findRoot(from);
    }
  }
  const pits = new Map<number, number[]>();
  for (const square of deadEnds) {
    const pit = pits.get(findRoot(square));
    if (pit) pit.push(square);
    else pits.set(findRoot(square), [square]);
  }
  return [...pits.values()];
}
