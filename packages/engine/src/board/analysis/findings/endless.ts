// Findings about games that do not end.
import { formatRanges } from '../../../core/prose.ts';
import { STAYS, type CompiledBoard } from '../../play/compile.ts';
import { groupDeadEnds } from '../../play/reach.ts';
import type { Finding } from '../schema.ts';
import type { Facts } from './facts.ts';
import { percent, thoseOn } from './wording.ts';

const NOTICEABLE_UNFINISHED = 0.001;
const GRAVE_UNFINISHED = 0.01;

export function cannotFinish({ table, reach, exact }: Facts): Finding | null {
  if (reach.canFinish && !(exact && exact.minRounds === null)) return null;
  const walls = findWalls(table, reach.deadEnds);
  const cause = walls.length > 0 ? ` There is no way past ${thoseOn('slide', walls)}.` : '';
  return {
    code: 'cannot-finish',
    severity: 'problem',
    message: `Nobody can win: no rolls take a piece to square ${table.squares}.${cause}`,
    advice: wayOut(walls),
    evidence: { finishProbability: 0 },
    squares: walls.length > 0 ? walls : [table.squares],
  };
}

export function trappedForEver({ table, reach: { deadEnds }, exact }: Facts): Finding | null {
  if (deadEnds.length === 0) return null;
  const walls = findWalls(table, deadEnds);
  const cause =
    walls.length > 0
      ? `there is no way past ${thoseOn('slide', walls)}`
      : 'no rolls lead from there to the finish';
  const rescue =
    table.players === 1 || table.capture === 'none'
      ? ''
      : table.capture === 'start'
        ? ' Only being captured can free it.'
        : ' Only a swap can free it, and that leaves the other piece stuck instead.';
  const neverEnds = exact ? Number((1 - exact.finishProbability).toFixed(9)) : 0;
  const toll =
    neverEnds > 0 ? ` As a result, ${percent({ value: neverEnds, interval: null })} of games never end.` : '';
  return {
    code: 'trapped-for-ever',
    severity: 'problem',
    message: `A piece that stops on ${deadEnds.length > 1 ? 'any of squares' : 'square'} ${formatRanges(deadEnds)} cannot finish by its own rolls: ${cause}.${rescue}${toll}`,
    advice: wayOut(walls),
    evidence: { deadEnds: deadEnds.length, ...(exact && { neverEnds }) },
    squares: walls.length > 0 ? walls : deadEnds,
  };
}

export function outlastsCap({ figures: { unfinishedRate }, exact, reach }: Facts): Finding | null {
  // Games that could never end are the business of `trappedForEver`.
  const neverEnds = exact && reach.deadEnds.length > 0 ? 1 - exact.finishProbability : 0;
  if (unfinishedRate.value - neverEnds < NOTICEABLE_UNFINISHED) return null;
  return {
    code: 'outlasts-round-cap',
    severity: unfinishedRate.value >= GRAVE_UNFINISHED ? 'problem' : 'remark',
    message: `In ${percent(unfinishedRate)} of games nobody has won when the round cap is reached.`,
    advice:
      reach.deadEnds.length > 0
        ? 'First open a way out for the pieces that get stuck.'
        : 'Shorten the longest slides, add ladders, or set capture to none. If games are meant to be this long, raise maxRounds.',
    evidence: { unfinishedRate: unfinishedRate.value },
    squares: [],
  };
}

/** The slides that throw back a piece which walks on beyond the last square of its pit. */
function findWalls(table: CompiledBoard, deadEnds: readonly number[]): number[] {
  const { landing, rest, totals, jump } = table;
  const walls = new Set<number>();
  for (const pit of groupDeadEnds(table, deadEnds)) {
    const top = pit[pit.length - 1];
    for (const from of pit) {
      for (const roll of totals.keys()) {
        let square = landing[from + roll];
        if (square === STAYS || square <= top) continue;
        // A chain may climb before it falls.
        while (jump[square] > square && jump[square] !== rest[from + roll]) square = jump[square];
        if (jump[square] < square) walls.add(square);
      }
    }
  }
  return [...walls].sort((a, b) => a - b);
}

function wayOut(walls: readonly number[]): string {
  if (walls.length === 0) return 'Set finish to overshoot, or use dice that can land on the last square.';
  const which = `${walls.length > 1 ? 'one of ' : ''}${thoseOn('slide', walls)}`;
  return `Move or remove ${which}, or add a ladder that leads past.`;
}
