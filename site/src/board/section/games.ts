import { formatNumber, pluralize, type Board, type BoardResult, type Replay } from '@boardwright/engine';

export interface Game extends Replay {
  label: string;
  /** Where it comes from and how it ends, in a sentence. */
  about: string;
}

/** What the section hands to its script. */
export interface BoardData {
  name: string;
  board: Board;
  games: Game[];
}

/** The games that can be replayed, the typical one first. */
export function listGames({ board, replays, shortestGame }: BoardResult): Game[] {
  const sample = `${formatNumber(replays?.games ?? 0)} sampled`;
  const lucky = shortestGame?.proved ? 'The shortest game possible' : 'The shortest game that a search found';
  const offered: [string, string, Replay | null | undefined][] = [
    ['Typical', `The middle game of ${sample}`, replays?.typical],
    ['Shortest', `The shortest game of ${sample}`, replays?.shortest],
    ['Longest', `The longest finished game of ${sample}`, replays?.longest],
    [board.decks ? 'Luckiest' : 'Perfect dice', lucky, shortestGame],
  ];
  return offered.flatMap(([label, origin, game]) => {
    if (!game) return [];
    const { rounds, winner, rolls } = game;
    const ending = board.players > 1 ? `seat ${winner} wins` : 'it ends';
    return {
      label,
      about: `${origin}: ${ending} after ${pluralize(rounds, 'round')}.`,
      rounds,
      winner,
      rolls,
    };
  });
}
