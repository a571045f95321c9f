import { Z95 } from '../../../core/statistics/intervals.ts';
import type { Finding } from '../schema.ts';
import type { Facts } from './facts.ts';
import { percent, toBounds } from './wording.ts';

const LEAST_EDGE = 0.02;
const NOTICEABLE_RATIO = 1.1;
const GRAVE_RATIO = 1.25;
/** Even the luckiest of ten fair seats is this many standard errors ahead in under 2% of samples. */
const BEYOND_NOISE = 3;

export function seatEdge({ figures: { seatShares } }: Facts): Finding | null {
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
