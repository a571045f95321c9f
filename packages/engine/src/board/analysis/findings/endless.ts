// Findings about games that do not end.
import { formatRanges } from '../../../core/prose.ts';
import type { CompiledBoard } from '../../play/compile.ts';
import { canFinish, findWalls } from '../../play/reach.ts';
import type { Finding } from '../schema.ts';
import type { Facts } from './facts.ts';
import { nameSquares, percent } from './wording.ts';

const NOTICEABLE_UNFINISHED = 0.001;
const GRAVE_UNFINISHED = 0.01;

export function cannotFinish({ compiled, reach, exact }: Facts): Finding | null {
  if (reach.canFinish && !(exact && exact.minRounds === null)) return null;
  const walls = findWalls(compiled, reach.deadEnds);
  const { rules } = compiled;
  const blameThird = !reach.canFinish && canFinish({ ...compiled, rules: { ...rules, thirdInARow: 'move' } });
  const why = blameThird ? `, because a third ${rules.rollAgainOn} in one turn never moves` : '';
  const cause = walls.length > 0 ? ` There is no way past ${nameSquares('slide', walls)}${why}.` : '';
  return {
    code: 'cannot-finish',
    severity: 'problem',
    message: `Nobody can win: no rolls take a piece to square ${compiled.squares}${walls.length > 0 ? '' : why}.${cause}`,
    advice: suggestWayOut(compiled, walls) + (blameThird ? ' Or set thirdInARow to move.' : ''),
    evidence: { finishProbability: 0 },
    squares: walls.length > 0 ? walls : [compiled.squares],
  };
}

export function trappedForEver({ compiled, reach: { deadEnds }, exact }: Facts): Finding | null {
  if (deadEnds.length === 0) return null;
  const walls = findWalls(compiled, deadEnds);
  const cause =
    walls.length > 0
      ? `there is no way past ${nameSquares('slide', walls)}`
      : 'no rolls lead from there to the finish';
  const rescue =
    compiled.players === 1 || compiled.rules.capture === 'none'
      ? ''
      : compiled.rules.capture === 'start'
        ? ' Only being captured can free it.'
        : ' Only a swap can free it, and that leaves the other piece stuck instead.';
  const neverEnds = exact ? Number((1 - exact.finishProbability).toFixed(9)) : 0;
  const toll =
    neverEnds > 0 ? ` As a result, ${percent({ value: neverEnds, interval: null })} of games never end.` : '';
  return {
    code: 'trapped-for-ever',
    severity: 'problem',
    message: `A piece that stops on ${deadEnds.length > 1 ? 'any of squares' : 'square'} ${formatRanges(deadEnds)} cannot finish by its own rolls: ${cause}.${rescue}${toll}`,
    advice: suggestWayOut(compiled, walls),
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

function suggestWayOut({ rules }: CompiledBoard, walls: readonly number[]): string {
  if (walls.length === 0 && rules.finish === 'overshoot')
    return `Change the dice or the slides${rules.capture === 'none' ? '' : ', or set capture to none'}.`;
  if (walls.length === 0) return 'Set finish to overshoot, or use dice that can land on the last square.';
  const which = `${walls.length > 1 ? 'one of ' : ''}${nameSquares('slide', walls)}`;
  return `Move or remove ${which}, or add a ladder that leads past.`;
}
