import { useMemo, useState } from 'preact/hooks';
import type { Session } from './use-session.ts';

/** The squares that Tune must leave alone. */
export interface Locks {
  /** Rising. */
  squares: number[];
  toggle(square: number): void;
  clear(): void;
}

type LocksByBoard = Partial<Record<string, number[]>>;

const STORAGE_KEY = 'boardwright-locks';

function load(): LocksByBoard {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') as LocksByBoard;
  } catch {
    return {};
  }
}

/** A file has no place for locks, so the tab keeps them, for each board as it was opened or picked. */
export function useLocks({ draft, start, opening, pick }: Session): Locks {
  const [all, setAll] = useState(load);
  const opened = useMemo(() => JSON.stringify([pick ?? opening, start.board]), [pick, opening, start]);
  const squares = (all[opened] ?? []).filter((square) => square <= draft.board.squares);

  function set(locked: number[]): void {
    const next = { ...all, [opened]: locked.toSorted((a, b) => a - b) };
    setAll(next);
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(next));
    } catch {
      // With storage full or forbidden, the locks last until the page is left.
    }
  }

  return {
    squares,
    toggle: (square) =>
      set(squares.includes(square) ? squares.filter((each) => each !== square) : [...squares, square]),
    clear: () => set([]),
  };
}
