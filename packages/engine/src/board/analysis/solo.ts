import type { CompiledBoard } from '../play/compile.ts';
import { applyRoll, FIRST_ROLL, OVER, SECOND_ROLL, THIRD_ROLL, type Phase } from '../play/interpreter.ts';

/** How soon a piece that has the board to itself can finish, from each place: a square and a phase of the turn. */
export interface Solo {
  /** The turns needed after the present one. Infinity if no rolls finish. */
  readonly turns: Float64Array;
  /** Falls with every roll of a quickest way, even within a turn, so that following it cannot go in circles. */
  readonly rank: Int32Array;
}

const PHASES = [FIRST_ROLL, SECOND_ROLL, THIRD_ROLL] as const;
const NO_ROLL = -1;

/** A trap costs nothing, as the right roll opens it at once. So a trapped piece is as well placed as a free one. */
export function placeOf(square: number, phase: Phase): number {
  return PHASES.length * square + (phase === SECOND_ROLL || phase === THIRD_ROLL ? phase - FIRST_ROLL : 0);
}

/** Dijkstra's search, backwards from the finish, with a queue for each number of turns. */
export function soloOf(table: CompiledBoard): Solo {
  const { lastInto, previous, cost } = rollsInto(table);
  const turns = new Float64Array(lastInto.length).fill(Infinity);
  const rank = new Int32Array(lastInto.length);
  const finish = placeOf(table.squares, FIRST_ROLL);
  const queues: (number[] | undefined)[] = [[finish]];
  turns[finish] = 0;
  for (let needed = 0, settled = 0; needed < queues.length; needed++) {
    for (const place of queues[needed] ?? []) {
      if (turns[place] < needed) continue;
      rank[place] = settled++;
      for (let roll = lastInto[place]; roll !== NO_ROLL; roll = previous[roll]) {
        const from = Math.floor(roll / table.totals.size);
        if (needed + cost[roll] >= turns[from]) continue;
        turns[from] = needed + cost[roll];
        (queues[turns[from]] ??= []).push(from);
      }
    }
  }
  return { turns, rank };
}

/** Every roll from every place, with the turns that it costs, in a linked list for each place that rolls lead to. */
function rollsInto(table: CompiledBoard): { lastInto: Int32Array; previous: Int32Array; cost: Uint8Array } {
  const totals = [...table.totals.keys()];
  const places = PHASES.length * (table.squares + 1);
  const lastInto = new Int32Array(places).fill(NO_ROLL);
  const previous = new Int32Array(places * totals.length);
  const cost = new Uint8Array(previous.length);
  const piece = { at: new Int16Array(1), owesSkip: new Uint8Array(1) };
  for (const phase of table.rollAgainOn > 0 ? PHASES : PHASES.slice(0, 1)) {
    for (let square = table.start; square < table.squares; square++) {
      for (let index = 0; index < totals.length; index++) {
        piece.at[0] = square;
        piece.owesSkip[0] = 0;
        const next = applyRoll(table, piece, 0, phase, totals[index]);
        const roll = placeOf(square, phase) * totals.length + index;
        const to = placeOf(piece.at[0], next);
        cost[roll] = next === OVER ? 1 + piece.owesSkip[0] : 0;
        previous[roll] = lastInto[to];
        lastInto[to] = roll;
      }
    }
  }
  return { lastInto, previous, cost };
}
