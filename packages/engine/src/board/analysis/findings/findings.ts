import { formatList, pluralize } from '../../../core/prose.ts';
import { shareInterval, Z95 } from '../../../core/statistics/intervals.ts';
import { jumpName } from '../../model/effects.ts';
import type { CompiledBoard } from '../../play/compile.ts';
import { findReach } from '../../play/reach.ts';
import type { Finding } from '../schema.ts';
import { longTail, longWait } from './dragging.ts';
import { cannotFinish, outlastsCap, trappedForEver } from './endless.ts';
import type { Facts, Known } from './facts.ts';
import { capitalize, nameSquares, percent, toBounds } from './wording.ts';

const CHECKS = [trappedForEver, outlastsCap, seatEdge, longTail, longWait, rareJumps];

/** What a designer should know about the board, the gravest first. */
export function listFindings(compiled: CompiledBoard, known: Known): Finding[] {
  const facts = { ...known, compiled, reach: findReach(compiled) };
  // Where nobody can win, everything else is a symptom of that.
  const fatal = cannotFinish(facts);
  if (fatal) return [fatal];
  return CHECKS.flatMap((check) => check(facts) ?? []).sort(
    (a, b) => Number(b.severity === 'problem') - Number(a.severity === 'problem'),
  );
}

const LEAST_EDGE = 0.02;
const NOTICEABLE_RATIO = 1.1;
const GRAVE_RATIO = 1.25;
/** Even the luckiest of ten fair seats is this many standard errors ahead in under 2% of samples. */
const BEYOND_NOISE = 3;

function seatEdge({ figures: { seatShares } }: Facts): Finding | null {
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
        : 'Later seats gain by landing on the pieces ahead of them. Set capture to none, use dice with more totals, or have players take turns to start.',
    evidence: { seat, share: best.value, worstSeat, worstShare: worst.value, fairShare: fair },
    squares: [],
  };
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
