// The schedule travels inside the page, since a page opened from disk cannot fetch its result.
import type { Format, Round } from '@boardwright/engine';
import { toScriptJson } from '../shared/dom.ts';

export interface ShownSchedule {
  format: Format;
  rounds: Round[];
  /** Of the whole tournament. */
  roundCount: number;
  hasThirdPlace: boolean;
  /** In order of entry, each with a line on how they stand. */
  entrants: { name: string; standing: string; withdrawn?: true }[];
}

const OUTCOMES = [null, 'first', 'second', 'draw', 'neither'] as const;
type PackedRound = [
  firsts: number[],
  seconds: number[],
  outcomes: string,
  byes: number[],
  details: Pick<Round, 'boards' | 'forfeits' | 'scores'>,
];

/** JSON with numbers for names, which is safe to put in a script element. */
export function pack({ rounds, ...rest }: ShownSchedule): string {
  const numbers = new Map(rest.entrants.map(({ name }, index) => [name, index]));
  const packed = rounds.map(({ games, outcomes, byes, ...details }) => [
    games.map(([first]) => numbers.get(first)),
    games.map(([, second]) => numbers.get(second)),
    outcomes.map((outcome) => OUTCOMES.indexOf(outcome)).join(''),
    byes.map((name) => numbers.get(name)),
    details,
  ]);
  return toScriptJson({ ...rest, rounds: packed });
}

export function unpack(json: string): ShownSchedule {
  const packed = JSON.parse(json) as Omit<ShownSchedule, 'rounds'> & { rounds: PackedRound[] };
  const entrantName = (index: number): string => packed.entrants[index].name;
  const rounds = packed.rounds.map(([firsts, seconds, outcomes, byes, details]): Round => ({
    games: firsts.map((first, game) => [entrantName(first), entrantName(seconds[game])]),
    outcomes: Array.from(outcomes, (digit) => OUTCOMES[Number(digit)]),
    byes: byes.map(entrantName),
    ...details,
  }));
  return { ...packed, rounds };
}
