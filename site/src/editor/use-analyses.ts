import { DEFAULTS, type BoardResult } from '@boardwright/engine';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { writeDraft, type Draft } from './draft.ts';
import { runJob, WarmWorker, type Message } from './jobs.ts';
import { toEditorWords } from './messages.ts';

export type Analysis = BoardResult | { failure: string };

export interface Analyses {
  /** `waiting`: `now` is still that of an earlier draft, so that the page does not flicker. */
  stage: 'waiting' | 'estimate' | 'full';
  now?: Analysis;
  start?: Analysis;
}

/** A full analysis waits for a pause in the editing, and leaves the processor to the estimate until then. */
const PAUSE_MS = 200;

const fullAnalyses = new WeakMap<Draft, Analysis>();

function toAnalysis(message: Message): Analysis {
  if (!('result' in message))
    return 'failure' in message ? message : { failure: 'the engine gave no result' };
  const { result } = message;
  return result.status === 'ok' && result.kind === 'board'
    ? result
    : { failure: toEditorWords(result.diagnostics[0].message) };
}

function useFullAnalysis(worker: string, draft: Draft | undefined): Analysis | undefined {
  const [, setLatest] = useState<Analysis>();
  useEffect(() => {
    if (!draft || fullAnalyses.has(draft)) return undefined;
    let cancel: (() => void) | undefined;
    const timer = setTimeout(() => {
      cancel = runJob(worker, { task: 'analyze', file: writeDraft(draft) }, (message) => {
        fullAnalyses.set(draft, toAnalysis(message));
        setLatest(fullAnalyses.get(draft));
      });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      cancel?.();
    };
  }, [worker, draft]);
  return draft && fullAnalyses.get(draft);
}

/** The best that is known so far of a draft, and of the board that it started from. */
export function useAnalyses(worker: string, draft: Draft, start: Draft): Analyses {
  const warm = useMemo(() => new WarmWorker(worker), [worker]);
  const [estimate, setEstimate] = useState<{ draft: Draft; answer: Analysis }>();
  // An ordinary effect would wait for the next frame.
  useLayoutEffect(() => {
    // An estimate's verdicts are not shown, so this target spares it the games that the default one would add.
    const target = ['unfinishedRate=..100%'];
    const flags = { quick: true, games: Math.min(draft.simulation.games, DEFAULTS.games), target };
    // Its figures are for the most players, so it needs no other count.
    const brief = { ...draft.brief, minPlayers: undefined };
    warm.ask(
      { task: 'analyze', file: writeDraft({ ...draft, brief, targets: [], variants: [] }), flags },
      (message) => setEstimate({ draft, answer: toAnalysis(message) }),
    );
  }, [warm, draft]);

  const first = useFullAnalysis(worker, start);
  const edited = useFullAnalysis(worker, draft === start ? undefined : draft);
  const full = draft === start ? first : edited;
  if (full) return { stage: 'full', now: full, start: first };
  return { stage: estimate?.draft === draft ? 'estimate' : 'waiting', now: estimate?.answer, start: first };
}
