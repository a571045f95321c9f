// Reads the rounds of a result, whose games are stored as lists side by side.
import { isRoundRobin } from './model.ts';
import type { GameResult, Round, Tournament } from './schema.ts';

export interface ListedGame {
  /** Its number in the round, which never changes. */
  board: number;
  /** The first mover, then the second. */
  players: [string, string];
  outcome: GameResult | null;
  /** A `withdrawal` has no result in the file. */
  forfeit: 'entered' | 'withdrawal' | null;
  /** In the order of `players`. */
  score: [number, number] | null;
}

export function listGames({ games, outcomes, boards, forfeits, scores }: Round): ListedGame[] {
  return games.map((players, index) => ({
    board: boards?.[index] ?? index + 1,
    players,
    outcome: outcomes[index],
    forfeit: forfeits?.[index] ?? null,
    score: scores?.[index] ?? null,
  }));
}

/** Those who have a bye in the first round, top seed first. A late entrant plays the last of them. */
export function listByeHolders({ seeds, slots }: NonNullable<Tournament['bracket']>): string[] {
  const resting = new Set(slots[0].flatMap(({ bye, winner }) => (bye ? winner : [])));
  return seeds.filter((name) => resting.has(name));
}

/** The first round that has a game to play, counting from 1. Undefined once every game has a result. */
export function findOpenRound({ rounds }: Pick<Tournament, 'rounds'>): number | undefined {
  return rounds.findIndex(({ outcomes }) => outcomes.includes(null)) + 1 || undefined;
}

/** The first round that a late entrant can play. Only a round robin can grow once it is over. */
export function findRoundToJoin(schedule: Pick<Tournament, 'format' | 'rounds'>): number | undefined {
  return findOpenRound(schedule) ?? (isRoundRobin(schedule.format) ? schedule.rounds.length + 1 : undefined);
}

/** The round of a bye that has earned its points, if the entrant has had no game since. */
export function findClosingBye({ rounds }: Pick<Tournament, 'rounds'>, name: string): number | undefined {
  const lastGame = rounds.findLastIndex(({ games }) => games.some((game) => game.includes(name)));
  const isPaid = ({ byes, outcomes }: Round): boolean =>
    byes.includes(name) && (outcomes.length === 0 || outcomes.some(Boolean));
  return rounds.findIndex((round, index) => index > lastGame && isPaid(round)) + 1 || undefined;
}
