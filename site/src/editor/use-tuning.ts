import { pluralize, type Tuning } from '@boardwright/engine';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { writeDraft, type Draft } from './draft.ts';
import { runJob } from './jobs.ts';
import { toEditorWords } from './messages.ts';
import type { Session } from './use-session.ts';

interface State {
  isSearching?: boolean;
  progress?: number;
  /** What the search found. The draft is untouched until it is accepted. */
  proposal?: Tuning;
  /** How the last search or proposal ended. */
  outcome?: string;
}

export interface TuningState extends State {
  search(): void;
  cancel(): void;
  accept(): void;
  reject(): void;
}

export function useTuning({ draft, change }: Session, worker: string, locked: number[]): TuningState {
  // A state holds only for the draft and locks that it was made from.
  const [state, setState] = useState<State & { draft?: Draft; locks?: string }>({});
  const stop = useRef<() => void>(undefined);
  const locks = locked.join();
  const isCurrent = state.draft === draft && state.locks === locks;
  const set = (next: State): void => setState({ ...next, draft, locks });

  useLayoutEffect(() => {
    if (isCurrent) return;
    stop.current?.();
    const cause = `because the ${state.draft === draft ? 'locks' : 'board or its targets'} changed`;
    if (state.isSearching) set({ outcome: `Tuning stopped, ${cause}.` });
    else if (state.proposal?.steps.length) set({ outcome: `The proposal was withdrawn, ${cause}.` });
    else set({});
  }, [draft, locks]);

  return {
    ...(isCurrent && state),
    search() {
      set({ isSearching: true });
      stop.current = runJob(worker, { task: 'tune', file: writeDraft(draft), locked }, (message) => {
        if ('progress' in message) set({ isSearching: true, progress: message.progress });
        if ('failure' in message) set({ outcome: toEditorWords(message.failure) });
        if ('tuning' in message) set({ proposal: message.tuning });
      });
    },
    cancel() {
      stop.current?.();
      set({ outcome: 'Tuning was cancelled.' });
    },
    accept() {
      if (!isCurrent || !state.proposal) return;
      const { board, steps } = state.proposal;
      if (change({ board }, `Made ${pluralize(steps.length, 'change')}. One Undo takes it back.`)) set({});
    },
    reject: () => set({ outcome: 'The proposal was rejected. The board is as it was.' }),
  };
}
