import { formatList, pluralize } from '../../../core/prose.ts';
import { shareInterval } from '../../../core/statistics/intervals.ts';
import { jumpName } from '../../model/effects.ts';
import type { Finding } from '../schema.ts';
import type { Facts } from './facts.ts';
import { capitalized, thoseOn } from './wording.ts';

const ONE_GAME_IN = 50;

export function rareJumps({ experience, reach }: Facts): Finding | null {
  if (!experience) return null;
  const { games, jumps } = experience;
  // Finished games say little about a jump to a dead end, since whoever takes it does not finish.
  const deadEnds = new Set(reach.deadEnds);
  const rare = jumps.filter(
    ({ to, shareOfGames }) =>
      !deadEnds.has(to) && shareInterval(Math.round(shareOfGames * games), games)[1] < 1 / ONE_GAME_IN,
  );
  if (rare.length === 0) return null;

  const groups = ['ladder', 'slide'].flatMap((name) => {
    const squares = rare.filter(({ from, to }) => jumpName(from, to) === name).map(({ from }) => from);
    return squares.length > 0 ? thoseOn(name, squares) : [];
  });
  const most = Math.max(...rare.map(({ shareOfGames }) => shareOfGames));
  const [was, each, it] = rare.length > 1 ? ['were', 'each ', 'them'] : ['was', '', 'it'];
  const use = most === 0 ? 'never taken in' : `${each}taken in fewer than 1 in ${ONE_GAME_IN} of`;
  return {
    code: 'rare-jumps',
    severity: 'remark',
    message: `${capitalized(formatList(groups, 'and'))} ${was} ${use} ${pluralize(games, 'finished game')}.`,
    advice: `Move ${it} to where pieces land more often, or remove ${it}.`,
    evidence: { jumps: rare.length, highestShareOfGames: most, games },
    squares: rare.map(({ from }) => from),
  };
}
