import type { Random } from '../../core/random.ts';
import type { ByeRule } from '../model.ts';
import {
  listJoining,
  NOBODY,
  seatNewcomers,
  type Decide,
  type Field,
  type Game,
  type Pairings,
} from './pairings.ts';

export interface Knockout {
  field: Field;
  rule: ByeRule;
  /** Rounds that are already drawn. */
  drawn: readonly Pairings[];
  /** What draws each later round, counting from 0. */
  drawFor: (round: number) => Random;
}

/** Runs a knockout until it is over, or has drawn a round with an undecided game. The champion may be `NOBODY`. */
export function runKnockout(
  { field, rule, drawn, drawFor }: Knockout,
  decide: Decide,
): { rounds: Pairings[]; champion?: number } {
  const rounds: Pairings[] = [];
  const pastByes: number[] = [];
  const lastEntry = Math.max(-1, ...field.newcomers.map(({ round }) => round));
  let survivors = field.starters;
  for (let index = 0; survivors.length > 1 || index <= lastEntry; index++) {
    const round =
      drawn.at(index) ??
      seatNewcomers(
        draw(survivors, rule === 'spread' ? pastByes : [], drawFor(index)),
        listJoining(field, index),
      );
    rounds.push(round);
    pastByes.push(...round.byes);
    const through = [...round.byes];
    let isOpen = false;
    for (const [first, second] of round.games) {
      const winner = decide(first, second, index);
      if (winner === undefined) isOpen = true;
      else if (winner !== NOBODY) through.push(winner);
    }
    if (isOpen) return { rounds };
    survivors = through;
  }
  return { rounds, champion: survivors[0] ?? NOBODY };
}

/** Any bye goes to one of those who appear least often in `pastByes`. */
function draw(survivors: readonly number[], pastByes: readonly number[], random: Random): Pairings {
  const hat = [...survivors];
  function pick(): number {
    const at = random.below(hat.length);
    const picked = hat[at];
    hat[at] = hat[hat.length - 1];
    hat.pop();
    return picked;
  }
  const byes: number[] = [];
  if (hat.length % 2 === 1) {
    const due = leastFavoured(hat, pastByes);
    byes.push(...hat.splice(hat.indexOf(due[random.below(due.length)]), 1));
  }
  const games: Game[] = [];
  while (hat.length > 0) games.push([pick(), pick()]);
  return { games, byes };
}

function leastFavoured(entrants: readonly number[], pastByes: readonly number[]): readonly number[] {
  if (pastByes.length === 0) return entrants;
  const had = entrants.map((entrant) => pastByes.reduce((sum, each) => sum + Number(each === entrant), 0));
  const fewest = Math.min(...had);
  return entrants.filter((_, at) => had[at] === fewest);
}

/** The byes of a knockout, and the most that can go to one entrant: when those who have had byes keep winning. */
export function knockoutByes(count: number, rule: ByeRule): { byeCount: number; mostByes: number } {
  let byeCount = 0;
  /** Each survivor's byes, most first. */
  let had = new Array<number>(count).fill(0);
  while (had.length > 1) {
    const resting = had.splice(rule === 'spread' ? -1 : 0, had.length % 2);
    byeCount += resting.length;
    had = [...had.slice(0, had.length / 2), ...resting.map((byes) => byes + 1)].sort((a, b) => b - a);
  }
  return { byeCount, mostByes: had[0] };
}
