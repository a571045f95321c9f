// Keeps the steps in the tab's history entry. That outlasts a reload and Back, and belongs to no other tab or link.
import type { BoardFile } from './board-file.ts';
import { encodeDraft, type Draft } from './draft.ts';

export interface Step {
  draft: Draft;
  /** The board as it was opened. */
  start: Draft;
  /** The same for all the steps from one opening to the next. */
  opening: number;
  file: BoardFile;
  /** New with each generated board that is picked, so that it has no locks and Undo brings the old ones back. */
  pick?: number;
}

export interface Steps {
  steps: Step[];
  at: number;
}

/** Raise this when a step changes shape. A page that finds another opens the board in its address. */
const FORMAT = 1;

/** Each edit copies all that is kept, and Firefox allows an entry 16 MB. */
const MAX_KEPT_BYTES = 4_000_000;

const sizes = new WeakMap<Draft, number>();

function measure(draft: Draft): number {
  if (!sizes.has(draft)) sizes.set(draft, JSON.stringify(draft).length);
  return sizes.get(draft) ?? 0;
}

/** As many steps as there is room for, the nearest to the present one first. */
function trim({ steps, at }: Steps): Steps {
  const files = new Set<BoardFile>();
  let size = 0;
  const fits = ({ draft, file }: Step): boolean => {
    size += measure(draft) + (files.has(file) ? 0 : (file.bytes?.length ?? 0));
    files.add(file);
    return size <= MAX_KEPT_BYTES;
  };
  const nearest = [...steps.keys()].sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
  const kept = [at, ...nearest.filter((index) => fits(steps[index]))];
  const first = Math.min(...kept);
  return { steps: steps.slice(first, Math.max(...kept) + 1), at: at - first };
}

/** Puts the board in the address too. Gives a warning if a reload would lose anything. */
export function keepSteps(all: Steps): string | undefined {
  const address = location.pathname + encodeDraft(all.steps[all.at].draft);
  for (const { steps, at } of [trim(all), { steps: [all.steps[all.at]], at: 0 }]) {
    try {
      history.replaceState({ format: FORMAT, steps, at }, '', address);
      return steps.length < all.steps.length
        ? 'There is no room to keep every step. A reload keeps this board, but not all that Undo can reach now.'
        : undefined;
    } catch {
      // A browser refuses an entry that is too large, or too many in a short time.
    }
  }
  return 'The browser did not keep this step. Download the board before you reload or leave.';
}

export function findKeptSteps(): Steps | undefined {
  const kept: (Steps & { format: number }) | null = history.state;
  return kept?.format === FORMAT ? { steps: kept.steps, at: kept.at } : undefined;
}
