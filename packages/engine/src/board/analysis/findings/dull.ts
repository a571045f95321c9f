// Findings about a board on which too little happens.
import { capitalize, formatList, pluralize } from '../../../core/prose.ts';
import { shareInterval } from '../../../core/statistics/intervals.ts';
import { roundToDigits } from '../../../core/statistics/rounding.ts';
import { jumpName } from '../../model/effects.ts';
import { DICE } from '../../play/chances.ts';
import type { Finding } from '../schema.ts';
import type { Facts } from './facts.ts';
import { nameSquares } from './wording.ts';

/** The classic board has an event in about one turn in five. The ranking takes points from the same rate down. */
export const FEWEST_EVENTS_PER_TURN = 1 / 50;
const MOST_UNFINISHED = 0.01;

export function nothingHappens({ experience, compiled, figures }: Facts): Finding | null {
  // Only finished games are watched, so whatever stops the others would go unseen.
  if (figures.unfinishedRate.value > MOST_UNFINISHED) return null;
  const rate = experience?.eventsPerTurn;
  if (!experience || rate === undefined || rate >= FEWEST_EVENTS_PER_TURN) return null;
  const what =
    rate === 0
      ? 'Nothing happens on this board: no square or card ever does anything'
      : `Almost nothing happens on this board: a square or card does something in only about 1 turn in ${roundToDigits(1 / rate, 2, 0)}`;
  const captures = experience.perGame.captures.value > 0 ? ' apart from captures' : '';
  return {
    code: 'nothing-happens',
    severity: 'remark',
    message: `${what}, so${captures} a game is just ${compiled.turnChance === DICE ? 'rolling' : 'drawing'} and counting.`,
    advice: 'Add a few ladders and slides, or squares that do something, where pieces often land.',
    evidence: { eventsPerTurn: rate },
    squares: [],
  };
}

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
    return squares.length > 0 ? nameSquares(name, squares) : [];
  });
  const most = Math.max(...rare.map(({ shareOfGames }) => shareOfGames));
  const [was, each, it] = rare.length > 1 ? ['were', 'each ', 'them'] : ['was', '', 'it'];
  const use = most === 0 ? 'never taken in' : `${each}taken in fewer than 1 in ${ONE_GAME_IN} of`;
  return {
    code: 'rare-jumps',
    severity: 'remark',
    message: `${capitalize(formatList(groups, 'and'))} ${was} ${use} ${pluralize(games, 'finished game')}.`,
    advice: `Move ${it} to where pieces land more often, or remove ${it}.`,
    evidence: { jumps: rare.length, highestShareOfGames: most, games },
    squares: rare.map(({ from }) => from),
  };
}
