import { formatList, pluralize } from '../../../core/prose.ts';
import { Z95 } from '../../../core/statistics/intervals.ts';
import type { Design } from '../../model/design.ts';
import { DICE } from '../../play/chances.ts';
import type { CompiledBoard } from '../../play/compile.ts';
import { findReach, ignoreLoneWaits } from '../../play/reach.ts';
import type { Measurement } from '../measure.ts';
import { ADVANTAGE } from '../metrics.ts';
import type { Finding } from '../schema.ts';
import { longTail, longWait } from './dragging.ts';
import { nothingHappens, rareJumps } from './dull.ts';
import { cannotFinish, deadlocks, outlastsCap, trappedForEver } from './endless.ts';
import type { Facts, Known } from './facts.ts';
import { percent, toBounds } from './wording.ts';

const CHECKS = [
  deadlocks,
  trappedForEver,
  outlastsCap,
  seatEdge,
  longTail,
  longWait,
  nothingHappens,
  rareJumps,
];

/** These are about the board itself, and the fullest table shows the most of it. */
const JUDGED_ONCE = ['nothing-happens', 'rare-jumps'];

const isProblem = ({ severity }: Finding): boolean => severity === 'problem';

function sortGravestFirst(findings: Finding[]): Finding[] {
  return findings.sort((a, b) => Number(isProblem(b)) - Number(isProblem(a)));
}

/** What a designer should know about the board, the gravest first. `range` has each count of players, rising. */
export function listRangeFindings(
  { board, brief, simulation }: Pick<Design, 'board' | 'brief' | 'simulation'>,
  range: readonly Measurement[],
): Finding[] {
  const limits = { maxRounds: simulation.maxRounds, longWait: brief.longWait };
  return mergeFindings(
    range.map(({ compiled, ...known }) => ({
      players: compiled.players,
      findings: listFindings(compiled, {
        ...known,
        ...limits,
        board: { ...board, players: compiled.players },
      }),
    })),
  );
}

/** The same at one count of players. */
export function listFindings(compiled: CompiledBoard, known: Known): Finding[] {
  const { rules, decks, traits } = compiled;
  const isClassic =
    !known.board.effects && decks.size === 0 && rules.capture !== 'block' && !traits.turnHasMemory;
  const facts = { ...known, compiled, isClassic, reach: findReach(ignoreLoneWaits(compiled)) };
  // Where nobody can win, everything else is a symptom of that, but for a deadlock, which needs its own remedy.
  const fatal = cannotFinish(facts);
  if (fatal) return [fatal, deadlocks(facts) ?? []].flat();
  return sortGravestFirst(CHECKS.flatMap((check) => check(facts) ?? []));
}

/** One finding of each kind for a range of players. It tells of the fullest table at which it is at its gravest. */
export function mergeFindings(byCount: readonly { players: number; findings: Finding[] }[]): Finding[] {
  if (byCount.length === 1) return byCount[0].findings;
  const fullestFirst = byCount.toReversed();
  const all = fullestFirst.flatMap(({ players, findings }, index) =>
    findings
      .filter(({ code }) => index === 0 || !JUDGED_ONCE.includes(code))
      .map((finding) => ({ count: players, finding })),
  );
  const merged = [...new Set(all.map(({ finding }) => finding.code))].map((code): Finding => {
    const found = all.filter(({ finding }) => finding.code === code);
    const { count, finding } = found.find((each) => isProblem(each.finding)) ?? found[0];
    const isAlike =
      found.length === byCount.length && found.every((each) => each.finding.message === finding.message);
    if (isAlike || JUDGED_ONCE.includes(code))
      return { ...finding, players: byCount.map(({ players }) => players) };
    const rising = found.toReversed();
    const players = rising.flatMap((each) => (each.finding.severity === finding.severity ? each.count : []));
    const others = rising.map((each) => each.count).filter((each) => each !== count);
    const also = others.length > 0 ? ` It shows with ${formatList(others, 'and')} too.` : '';
    const told = finding.message.charAt(0).toLowerCase() + finding.message.slice(1);
    return { ...finding, message: `With ${pluralize(count, 'player')}, ${told}${also}`, players };
  });
  return sortGravestFirst(merged);
}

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
  if (best.value - fair < noise || best.value < (1 + ADVANTAGE.noticeable) * fair) return null;
  return {
    code: 'seat-edge',
    severity: best.value >= (1 + ADVANTAGE.grave) * fair ? 'problem' : 'remark',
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
    return `Later seats gain by landing on the pieces ahead of them. Let pieces share a square, ${vary}, or ${rotate}.`;
  }
  if (traits.effects.has('swap') || traits.cards.has('swap'))
    return `Later seats gain by changing places with the pieces ahead of them. Use fewer swaps, or ${rotate}.`;
  if (traits.canDeadlock)
    return `Earlier seats are the first to get to a waiting square. Have it cost a fixed number of turns, or ${rotate}.`;
  return `Blocked moves favour later seats here. Let pieces share a square, or ${rotate}.`;
}
