// Between a board's document, where `jumps`, `traps` and `skips` are shorthand, and the effects that it means.
import type { Board } from './board.ts';
import {
  EFFECTS,
  isJump,
  parseEffect,
  placeEffect,
  placeJump,
  SLOTS,
  writeEffect,
  type Placement,
} from './effects.ts';

/** All that is written on the board: jumps, traps, skips and then the rest, each by rising square. */
export function listAllPlacements({ jumps, traps, skips, effects = {}, rules }: Board): Placement[] {
  return [
    ...Object.entries(jumps).map(([square, to]) => placeJump(Number(square), to)),
    ...Object.entries(traps).map(([square, roll]): Placement => ({
      type: 'trap',
      square: Number(square),
      roll,
    })),
    ...skips.map((square): Placement => ({ type: 'skip', square })),
    ...Object.entries(effects).flatMap(([square, phrases]) =>
      phrases
        .flatMap((phrase) => parseEffect(phrase, Number(square), rules.start) ?? [])
        .map((effect) => placeEffect(Number(square), effect)),
    ),
  ];
}

/** The same, less what is on the last square: reaching that wins, so nothing there acts. */
export function listPlacements(board: Board): Placement[] {
  return listAllPlacements(board).filter(({ square }) => square !== board.squares);
}

/** The board with these and no others. */
export function withPlacements(
  board: Omit<Board, 'jumps' | 'traps' | 'skips'>,
  placements: readonly Placement[],
): Board {
  const { squares, columns, players, decks, colours, labels, rules } = board;
  const shorthand: Pick<Board, 'jumps' | 'traps' | 'skips'> = { jumps: {}, traps: {}, skips: [] };
  const slotOrder = ({ type }: Placement): number => SLOTS.indexOf(EFFECTS[type].slot);
  const effects: Board['effects'] = {};
  for (const placement of placements.toSorted((a, b) => a.square - b.square || slotOrder(a) - slotOrder(b))) {
    const { square } = placement;
    if (isJump(placement)) shorthand.jumps[square] = placement.to;
    else if (placement.type === 'trap' && typeof placement.roll === 'number')
      shorthand.traps[square] = placement.roll;
    else if (placement.type === 'skip') shorthand.skips.push(square);
    else (effects[square] ??= []).push(writeEffect(placement));
  }
  const extras = {
    ...(Object.keys(effects).length > 0 && { effects }),
    ...(decks && { decks }),
    ...(colours && { colours }),
    ...(labels && { labels }),
  };
  return { squares, ...(columns && { columns }), players, ...shorthand, ...extras, rules };
}

function listOthers(board: Board, { type, square }: Pick<Placement, 'type' | 'square'>): Placement[] {
  return listAllPlacements(board).filter(
    (each) => each.square !== square || EFFECTS[each.type].slot !== EFFECTS[type].slot,
  );
}

/** It takes the place of any other move, or any other mark, on its square. */
export function addPlacement(board: Board, placement: Placement): Board {
  return withPlacements(board, [...listOthers(board, placement), placement]);
}

export function removePlacement(board: Board, placement: Pick<Placement, 'type' | 'square'>): Board {
  return withPlacements(board, listOthers(board, placement));
}

/** Each colour with its squares, rising. */
export function listColours({
  colours = {},
  squares,
}: Pick<Board, 'colours' | 'squares'>): Map<string, number[]> {
  if (!Array.isArray(colours)) return new Map(Object.entries(colours));
  const byName = new Map(colours.map((name): [string, number[]] => [name, []]));
  for (let square = 1; square <= squares; square++)
    byName.get(colours[(square - 1) % colours.length])?.push(square);
  return byName;
}
