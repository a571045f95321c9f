import { exactly } from '../../core/statistics/estimate.ts';
import { judge } from '../../core/targets/judge.ts';
import type { Verdict } from '../../core/targets/schema.ts';
import type { Target } from '../../core/targets/target.ts';
import type { Tournament } from '../schema.ts';

/** The figures that a tournament's targets can name. */
export const TOURNAMENT_METRICS = [
  'roundCount',
  'gameCount',
  'byeCount',
  'mostByes',
  'firstMoveGap',
  'favouriteTitleRate',
] as const;
export type TournamentMetric = (typeof TOURNAMENT_METRICS)[number];

/** Targets judge the format for this field, so entering a result never changes a verdict. */
export function judgeTournament(
  targets: readonly Target<TournamentMetric>[],
  { format, formats, simulation }: Tournament,
): Verdict[] {
  const figures = formats.find((each) => each.format === format)?.figures;
  return targets.map((target) => {
    const figure = figures?.[target.metric] ?? null;
    return judge(target, typeof figure === 'number' ? exactly(figure) : figure, simulation.games);
  });
}
