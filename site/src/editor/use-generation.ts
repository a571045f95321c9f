import { LIMITS, type GeneratedBoard, type Obstacle } from '@boardwright/engine';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { writeRequirements } from './candidates.ts';
import { writeDraft } from './draft.ts';
import { runJob, type Message } from './jobs.ts';
import { toEditorWords } from './messages.ts';
import type { Session } from './use-session.ts';

export const BOARDS_AT_A_TIME = 6;

export type Search =
  | { stage: 'searching'; progress?: number }
  | { stage: 'cancelled' }
  | { stage: 'failed'; failure: string }
  | { stage: 'done'; obstacles: Obstacle[] };

/** What has been found for one set of requirements. */
export interface Offer {
  requirements: string;
  opening: number;
  boards: GeneratedBoard[];
  /** How many of the boards came from earlier searches. */
  earlier: number;
  searches: number;
  search: Search;
}

export interface GenerationState {
  /** Missing unless it holds for the draft as it is. */
  offer?: Offer;
  /** There was one, for requirements that the draft no longer has. It returns if it has them again. */
  isOutdated: boolean;
  search(): void;
  cancel(): void;
  clear(): void;
}

function receive(offer: Offer, message: Message): Offer {
  if ('progress' in message) return { ...offer, search: { stage: 'searching', ...message } };
  if ('failure' in message)
    return { ...offer, search: { stage: 'failed', failure: toEditorWords(message.failure) } };
  if ('obstacles' in message) return { ...offer, search: { stage: 'done', ...message } };
  return 'found' in message ? { ...offer, boards: [...offer.boards, message.found] } : offer;
}

export function useGeneration({ draft, opening }: Session, worker: string): GenerationState {
  const [latest, setLatest] = useState<Offer>();
  const stop = useRef<() => void>(undefined);
  const requirements = useMemo(() => writeRequirements(draft), [draft]);
  const offer = latest?.opening === opening && latest.requirements === requirements ? latest : undefined;

  function cancel(): void {
    stop.current?.();
    setLatest((old) =>
      old?.search.stage === 'searching' ? { ...old, search: { stage: 'cancelled' } } : old,
    );
  }
  useLayoutEffect(cancel, [requirements, opening]);

  function search(): void {
    const { boards = [], searches = 0 } = offer ?? {};
    const options = {
      count: BOARDS_AT_A_TIME,
      // With the same seed, a search that fell short would only fall short again.
      seed: (draft.simulation.seed + searches) % (LIMITS.seed.max + 1),
      others: boards.map(({ board }) => board),
    };
    setLatest({
      requirements,
      opening,
      boards,
      earlier: boards.length,
      searches: searches + 1,
      search: { stage: 'searching' },
    });
    stop.current = runJob(worker, { task: 'generate', file: writeDraft(draft), options }, (message) =>
      setLatest((old) => old && receive(old, message)),
    );
  }

  return {
    offer,
    isOutdated: !offer && latest?.opening === opening,
    search,
    cancel,
    clear: () => setLatest(undefined),
  };
}
