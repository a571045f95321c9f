import type { Overview } from '../kind.ts';
import { counted, decimal, grouped } from '../prose.ts';
import { nameDice } from '../random/dice.ts';
import type { BoardResult } from '../schema.ts';
import { measureMargins } from '../statistics/estimate.ts';
import type { Estimate } from '../statistics/schema.ts';
import type { Verdict } from '../targets/schema.ts';
import { verdictLines } from '../targets/wording.ts';
import { DEFAULT_TARGET } from './metrics.ts';
import type { Figures, Worth } from './schema.ts';

export function overview(result: BoardResult): Overview {
  const { board, simulation, figures, findings } = result;
  const { rules } = board;
  const basis =
    figures.games === null ? 'solved exactly' : `from ${counted(figures.games, 'game')}, ± at 95%`;
  return {
    board: [
      `${counted(board.squares, 'square')}, ${counted(board.players, 'player')}, ${rules.preset} rules, ${nameDice(rules.dice)}`,
    ],
    sample: [
      `${counted(simulation.games, 'game')} with seed ${simulation.seed}; the figures below are ${basis}`,
    ],
    length: [...lengthOf(figures), ...describeRoundCap(result)],
    wins: winsOf(figures),
    // Where many games never end, a slide that strands the slow ones would seem to save time.
    worth: figures.unfinishedRate.value > 0.01 ? [] : worthOf(result.worth),
    findings: findings.flatMap(({ message, advice }) => [message, `  ${advice}`]),
    targets: verdictLines(result.targets.filter(isNews)),
  };
}

/** `31.38 ±0.08`, or `39.23` if it is exact. A lopsided interval is shown by its wider margin. */
function show({ value, interval }: Estimate, scale = 1): string {
  const { below, above } = measureMargins({ value, interval });
  const reach = scale * Math.max(below, above);
  const digits = reach >= 0.3 ? 1 : 2;
  const fixed = (number: number): string => decimal(number, digits);
  return fixed(scale * value) + (scale === 100 ? '%' : '') + (interval ? ` ±${fixed(reach)}` : '');
}

function lengthOf({ meanRounds, medianRounds, p90Rounds }: Figures): string[] {
  if (!meanRounds || !medianRounds || !p90Rounds) return [];
  return [
    `mean ${show(meanRounds)} rounds; half end by round ${grouped(medianRounds.value)}, 9 in 10 by ${grouped(p90Rounds.value)}`,
  ];
}

function describeRoundCap({ exact, simulation }: BoardResult): string[] {
  if (!exact?.withinCap || exact.meanRounds === null) return [];
  const uncapped = decimal(exact.meanRounds, 2);
  if (uncapped === decimal(exact.withinCap.meanRounds ?? 0, 2)) return [];
  return [`without the cap of ${counted(simulation.maxRounds, 'round')}, the mean would be ${uncapped}`];
}

function winsOf({ seatShares }: Figures): string[] {
  return seatShares.length > 1 ? [`${seatShares.map((share) => show(share, 100)).join(', ')} by seat`] : [];
}

function worthOf(worth: Worth[]): string[] {
  const real = worth.filter(({ effect }) => effect !== 'none' && effect !== 'unclear');
  return real.slice(0, 3).map(({ type, square, rounds }) => {
    if (!rounds) return `no game ends without the ${type} on ${square}`;
    const size = show(rounds).replace('-', '');
    return `the ${type} on ${square} ${rounds.value > 0 ? 'adds' : 'saves'} ${size} rounds`;
  });
}

/** Nobody asked for the target that every board has, so it is shown only once games fail to finish. */
function isNews({ metric, max, line, value, verdict }: Verdict): boolean {
  const isDefault = metric === DEFAULT_TARGET.metric && max === DEFAULT_TARGET.max && line === undefined;
  return !isDefault || (verdict !== 'pass' && value !== 0);
}
