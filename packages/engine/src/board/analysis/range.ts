// The same board at other counts of players, and its variants.
import type { Diagnostics } from '../../core/diagnostics.ts';
import { formatRanges } from '../../core/prose.ts';
import { listPlayerCounts, type Design } from '../model/design.ts';
import { EFFORT } from '../model/limits.ts';
import { compile } from '../play/compile.ts';
import { chooseRangeEffort, judgeMeasurements, measure, type Measurement } from './measure.ts';
import type { Figures, VariantAnalysis } from './schema.ts';

/** Every count at which the board is judged, rising. The last is `own`. */
export function measureRange(design: Design, own: Measurement): Measurement[] {
  const effort = chooseRangeEffort(design, own.compiled);
  const fewer = listPlayerCounts(design).slice(0, -1);
  return [...fewer.map((players) => measure(design, { ...own.compiled, players }, effort)), own];
}

const USUAL_MOST_PLAYERS = 6;

/** The figures for 1 to 6 players, or to the board's own count if that is more. Those outside `range` are rougher. */
export function measurePlayerCounts(
  design: Design,
  range: Measurement[],
  diagnostics: Diagnostics,
): Figures[] {
  const { compiled } = range[range.length - 1];
  const effort = { ...EFFORT.playerCount, ...(design.exact === 'never' && { work: 0 }) };
  const counts = Array.from(
    { length: Math.max(USUAL_MOST_PLAYERS, compiled.players) },
    (_, index) => index + 1,
  );
  const figures = counts.map((players) => {
    const judged = range.find((each) => each.figures.players === players);
    if (judged) return judged.figures;
    const rough = measure(design, { ...compiled, players }, effort).figures;
    return rough.games !== null && rough.games < EFFORT.fewestGames ? undefined : rough;
  });
  const missing = counts.filter((_, index) => !figures[index]);
  if (missing.length > 0) {
    const message = `the figures for ${formatRanges(missing)} players are left out, because their games run too long to sample; --players analyses any one count`;
    diagnostics.note('player-counts-left-out', message);
  }
  return figures.filter((each) => each !== undefined);
}

export function analyzeVariants(design: Design): VariantAnalysis[] {
  return design.variants.map(({ name, keys, board, brief, targets }) => {
    const compiled = compile(board);
    const effort = chooseRangeEffort({ ...design, targets }, compiled);
    const variant = { ...design, board, brief };
    const range = listPlayerCounts(variant).map((players) =>
      measure(variant, { ...compiled, players }, effort),
    );
    const playerCounts = range.map(({ figures }) => figures);
    const figures = playerCounts[playerCounts.length - 1];
    return { name, keys, board, brief, figures, playerCounts, targets: judgeMeasurements(targets, range) };
  });
}
