import { useMemo, useState } from 'preact/hooks';
import { validate, type Draft } from './draft.ts';
import { dragJump } from './edits.ts';
import type { Session } from './use-session.ts';

export interface JumpDrag {
  /** The square from which an end is being carried. */
  origin?: number;
  /** The draft as it would be if the end were put down now, where that is sound. */
  preview?: Draft;
  pickUp(square: number): void;
  /** Off the board, the end goes back to where it was. */
  putDown(square: number | undefined): void;
  cancel(): void;
}

/** Moves an end of a jump, by a drag, by two taps or by keyboard. The whole move is one step to undo. */
export function useJumpDrag({ draft, changeBoard }: Session, over: number): JumpDrag {
  const [origin, setOrigin] = useState<number>();

  const preview = useMemo(() => {
    if (origin === undefined || origin === over) return undefined;
    const board = dragJump(draft.board, origin, over);
    const next = 'refusal' in board ? board : validate({ ...draft, board });
    return 'refusal' in next ? undefined : next;
  }, [draft, origin, over]);

  return {
    origin,
    preview,
    pickUp: setOrigin,
    putDown(square) {
      setOrigin(undefined);
      if (origin === undefined || square === undefined || square === origin) return;
      changeBoard(dragJump(draft.board, origin, square));
    },
    cancel: () => setOrigin(undefined),
  };
}
