import { formatList, pluralize } from '../../../core/prose.ts';
import { shareInterval, Z95 } from '../../../core/statistics/intervals.ts';
import { jumpName } from '../../model/effects.ts';
import { DICE } from '../../play/chances.ts';
import type { CompiledBoard } from '../../play/compile.ts';
import { findReach, ignoreLoneWaits } from '../../play/reach.ts';
import type { Finding } from '../schema.ts';
import { longTail, longWait } from './dragging.ts';
import { cannotFinish, deadlocks, outlastsCap, trappedForEver } from './endless.ts';
import type { Facts, Known } from './facts.ts';
import { capitalize, nameSquares, percent, toBounds } from './wording.ts';

const CHECKS = [deadlocks, trappedForEver, outlastsCap, seatEdge, longTail, longWait, rareJumps];

/** What a designer should know about the board, the gravest first. */
export function listFindings(compiled: CompiledBoard, known: Known): Finding[] {
  const { rules, decks, traits } = compiled;
  const isClassic =
    !known.board.effects && decks.size === 0 && rules.capture !== 'block' && !traits.turnHasMemory;
  const facts = { ...known, compiled, isClassic, reach: findReach(ignoreLoneWaits(compiled)) };
  // Where nobody can win, everything else is a symptom of that, but for a deadlock, which needs its own remedy.
  const fatal = cannotFinish(facts);
  if (fatal) return [fatal, deadlocks(facts) ?? []].flat();
  return CHECKS.flatMap((check) => check(facts) ?? []).sort(
    (a, b) => Number(b.severity === 'problem') - Number(a.severity === 'problem'),
  );
}

const LEAST_EDGE = 0.02;
const NOTICEABLE_RATIO = 1.1;
const GRAVE_RATIO = 1.25;
/** Even the luckiest of ten fair seats is this many standard errors ahead in under 2% of samples. */
const BEYOND_NOISE = 3;

function seatEdge(facts: Facts): Finding | null {
  const { seatShares } = facts.figures;
  if (seatShares.length < 2) return null;
  const best = seatShares.reduce((a, b) => (b.value > a.value ? b : a));
  const worst = seatShares.reduce((a, b) => (b.value < a.value ? b : a));
  const [seat, worstSeat] = [seatShares.indexOf(best) + 1, seatShares.indexOf(worst) + 1];
  const fair = 1 / seatShares.length;
  const noise = (BEYOND_NOISE * (best.value - toBounds(best)[0])) / Z95;
  if (best.value - fair < Math.max(LEAST_EDGE, noise) || best.value < NOTICEABLE_RATIO * fair) return null;
  return {
    code: 'seat-edge',
    severity: best.value >= GRAVE_RATIO * fair ? 'problem' : 'remark',
    message:
      `Seat ${seat} wins ${percent(best)} of finished games and seat ${worstSeat} wins ${percent(worst)}, ` +
      `where a fair share is ${percent({ value: fair, interval: null })}.` +
      (best.interval ? ' That is more than chance explains.' : ''),
    advice:
      seat === 1
        ? 'Going first counts most in a short, even race. Lengthen the board, add a slide near the finish, or have players take turns to start.'
        : adviseOnLaterSeats(facts),
    evidence: { seat, share: best.value, worstSeat, worstShare: worst.value, fairShare: fair },
    squares: [],
  };
}

function adviseOnLaterSeats({ compiled: { rules, turnChance, traits }, isClassic }: Facts): string {
  const rotate = 'have players take turns to start';
  if (isClassic || rules.capture === 'start' || rules.capture === 'swap') {
    const vary = turnChance === DICE ? 'use dice with more totals' : 'use more kinds of card';
    return `Later seats gain by landing on the pieces ahead of them. Set capture to none, ${vary}, or ${rotate}.`;
  }
  if (traits.effects.has('swap') || traits.cards.has('swap'))
    return `Later seats gain by changing places with the pieces ahead of them. Use fewer swaps, or ${rotate}.`;
  if (traits.canDeadlock)
    return `Earlier seats are the first to get to a waiting square. Have it cost a fixed number of turns, or ${rotate}.`;
  return `Blocked moves favour later seats here. Set capture to none, or ${rotate}.`;
}

const ONE_GAME_IN = 50;

function rareJumps({ experience, reach }: Facts): Finding | null {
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
