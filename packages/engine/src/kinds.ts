import { boardKind } from './board/kind.ts';
import type { GameKind } from './core/kind.ts';
import { lifeKind } from './life/kind.ts';
import type { Kind } from './schema.ts';
import { tournamentKind } from './tournament/kind.ts';

/** The first kind that recognises a file takes it. Boards come last, since they take any document. */
const BY_NAME: Record<Kind, GameKind> = { life: lifeKind, tournament: tournamentKind, board: boardKind };

export const KINDS: readonly GameKind[] = Object.values(BY_NAME);

export function kindNamed(name: Kind): GameKind {
  return BY_NAME[name];
}
