import { completeFigures } from './analysis/figures.ts';
import { DEFAULT_PACE } from './model/design.ts';
import type { BoardResult } from './schema.ts';

/** A stored result that has no brief, with the fields that follow from what it does have. */
export function upgradeBoardResult(result: BoardResult): BoardResult {
  // The very oldest have no figures either.
  if (result.brief || !result.figures) return result;
  const { board, experience, deadlock, playerCounts, targets } = result;
  const figures = completeFigures(result.figures, DEFAULT_PACE, experience, deadlock);
  return {
    ...result,
    brief: DEFAULT_PACE,
    figures,
    playerCounts: playerCounts.map((each) =>
      each.players === board.players ? figures : completeFigures(each, DEFAULT_PACE, null),
    ),
    variants: [],
    targets: targets.map((verdict) => ({ ...verdict, players: board.players })),
  };
}
